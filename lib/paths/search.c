/* search - breadth first from one root, in time linear in the links.
 *
 * No path need be listed.  Every shortest path to v comes through a neighbour u that is one hop
 * nearer the root, so over those neighbours
 *     paths(v) = the sum of paths(u),
 *     ptsp(v) = the mean of ptsp(u) + length(u, v), weighted by paths(u). */
#include "paths/search.h"

Search
search_open(const Graph *graph)
{
	size_t n = (size_t)graph->count;

	return (Search){.graph = graph,
	                .order = allocate(n, sizeof(Node)),
	                .tsp = allocate(n, sizeof(int32_t)),
	                .paths = allocate(n, sizeof(PathCount)),
	                .ptsp = allocate(n, sizeof(double))};
}

static inline double
at_scale(PathCount count, int32_t scale)
{
	return count.scale == scale ? count.value : ldexp(count.value, count.scale - scale);
}

/* Adds `more` to a sum, and returns its share of the result. */
static inline double
add_count(PathCount *sum, PathCount more)
{
	int32_t scale = MAX(sum->scale, more.scale);
	double added = at_scale(more, scale), total = at_scale(*sum, scale) + added;

	*sum = total > LARGE_COUNT ? (PathCount){total / LARGE_COUNT, scale + ilogb(LARGE_COUNT)}
	                           : (PathCount){total, scale};
	return added / total;
}

void
search_from(Search *s, Node root)
{
	const Graph graph = *s->graph;

	memset(s->tsp, -1, (size_t)graph.count * sizeof *s->tsp);
	s->reached = graph_search(&graph, root, s->order, s->tsp);
	s->paths[root] = (PathCount){1, 0};
	s->ptsp[root] = 0;
	for (Node i = 1; i < s->reached; i++) {
		Node v = s->order[i];
		PathCount paths = {0};
		double mean = 0;

		for (Arc a = graph.first[v]; a < graph.first[v + 1]; a++) {
			Node u = graph.to[a];

			if (s->tsp[u] == s->tsp[v] - 1) {
				double through_u =
					graph.length ? s->ptsp[u] + graph.length[a] : NAN;

				mean += add_count(&paths, s->paths[u]) * (through_u - mean);
			}
		}
		s->paths[v] = paths;
		s->ptsp[v] = mean;
	}
}

void
search_close(Search *search)
{
	free(search->order);
	free(search->tsp);
	free(search->paths);
	free(search->ptsp);
}
