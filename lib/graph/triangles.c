/* triangles - count each link's triangles from its busier end, which marks its own neighbours
 * and reads the other end's.  Time is the sum over the links of the smaller degree. */
#include "graph/triangles.h"

#include "core/job.h"

enum { BLOCK = 1024, LOOK_AHEAD = 8 };

typedef struct {
	const Graph *graph;
	uint32_t *common;
	uint8_t **marks; /* for each worker, a byte a node */
} Count;

static void
count_block(void *context, size_t block, int worker)
{
	const Count *count = context;
	const Graph g = *count->graph;
	Arc last = g.first[g.count] - 1;

	if (!count->marks[worker])
		count->marks[worker] = allocate((size_t)g.count, 1);

	uint8_t *marked = count->marks[worker];

	for (Node u = (Node)block * BLOCK; u < MIN(((Node)block + 1) * BLOCK, g.count); u++) {
		Arc start = g.first[u], end = g.first[u + 1];

		for (Arc a = start; a < end; a++)
			marked[g.to[a]] = 1;
		for (Arc a = start; a < end; a++) {
			Node v = g.to[a];
			uint32_t shared = 0;

			__builtin_prefetch(&g.first[g.to[MIN(a + 2 * LOOK_AHEAD, last)]]);
			__builtin_prefetch(&g.to[g.first[g.to[MIN(a + LOOK_AHEAD, last)]]]);
			if (degree(&g, v) + (v > u) > end - start)
				continue;
			for (Arc b = g.first[v]; b < g.first[v + 1]; b++)
				shared += marked[g.to[b]];
			count->common[g.link[a]] = shared;
		}
		for (Arc a = start; a < end; a++)
			marked[g.to[a]] = 0;
	}
}

uint32_t *
common_neighbours(const Graph *graph)
{
	Count count = {graph, allocate(graph->first[graph->count] / 2, sizeof(uint32_t)),
	               allocate((size_t)thread_count, sizeof(uint8_t *))};

	job_run(&(Job){.count = blocks((size_t)graph->count, BLOCK),
	               .work = count_block,
	               .context = &count,
	               .task = "triangles"});
	for (int i = 0; i < thread_count; i++)
		free(count.marks[i]);
	free(count.marks);
	return count.common;
}

double *
local_clustering(const Graph *graph)
{
	uint32_t *common = common_neighbours(graph);
	double *clustering = allocate((size_t)graph->count, sizeof *clustering);

	for (Node v = 0; v < graph->count; v++) {
		uint64_t twice_triangles = 0;
		double k = degree(graph, v);

		for (Arc a = graph->first[v]; a < graph->first[v + 1]; a++)
			twice_triangles += common[graph->link[a]];
		clustering[v] = k > 1 ? (double)twice_triangles / (k * (k - 1)) : 0;
	}
	free(common);
	return clustering;
}
