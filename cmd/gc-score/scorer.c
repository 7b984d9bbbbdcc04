/* scorer - search from some roots, and mark the pairs with them that count. */
#include "scorer.h"

#include "core/job.h"

unsigned
searches_for(Set quantities)
{
	Set shortest = JUST(TSP) | JUST(PTSP) | JUST(GSP);

	return (quantities & shortest ? FIND_PTSP : 0) | (has(quantities, TSP) ? FIND_TSP : 0) |
	       (has(quantities, GSP) ? FIND_GSP : 0) | (quantities & ROUTED ? FIND_ROUTES : 0);
}

void
scorer_open(Scorer *s, const Score *score, const Settings *settings, const Graph *graph,
            const Space *space)
{
	Set quantities = quantities_for(score->measures);

	*s = (Scorer){settings,
	              quantities,
	              searches_for(quantities) | FORGET_COUNTS,
	              score->nodes,
	              renumbered_of(graph, space),
	              .searches = allocate((size_t)thread_count, sizeof(MultiSearch *)),
	              .scored = allocate((size_t)thread_count, sizeof(Mask *))};
	s->component_size = allocate((size_t)graph->count, sizeof *s->component_size);
	for (Node v = 0; v < graph->count; v++)
		s->component_size[s->renumbered.component[v]]++;
}

/* The pairs that count are those in one component, and as a rule not adjacent. */
static void
mark_pairs(const Scorer *s, const Node *roots, size_t count, Mask *scored)
{
	const Graph *graph = &s->renumbered.graph;

	memset(scored, 0, (size_t)graph->count * sizeof *scored);
	for (size_t lane = 0; lane < count; lane++)
		scored[s->renumbered.component[roots[lane]]] |= (Mask)(1 << lane);
	for (Node v = 0; v < graph->count; v++)
		scored[v] = scored[s->renumbered.component[v]];
	for (Node v = 0; s->turn && v < graph->count; v++) {
		Node earlier_roots = MIN(MAX(s->turn[v] - s->turn[*roots], 0), LANES);

		scored[v] &= (Mask)((1U << earlier_roots) - 1);
	}
	for (size_t lane = 0; lane < count; lane++) {
		Node root = roots[lane];

		scored[root] &= (Mask) ~(1 << lane);
		for (Arc a = graph->first[root];
		     !s->settings->all_pairs && a < graph->first[root + 1]; a++)
			scored[graph->to[a]] &= (Mask) ~(1 << lane);
	}
}

Values
scorer_search(const Scorer *s, const Node *roots, size_t count, int worker)
{
	if (!s->scored[worker])
		s->scored[worker] = allocate((size_t)s->renumbered.graph.count, sizeof(Mask));
	mark_pairs(s, roots, count, s->scored[worker]);
	multi_search_run(&s->searches[worker], &s->renumbered, s->wanted, roots, count);

	const MultiSearch *w = s->searches[worker];

	return (Values){s->quantities,
	                {[PTSP] = w->ptsp, [GSP] = w->gsp, [HOPS] = w->hops, [PGRP] = w->pgrp},
	                s->scored[worker],
	                w};
}

void
scorer_tally(const Scorer *s, const Values *values, const Node *roots, size_t count, Sums *by_root)
{
	Sums by_lane[LANES];

	BEST(tally)(values, 0, (size_t)s->renumbered.graph.count, by_lane);
	for (size_t lane = 0; lane < count; lane++) {
		by_root[lane] = by_lane[lane];
		by_root[lane].of[UNREACHABLE] =
			s->nodes - s->component_size[s->renumbered.component[roots[lane]]];
	}
}

void
scorer_close(Scorer *s)
{
	for (int i = 0; i < thread_count; i++) {
		multi_search_free(s->searches[i]);
		free(s->scored[i]);
	}
	free(s->turn);
	free(s->searches);
	free(s->scored);

	free(s->component_size);
	renumbered_free(&s->renumbered);
}
