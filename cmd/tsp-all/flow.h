/* flow - the most shortest paths between two nodes that share no link, or no inner node. */
#ifndef FLOW_H
#define FLOW_H

#include "graph/graph.h"

typedef struct {
	Node by_links, by_nodes;
} Disjoint;

typedef struct Flow Flow; /* one thread's working space */

Flow *flow_open(const Graph *graph);
size_t flow_bytes(const Graph *graph);
/* `hops` is the fewest between the two nodes, and at least 2.  Calls in a row that have the same
 * root share one search. */
Disjoint flow_count(Flow *flow, Node root, Node start, int32_t hops);
void flow_free(Flow *flow);

#endif
