/* renumbered - number a graph's nodes so that searches over it are quick. */
#include "paths/renumbered.h"

#include "core/sort.h"

enum { HUB_SHARE = 32 }; /* one node in so many is a hub */
enum { STRETCH_NODES = 1024 };

#define RANKS_A_RADIAN 6e8 /* a full turn fits 32 bits */

/* A breadth-first search from the largest hub of each component.  Nodes with one parent are
 * met together, so the order will do for a tour where there are no coordinates. */
static void
search_from_hubs(Renumbered *renumbered, Node *order)
{
	memset(renumbered->height, -1,
	       (size_t)renumbered->graph.count * sizeof *renumbered->height);
	for (Node hub = 0; hub < renumbered->graph.count; hub++) {
		Node found = renumbered->height[hub] < 0 ? graph_search(&renumbered->graph, hub,
		                                                        order, renumbered->height)
		                                         : 0;

		while (found-- > 0)
			renumbered->component[*order++] = hub;
		renumbered->depth = MAX(renumbered->depth, renumbered->height[hub]);
	}
}

/* Along a Z-shaped curve, which interleaves the bits of the coordinates. */
static void
rank_by_curve(const Point *points, Node count, uint32_t *rank)
{
	double low[3] = {INFINITY, INFINITY, INFINITY}, extent = 1e-300;

	for (Node v = 0; v < count; v++) {
		low[0] = MIN(low[0], points[v].x);
		low[1] = MIN(low[1], points[v].y);
		low[2] = MIN(low[2], points[v].z);
	}
	for (Node v = 0; v < count; v++)
		extent = fmax(fmax(extent, points[v].x - low[0]),
		              fmax(points[v].y - low[1], points[v].z - low[2]));
	for (Node v = 0; v < count; v++) {
		double at[3] = {points[v].x, points[v].y, points[v].z};

		for (int axis = 0; axis < 3; axis++) {
			uint32_t cell = (uint32_t)((at[axis] - low[axis]) / extent * 1023);

			for (int bit = 0; bit < 10; bit++)
				rank[v] |= (cell >> bit & 1) << (3 * bit + axis);
		}
	}
}

static Graph
renumber_arcs(const Graph *graph, const Node *node, const Node *place, bool upward)
{
	Arc arcs = graph->first[graph->count] >> upward, next = 0;
	Graph copy = {.count = graph->count,
	              .first = allocate((size_t)graph->count + 1, sizeof *copy.first),
	              .to = allocate((size_t)arcs + 1, sizeof *copy.to),
	              .length = allocate((size_t)arcs + 1, sizeof *copy.length)};

	for (Node v = 0; v < graph->count; v++) {
		for (Arc a = graph->first[node[v]]; a < graph->first[node[v] + 1]; a++) {
			copy.to[next] = place[graph->to[a]];
			copy.length[next] = graph->length[a];
			next += (Arc)!upward |
			        (Arc)(place[graph->to[a]] < v); /* else it is overwritten */
		}
		copy.first[v + 1] = next;
	}
	return copy;
}

/* Hubs come first, by falling degree.  The others follow a stretch of the tour at a time, so that
 * a pass finds their neighbours in the cache; within it, like degrees keep loops predictable. */
static void
number_nodes(Renumbered *renumbered, const Graph *graph, uint32_t *rank)
{
	size_t n = (size_t)graph->count;
	size_t hubs = space_types[renumbered->space->kind].axes != NO_AXES ? 1 + n / HUB_SHARE : n;
	uint32_t *by_degree = allocate(n, sizeof *by_degree); /* places in the tour */

	for (size_t i = 0; i < n; i++)
		rank[i] = ~degree(graph, renumbered->tour[i]);
	sort_by_rank(rank, n, by_degree);
	for (size_t i = 0; i < n; i++)
		rank[i] = i < hubs ? 0 : 1 + by_degree[i] / STRETCH_NODES;
	sort_by_rank(rank, n, rank);
	for (Node v = 0; v < graph->count; v++) {
		renumbered->node[v] = renumbered->tour[by_degree[rank[v]]];
		renumbered->place[renumbered->node[v]] = v;
	}
	for (size_t i = 0; i < n; i++)
		renumbered->tour[i] = renumbered->place[renumbered->tour[i]];
	free(by_degree);
}

Renumbered
renumbered_of(const Graph *graph, const Space *space)
{
	size_t n = (size_t)graph->count;
	Axes axes = space_types[space->kind].axes;
	uint32_t *rank = allocate(n, sizeof *rank);
	Renumbered renumbered = {.space = space,
	                         .node = allocate(n, sizeof(Node)),
	                         .place = allocate(n, sizeof(Node)),
	                         .component = allocate(n, sizeof(Node)),
	                         .height = allocate(n, sizeof(int32_t)),
	                         .tour = allocate(n, sizeof(Node))};

	if (axes == STRAIGHT_AXES)
		rank_by_curve(space->points, graph->count, rank);
	else if (axes == POLAR_AXES)
		for (size_t v = 0; v < n; v++)
			rank[v] = (uint32_t)(space->points[v].y * RANKS_A_RADIAN);
	sort_by_rank(rank, n, (uint32_t *)renumbered.tour);
	number_nodes(&renumbered, graph, rank);
	renumbered.graph = renumber_arcs(graph, renumbered.node, renumbered.place, false);
	renumbered.up = renumber_arcs(graph, renumbered.node, renumbered.place, true);
	search_from_hubs(&renumbered, axes == NO_AXES ? renumbered.tour : (Node *)rank);
	free(rank);
	return renumbered;
}

void
renumbered_free(Renumbered *renumbered)
{
	graph_free(&renumbered->graph);
	graph_free(&renumbered->up);
	free(renumbered->node);
	free(renumbered->place);
	free(renumbered->height);
	free(renumbered->component);
	free(renumbered->tour);
}
