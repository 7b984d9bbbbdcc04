/* lengths - the rules that give links their lengths. */
#ifndef LENGTHS_H
#define LENGTHS_H

#include "graph/graph.h"

#define RULE_NAMES "strength|inverse|log|weight|unit|ra|betweenness"
typedef enum { STRENGTH, INVERSE, LOG, WEIGHT, UNIT, RA, BETWEENNESS } Rule;

/* These return a value for each link, to free. */
double *weights_of(const Network *net);
double *lengths_by_rule(const Network *net, Rule rule);
double *link_betweenness(const Graph *graph);

#endif
