/* from-table - score exactly the rows of a pair table, a batch at a time.
 * Columns that the table brings are used, and those that it lacks are computed. */
#include "paths/pair-paths.h"

#include "scorer.h"

/* Each quantity's column: from src to dst, and back. */
static const char *const column_names[QUANTITIES][2] = {
	[GEO] = {"geo", "geo"}, [TSP] = {"tsp", "tsp"},          [PTSP] = {"ptsp", "ptsp"},
	[GSP] = {"gsp", "gsp"}, [HOPS] = {"hops_ij", "hops_ji"}, [PGRP] = {"pgrp_ij", "pgrp_ji"}};

enum { MOST_GROUPS = 16 }; /* of LANES rows, tallied together */

typedef struct {
	Score *score;
	Pairs pairs;
	Node *component;
	Set needed;
	const double *brought[QUANTITIES][2]; /* NULL where the table has no such column */
	const PairPaths *found;
	Lanes lanes[QUANTITIES][2 * MOST_GROUPS]; /* each group there, and back */
} Scoring;

static bool
has_column(const Network *net, Quantity q, int back)
{
	return names_index(&net->pair_columns, column_names[q][back]) >= 0;
}

Set
quantities_in_table(const Network *net)
{
	Set brought = 0;

	for (Quantity q = 0; q < QUANTITIES; q++)
		brought |= has_column(net, q, 0) && has_column(net, q, 1) ? JUST(q) : 0;
	return brought;
}

static double
computed(const Scoring *s, Quantity q, int back, size_t row)
{
	if (q == GEO)
		return space_distance(&s->pairs.space, s->pairs.ends[row].src,
		                      s->pairs.ends[row].dst);
	if (has(ROUTED, q)) {
		Route route = back ? s->found->routes[row].back : s->found->routes[row].there;

		return q == HOPS ? route.hops : route.length;
	}
	const Shortest *shortest = &s->found->shortest[row];

	return q == TSP ? shortest->tsp : q == PTSP ? shortest->ptsp : shortest->gsp;
}

static void
load_lanes(const Scoring *s, Quantity q, size_t first, size_t count, Lanes both_ways[2])
{
	for (int back = 0; back < 2; back++) {
		if (back && !has(ROUTED, q))
			both_ways[1] = both_ways[0];
		else if (s->brought[q][back])
			memcpy(both_ways[back].lane, s->brought[q][back] + first,
			       count * sizeof(double));
		else
			for (size_t i = 0; i < count; i++)
				both_ways[back].lane[i] = computed(s, q, back, first + i);
	}
}

/* Scores some groups of rows, in both directions.  Sums come by lane, so scores by node need one
 * group at a time. */
static void
score_rows(Scoring *s, size_t first, size_t count, Sums *batch)
{
	const Link *ends = s->pairs.ends + first;
	Mask scored[2 * MOST_GROUPS] = {0};
	Values values = {s->needed, .scored = scored};
	Sums by_lane[LANES];

	for (Quantity q = 0; q < QUANTITIES; q++) {
		for (size_t i = 0; has(s->needed, q) && i < count; i += LANES)
			load_lanes(s, q, first + i, MIN(LANES, count - i),
			           &s->lanes[q][i / LANES * 2]);
		values.of[q] = s->lanes[q];
	}
	for (size_t i = 0; i < count; i++)
		if (s->component[ends[i].src] == s->component[ends[i].dst])
			scored[i / LANES * 2] = scored[i / LANES * 2 + 1] |= (Mask)(1 << i % LANES);
	BEST(tally)(&values, 0, 2 * blocks(count, LANES), by_lane);
	for (size_t i = 0; i < MIN(count, LANES); i++) {
		by_lane[i].of[UNREACHABLE] =
			2 * (double)blocks(count - i, LANES) - by_lane[i].of[REACHABLE];
		add_sums(batch, &by_lane[i]);
		if (s->score->by_node) {
			add_sums(&s->score->by_node[ends[i].src], &by_lane[i]);
			add_sums(&s->score->by_node[ends[i].dst], &by_lane[i]);
		}
	}
}

void
score_table(Score *score)
{
	Scoring s = {score, .needed = quantities_for(score->measures)};
	Set lacking = s.needed & ~quantities_in_table(score->net);
	unsigned wanted = searches_for(lacking);
	size_t step = score->by_node ? LANES : LANES * MOST_GROUPS;

	pairs_open(&s.pairs, score->net,
	           (lacking & (JUST(GEO) | ROUTED) ? NEED_SPACE : 0) | (wanted ? NEED_PATHS : 0));
	s.component = graph_components(&s.pairs.graph);
	for (Quantity q = 0; q < QUANTITIES; q++)
		for (int back = 0; back < 2; back++)
			if (has(s.needed, q) && has_column(score->net, q, back))
				s.brought[q][back] =
					pairs_numbers(&s.pairs, span_of(column_names[q][back]));
	while (pairs_next(&s.pairs)) {
		Sums batch = {0};

		if (wanted)
			s.found = find_pair_paths(&s.pairs, wanted);
		for (size_t first = 0; first < s.pairs.count; first += step)
			score_rows(&s, first, MIN(step, s.pairs.count - first), &batch);
		add_sums(&score->total, &batch);
	}
	free(s.component);
	pairs_close(&s.pairs);
}
