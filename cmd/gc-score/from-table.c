/* from-table - score exactly the rows of a pair table, a batch at a time.
 * Columns that the table brings are used, and those that it lacks are computed. */
#include "score.h"

/* Scores up to LANES rows, in both directions. */
static void
score_rows(Score *score, const Pairs *pairs, const Node *component, size_t first, Sums *batch)
{
	size_t count = MIN(LANES, pairs->count - first);
	const Link *ends = pairs->ends + first;
	Row in[PAIR_COLUMNS][2] = {0}, lanes[SUMS]; /* there, and back */
	Mask scored[2] = {0};

	for (int c = 0; c < PAIR_COLUMNS; c++) {
		if (pairs->value[c])
			memcpy(in[c][0].lane, pairs->value[c] + first, count * sizeof(double));
		in[c][1] = in[c][0];
	}
	in[HOPS_IJ][1] = in[HOPS_JI][0];
	in[PGRP_IJ][1] = in[PGRP_JI][0];
	for (size_t i = 0; i < count; i++)
		scored[0] = scored[1] |=
			(Mask)((component[ends[i].src] == component[ends[i].dst]) << i);

	Values values = {score->measures, in[GEO],     in[TSP],     in[PTSP],
	                 in[GSP],         in[HOPS_IJ], in[PGRP_IJ], scored};

	BEST(tally)(&values, 0, 2, lanes);
	for (size_t i = 0; i < count; i++) {
		lanes[UNREACHABLE].lane[i] = 2 - lanes[REACHABLE].lane[i];
		add_lane(batch, lanes, i);
		if (score->by_node) {
			add_lane(&score->by_node[ends[i].src], lanes, i);
			add_lane(&score->by_node[ends[i].dst], lanes, i);
		}
	}
}

void
score_table(Score *score)
{
	unsigned needed = columns_for(score->measures), brought = pairs_columns(score->net);
	Pairs pairs;

	pairs_open(&pairs, score->net, needed & brought, needed & ~brought);

	Node *component = graph_components(&pairs.graph);

	while (pairs_next(&pairs)) {
		Sums batch = {0};

		for (size_t first = 0; first < pairs.count; first += LANES)
			score_rows(score, &pairs, component, first, &batch);
		add_sums(&score->total, &batch);
	}
	free(component);
	pairs_close(&pairs);
}
