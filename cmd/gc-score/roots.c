/* roots - sweep from some roots, and mark the pairs with them that count. */
#include "job.h"
#include "score.h"

unsigned
columns_for(unsigned measures)
{
	enum { HOPS = 1 << HOPS_IJ | 1 << HOPS_JI, PGRP = 1 << PGRP_IJ | 1 << PGRP_JI };
	static const unsigned needs[MEASURES] = {
		[GC_GEO] = 1 << GEO | 1 << PTSP, [GC_GSP] = 1 << GSP | 1 << PTSP,
		[GRE_GEO] = 1 << GEO | PGRP,     [GRE_GSP] = 1 << GSP | PGRP,
		[GRE_HOPS] = 1 << TSP | HOPS,    [SUCCESS] = HOPS,
		[STRETCH] = 1 << TSP | HOPS};
	unsigned columns = 0;

	for (int m = 0; m < MEASURES; m++)
		columns |= measures >> m & 1 ? needs[m] : 0;
	return columns;
}

static unsigned
sweeps_for(unsigned measures)
{
	unsigned columns = columns_for(measures);

	return (columns & PATH_COLUMNS ? SWEEP_PTSP : 0) | (columns >> TSP & 1 ? SWEEP_TSP : 0) |
	       (columns >> GSP & 1 ? SWEEP_GSP : 0) | (columns & ROUTE_COLUMNS ? SWEEP_ROUTES : 0);
}

/* Each is named by its first node in the atlas. */
static void
find_components(Scorer *s)
{
	size_t n = (size_t)s->graph.count;
	Node *label = graph_components(&s->graph), *renamed = allocate(n, sizeof *renamed);

	s->component = allocate(n, sizeof *s->component);
	s->component_size = allocate(n, sizeof *s->component_size);
	for (Node v = s->graph.count; v-- > 0;)
		renamed[label[s->atlas.node[v]]] = v;
	for (Node v = 0; v < s->graph.count; v++) {
		s->component[v] = renamed[label[s->atlas.node[v]]];
		s->component_size[s->component[v]]++;
	}
	free(label);
	free(renamed);
}

void
scorer_open(Scorer *s, const Score *score, const Settings *settings)
{
	*s = (Scorer){settings,
	              score->measures,
	              sweeps_for(score->measures),
	              space_of(score->net, false),
	              graph_of(score->net),
	              .sweeps = allocate((size_t)thread_count, sizeof(Sweep *)),
	              .scored = allocate((size_t)thread_count, sizeof(Mask *))};
	graph_set_lengths(&s->graph, score->net, &s->space);
	s->atlas = atlas_of(&s->graph, &s->space);
	find_components(s);
}

/* The pairs that count are those in one component, and as a rule not adjacent. */
static void
mark_pairs(const Scorer *s, const Node *roots, size_t count, Mask *scored)
{
	const Graph *graph = &s->atlas.graph;

	memset(scored, 0, (size_t)graph->count * sizeof *scored);
	for (size_t lane = 0; lane < count; lane++)
		scored[s->component[roots[lane]]] |= (Mask)(1 << lane);
	for (Node v = 0; v < graph->count; v++)
		scored[v] = scored[s->component[v]];
	for (Node v = 0; s->turn && v < graph->count; v++)
		scored[v] &= (Mask)((1U << MIN(MAX(s->turn[v] - s->turn[*roots], 0), LANES)) - 1);
	for (size_t lane = 0; lane < count; lane++) {
		Node root = roots[lane];

		scored[root] &= (Mask) ~(1 << lane);
		for (Arc a = graph->first[root];
		     !s->settings->all_pairs && a < graph->first[root + 1]; a++)
			scored[graph->to[a]] &= (Mask) ~(1 << lane);
	}
}

Values
scorer_sweep(const Scorer *s, const Node *roots, size_t count, int worker)
{
	if (!s->scored[worker])
		s->scored[worker] = allocate((size_t)s->atlas.graph.count, sizeof(Mask));
	mark_pairs(s, roots, count, s->scored[worker]);
	sweep_run(&s->sweeps[worker], &s->atlas, s->wanted, roots, count);

	const Sweep *w = s->sweeps[worker];

	return (Values){s->measures,       NULL, w->tsp, w->ptsp, w->gsp, w->hops, w->pgrp,
	                s->scored[worker], w};
}

void
scorer_tally(const Scorer *s, const Values *values, const Node *roots, size_t count, Sums *by_root)
{
	Row lanes[SUMS];

	BEST(tally)(values, 0, (size_t)s->atlas.graph.count, lanes);
	for (size_t lane = 0; lane < count; lane++) {
		lanes[UNREACHABLE].lane[lane] =
			s->atlas.graph.count - s->component_size[s->component[roots[lane]]];
		add_lane(&by_root[lane], lanes, lane);
	}
}

void
scorer_close(Scorer *s)
{
	for (int i = 0; i < thread_count; i++) {
		sweep_free(s->sweeps[i]);
		free(s->scored[i]);
	}
	free(s->turn);
	free(s->sweeps);
	free(s->scored);
	free(s->component);
	free(s->component_size);
	atlas_free(&s->atlas);
	graph_free(&s->graph);
	space_free(&s->space);
}
