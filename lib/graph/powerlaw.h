/* powerlaw - the exponent of a degree distribution's tail. */
#ifndef POWERLAW_H
#define POWERLAW_H

#include "graph/graph.h"

/* NaN unless there are two different degrees above 0.  Needs GSL. */
double degree_exponent(const Graph *graph);

#endif
