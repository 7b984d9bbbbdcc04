/* atlas - a network as sweeps see it.  Hubs, on which most results depend, have low numbers. */
#ifndef ATLAS_H
#define ATLAS_H

#include "graph.h"

typedef struct {
	Graph graph; /* neighbours keep the order of the node table */
	Graph up;    /* only the arcs to nodes of lower number */
	const Space *space;
	Node *node, *place; /* from the new numbers to the table's, and back */
	Node *tour;         /* all nodes, in new numbers, so that close ones follow each other */
	int32_t *height;    /* hops from the core: at first, from the component's largest hub */
	int32_t depth;      /* the most hops from such a hub */
} Atlas;

Atlas atlas_of(const Graph *graph, const Space *space);
void atlas_free(Atlas *atlas);

static inline bool
is_small_world(const Atlas *atlas)
{
	return atlas->depth < 24;
}

static inline const Point *
point_of(const Atlas *atlas, Node v)
{
	return &atlas->space->points[atlas->node[v]];
}

#endif
