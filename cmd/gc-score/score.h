/* score - what the parts of gc-score share.
 * Every measure is summed over ordered pairs.  GC is the same both ways, so counting each pair
 * twice leaves its mean as it is, and lets one loop serve all measures. */
#ifndef SCORE_H
#define SCORE_H

#include "pairs.h"

#define MEASURE_NAMES "gc_geo|gc_gsp|gre_geo|gre_gsp|gre_hops|success|stretch"
typedef enum {
	GC_GEO,
	GC_GSP,
	GRE_GEO,
	GRE_GSP,
	GRE_HOPS,
	SUCCESS,
	STRETCH,
	MEASURES,
	REACHABLE = MEASURES, /* the numbers of ordered pairs */
	UNREACHABLE,
	SUMS
} Measure;

enum { GC_MEASURES = 1 << GC_GEO | 1 << GC_GSP, GEO_MEASURES = 1 << GC_GEO | 1 << GRE_GEO };

typedef struct {
	double of[SUMS];
} Sums;

typedef struct {
	unsigned measures; /* a bit for each */
	bool all_pairs, unreachable_zero, per_node, sharded;
	size_t roots; /* 0 for an exact score */
	uint64_t seed;
	size_t shard, shards; /* from 0, and 1 for the whole */
} Settings;

typedef struct {
	const Network *net;
	double nodes, links;
	unsigned measures; /* those asked for that have a meaning for this network */
	Sums total;
	Sums *by_node;          /* with --per-node: over the pairs that start or end at each */
	double error[MEASURES]; /* with --roots */
	uint32_t checksum;      /* with --shard: of the network, and of how it was dealt out */
} Score;

/* distances.simd.c: from the roots to up to STRIP nodes. */
enum { STRIP = 16 };

typedef void Distances(const Sweep *sweep, size_t start, size_t count, Row geo[STRIP]);
Distances distances_plain, distances_avx2;

/* tally.simd.c: rows of values for ordered pairs, and which lanes of each row count. */
typedef struct {
	unsigned measures;
	const Row *geo, *tsp, *ptsp, *gsp, *hops, *pgrp;
	const Mask *scored;
	const Sweep *sweep; /* which gives the distances, if `geo` is NULL */
} Values;

/* Sums rows `start` to `end` - 1, lane by lane.  Leaves UNREACHABLE at 0. */
typedef void Tally(const Values *values, size_t start, size_t end, Row sums[SUMS]);
Tally tally_plain, tally_avx2;

/* roots.c: a network made ready for sweeps, and a sweep's values for each thread. */
typedef struct {
	const Settings *settings;
	unsigned measures, wanted;
	Space space;
	Graph graph;
	Atlas atlas;
	Node *component, *component_size; /* in the atlas's numbers */
	Node *turn; /* optional: places in the tour; a root then scores only later nodes */
	Sweep **sweeps;
	Mask **scored;
} Scorer;

/* The pair columns from which the measures are made. */
unsigned columns_for(unsigned measures);
void scorer_open(Scorer *scorer, const Score *score, const Settings *settings);
Values scorer_sweep(const Scorer *scorer, const Node *roots, size_t count, int worker);
/* Sums over all of a sweep's rows, UNREACHABLE too. */
void scorer_tally(const Scorer *scorer, const Values *values, const Node *roots, size_t count,
                  Sums *by_root);
void scorer_close(Scorer *scorer);

/* tour.c */
void group_roots(Atlas *atlas);

/* The three ways to a score. */
void score_directly(Score *score, const Settings *settings);
void score_sample(Score *score, const Settings *settings);
void score_table(Score *score);

/* rows.c */
double divisor(const Sums *sums, Measure m, const Settings *settings); /* of a measure's sum */
void write_columns(Text *text, const Settings *settings);
void write_score(Text *text, const Score *score, const Settings *settings);

/* shards.c */
#define SHARD_COLUMN "shard_value"

uint32_t checksum_of(const Network *net, const Atlas *atlas);
void write_shard(Output *out, const Cli *cli, const Score *score, const Settings *settings);
/* Takes the settings from the shards, and hands over the whole score of each network. */
void merge_shards(Stream *stream, Settings *settings, void (*take)(const Score *));

static inline void
add_lane(Sums *sums, const Row lanes[SUMS], size_t lane)
{
	for (int m = 0; m < SUMS; m++)
		sums->of[m] += lanes[m].lane[lane];
}

static inline void
add_sums(Sums *sums, const Sums *more)
{
	for (int m = 0; m < SUMS; m++)
		sums->of[m] += more->of[m];
}

#endif
