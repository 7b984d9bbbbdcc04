/* triangles - common neighbours, and the clustering that they make. */
#ifndef TRIANGLES_H
#define TRIANGLES_H

#include "graph/graph.h"

/* For each link, the neighbours that its ends share; to free.  The graph has no lengths yet. */
uint32_t *common_neighbours(const Graph *graph);
/* For each node, the share of its neighbours' pairs that are linked, 0 below degree 2; to free. */
double *local_clustering(const Graph *graph);

#endif
