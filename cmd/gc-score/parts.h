/* parts - a network cut into groups of whole components.
 * A search takes time for every node, reached or not, so each group is scored as a network. */
#ifndef PARTS_H
#define PARTS_H

#include "graph/graph.h"

typedef struct {
	size_t count;
	size_t *first;     /* part i has members first[i] .. first[i + 1] - 1 */
	uint32_t *members; /* component by component, and within one as in the node table */
	Node *number;      /* of each node within its part */
} Parts;

Parts parts_of(const Graph *graph);
Graph part_graph(const Parts *parts, size_t part, const Graph *whole);
Point *part_points(const Parts *parts, size_t part, const Point *whole); /* NULL from NULL */
void parts_free(Parts *parts);

/* If not, the one part is the network itself, with its nodes in their order. */
static inline bool
is_cut(const Parts *parts)
{
	return parts->count > 1;
}

static inline size_t
part_size(const Parts *parts, size_t part)
{
	return parts->first[part + 1] - parts->first[part];
}

#endif
