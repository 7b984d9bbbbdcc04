/* search - the shortest paths from one root: their hops, their number and their mean length.
 * This is the plain way.  multi-paths.simd.c finds the same for sixteen roots at once. */
#ifndef SEARCH_H
#define SEARCH_H

#include "graph/graph.h"

#define LARGE_COUNT 0x1p256

/* value times 2^scale, since paths can outnumber the range of a double. */
typedef struct {
	double value;
	int32_t scale;
} PathCount;

typedef struct {
	const Graph *graph;
	Node *order; /* the nodes that the root reaches, nearest first */
	Node reached;
	/* For each node.  The last two are set only where the first is not -1. */
	int32_t *tsp;
	PathCount *paths;
	double *ptsp; /* NaN if the graph has no lengths */
} Search;

Search search_open(const Graph *graph);
void search_from(Search *search, Node root);
void search_close(Search *search);

#endif
