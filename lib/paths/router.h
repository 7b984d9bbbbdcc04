/* router - the greedy routes of single packets, walked hop by hop. */
#ifndef ROUTER_H
#define ROUTER_H

#include "graph/bands.h"
#include "paths/greedy.h"

/* Threads may share a router. */
typedef struct {
	const Graph *graph;
	const Space *space;
	Node *rank;    /* of each node, by falling degree */
	Bands *sorted; /* the neighbours of the first so many, by radius and angle */
	size_t sorted_count, known_count;
	_Atomic(Arc) *known; /* for each destination and the first so many: the next arc plus 1 */
} Router;

Router router_of(const Graph *graph, const Space *space);
/* The arc that a packet takes from `v`, which has links, if node `to` were at `aim`. */
Arc router_next(const Router *router, Node v, Node to, const Point *aim);
Route router_walk(const Router *router, Node from, Node to, Trail *trail);
void router_free(Router *router);

#endif
