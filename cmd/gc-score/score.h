/* score - one network's sums, and the three ways to them. */
#ifndef SCORE_H
#define SCORE_H

#include "stream/network.h"

#include "measures.h"

typedef struct {
	Set measures;
	bool all_pairs, unreachable_zero, per_node, sharded;
	size_t roots; /* 0 for an exact score */
	uint64_t seed;
	size_t shard, shards; /* from 0, and 1 for the whole */
} Settings;

typedef struct {
	Network *net; /* an estimate frees its tables */
	double nodes, links;
	Set measures; /* those asked for that have a meaning for this network */
	Sums total;
	Sums *by_node;          /* with --per-node: over the pairs that start or end at each */
	double error[MEASURES]; /* with --roots */
	uint32_t deal;          /* with --shard: a checksum of how the roots were dealt out */
} Score;

void score_directly(Score *score, const Settings *settings); /* direct.c */
void score_sample(Score *score, const Settings *settings);   /* sample.c */
void score_table(Score *score);                              /* from-table.c */
Set quantities_in_table(const Network *net);                 /* likewise */

/* How many ordered pairs a mean is taken over, given the sum that counts them. */
static inline double
pairs_in_mean(const Sums *sums, Measure counted_by, const Settings *settings)
{
	bool zeros = counted_by == REACHABLE && settings->unreachable_zero;

	return sums->of[counted_by] + (zeros ? sums->of[UNREACHABLE] : 0);
}

#endif
