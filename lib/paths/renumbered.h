/* renumbered - a copy of a graph, with its nodes numbered to suit multi-search.h.
 * Hubs, on which most results depend, have the low numbers. */
#ifndef RENUMBERED_H
#define RENUMBERED_H

#include "graph/graph.h"

typedef struct {
	Graph graph; /* neighbours keep the order of the node table */
	Graph up;    /* only the arcs to nodes of lower number */
	const Space *space;
	Node *node, *place; /* from the new numbers to the table's, and back */
	Node *tour;      /* all nodes, in new numbers, in an order that keeps close ones together */
	int32_t *height; /* hops from the core: at first, from the component's largest hub */
	Node *component; /* named by that hub, which is its first node */
	int32_t depth;   /* the most hops from such a hub */
} Renumbered;

Renumbered renumbered_of(const Graph *graph, const Space *space);
void renumbered_free(Renumbered *renumbered);

static inline bool
is_small_world(const Renumbered *renumbered)
{
	return renumbered->depth < 24;
}

static inline const Point *
point_of(const Renumbered *renumbered, Node v)
{
	return &renumbered->space->points[renumbered->node[v]];
}

#endif
