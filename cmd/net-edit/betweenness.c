/* betweenness - for each link, the sum over all unordered pairs of the share of their shortest
 * paths that use it, by Brandes's method (2001).  Time is nodes times links.  Blocks of sources
 * are added up in order, so the result does not depend on the threads.  The first half of the
 * method is the count of paths/search.c. */
#include "core/job.h"

#include "lengths.h"

enum { BLOCK = 32 };

/* An arc that leads one level away from the source. */
typedef struct {
	Node from, to;
	uint32_t link;
} Step;

typedef struct {
	Node *hops, *queue;
	double *paths, *credit, *sums;
	Step *steps;
} Worker;

typedef struct {
	const Graph *graph;
	size_t links;
	double *sums;
	Worker *workers;
} Count;

static void
add_source(const Graph g, const Worker w, Node source)
{
	Node end = 0;
	Step *last = w.steps;

	memset(w.hops, 0x7F, (size_t)g.count * sizeof *w.hops);
	memset(w.paths, 0, (size_t)g.count * sizeof *w.paths);
	w.hops[w.queue[end++] = source] = 0;
	w.paths[source] = 1;
	for (Node i = 0; i < end; i++) {
		Node u = w.queue[i], level = w.hops[u] + 1;

		/* Steps and new nodes are gathered without a branch to mispredict. */
		for (Arc a = g.first[u]; a < g.first[u + 1]; a++) {
			Node v = w.queue[end] = g.to[a], known = w.hops[v];

			*last = (Step){u, v, g.link[a]};
			last += known >= level;
			end += known > level;
			w.hops[v] = MIN(known, level);
		}
	}
	for (const Step *step = w.steps; step < last; step++)
		w.paths[step->to] += w.paths[step->from];
	/* A node's credit is what each path to it carries: its own share, and those beyond. */
	for (Node i = 0; i < end; i++)
		w.credit[w.queue[i]] = 1 / w.paths[w.queue[i]];
	while (last > w.steps) {
		last--;
		w.sums[last->link] += w.paths[last->from] * w.credit[last->to];
		w.credit[last->from] += w.credit[last->to];
	}
}

static void
add_block(void *context, size_t block, int worker)
{
	const Count *count = context;
	size_t n = (size_t)count->graph->count;
	Worker *w = &count->workers[worker];

	if (!w->hops)
		*w = (Worker){allocate(n, sizeof(Node)),
		              allocate(n + 1, sizeof(Node)),
		              allocate(n, sizeof(double)),
		              allocate(n, sizeof(double)),
		              allocate(count->links, sizeof(double)),
		              allocate(count->links + 1, sizeof(Step))};
	for (size_t source = block * BLOCK; source < MIN((block + 1) * BLOCK, n); source++)
		add_source(*count->graph, *w, (Node)source);
}

static void
gather_block(void *context, size_t block, int worker)
{
	const Count *count = context;
	double *sums = count->workers[worker].sums;

	(void)block;
	for (size_t i = 0; i < count->links; i++) {
		if (!isfinite(sums[i]))
			fail("--length betweenness: some pair has more than 10^308 shortest paths, "
			     "which is the limit");
		count->sums[i] += sums[i] / 2;
		sums[i] = 0;
	}
}

double *
link_betweenness(const Graph *graph)
{
	size_t links = graph->first[graph->count] / 2;
	Count count = {graph, links, allocate(links, sizeof(double)),
	               allocate((size_t)thread_count, sizeof(Worker))};

	job_run(&(Job){blocks((size_t)graph->count, BLOCK), add_block, gather_block, &count,
	               "betweenness", 0});
	for (Worker *w = count.workers; w < count.workers + thread_count; w++) {
		free(w->hops);
		free(w->queue);
		free(w->paths);
		free(w->credit);
		free(w->sums);
		free(w->steps);
	}
	free(count.workers);
	return count.sums;
}
