/* greedy - the rule of greedy routing, in its plain form.
 * router.c follows it with short cuts at hubs, and multi-routes.simd.c for all packets at once. */
#ifndef GREEDY_H
#define GREEDY_H

#include "graph/graph.h"

typedef struct {
	double hops, length; /* both infinite if the packet is dropped */
} Route;

/* The nodes that a packet visits.  There must be room for every node and one more. */
typedef struct {
	Node *node, count;
} Trail;

/* One hop: to the destination if it is a neighbour, and otherwise to the neighbour nearest to
 * `aim`, the destination's place, even if that is no gain.  Of two that only rounding separates,
 * the earlier in the node table wins.  Node v must have a link. */
static inline Arc
greedy_hop(const Graph *graph, const Space *space, Node v, Node to, const Point *aim)
{
	Arc best = graph->first[v];
	double least = INFINITY;

	for (Arc a = best; a < graph->first[v + 1]; a++) {
		if (graph->to[a] == to)
			return a;

		double proxy = space_proxy(space, aim, &space->points[graph->to[a]]);

		best = proxy < least * (1 - PROXY_TIE) ? a : best;
		least = MIN(least, proxy);
	}
	return best;
}

/* greedy_hop, or any quicker way to its answer. */
typedef Arc NextHop(const void *context, Node v, Node to);

/* A whole route: the packet is dropped where it would turn back.  `trail` may be NULL. */
static inline Route
greedy_walk(const Graph *graph, NextHop *next_hop, const void *context, Node from, Node to,
            Trail *trail)
{
	Node at = from, before = -1, hops = 0;
	double length = 0;

	for (;; hops++) {
		if (trail) {
			trail->node[hops] = at;
			trail->count = hops + 1;
		}
		if (at == to)
			return (Route){hops, length};
		/* The bound on hops guards against a longer loop, made of near ties. */
		if (!degree(graph, at) || hops == graph->count)
			break;

		Arc arc = next_hop(context, at, to);

		if (graph->to[arc] == before)
			break;
		before = at;
		at = graph->to[arc];
		length += graph->length[arc];
	}
	return (Route){INFINITY, INFINITY};
}

#endif
