/* graph - a network's links as lists of neighbours.  Each link is two arcs, one each way. */
#ifndef GRAPH_H
#define GRAPH_H

#include "graph/space.h"

#define MIN_LENGTH 1e-150 /* other than 0; within these, no sum or ratio leaves a double */
#define MAX_LENGTH 1e150

typedef uint32_t Arc;

typedef struct {
	Node count;
	Arc *first;     /* node v has arcs first[v] .. first[v + 1] - 1 */
	Node *to;       /* in the order of the node table, which decides routing ties */
	uint32_t *link; /* each arc's row in the link table; NULL once lengths are set */
	double *length;
} Graph;

/* A repeated link is an error. */
Graph graph_of(const Network *net);
/* Gives each arc its link's `length`, or else the distance between its ends. */
void graph_set_lengths(Graph *graph, const Network *net, const Space *space);
/* Labels each node with the first node of its component; the labels are to free. */
Node *graph_components(const Graph *graph);
/* The label that most nodes have, the lowest of equals; and in `size`, how many have it. */
Node largest_component(const Node *label, Node count, Node *size);
/* Breadth first over the nodes whose `hops` are below 0: sets those, and lists the nodes in the
 * order met.  Returns how many there were. */
Node graph_search(const Graph *graph, Node source, Node *order, int32_t *hops);
Arc graph_seek(const Graph *graph, Node u, Node v); /* the first arc of u to v or a later node */
bool graph_has_link(const Graph *graph, Node u, Node v);
void graph_free(Graph *graph);

static inline bool
is_length(double value)
{
	return value == 0 || (value >= MIN_LENGTH && value <= MAX_LENGTH);
}

static inline Arc
degree(const Graph *graph, Node v)
{
	return graph->first[v + 1] - graph->first[v];
}

static inline bool
has_own_lengths(const Network *net)
{
	return names_index(&net->links.columns, "length") >= 0;
}

static inline bool
has_lengths(const Network *net)
{
	return has_own_lengths(net) || space_kind(net) != SPACE_NONE;
}

#endif
