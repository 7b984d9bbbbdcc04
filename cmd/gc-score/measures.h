/* measures - what gc-score reports, and the sums that it is made from.
 * measures.c describes each measure, and formulas.h computes it; a new one touches only these.
 *
 * Every measure is summed over ordered pairs.  GC is the same both ways, so counting each pair
 * twice leaves its mean as it is, and lets one loop serve all measures. */
#ifndef MEASURES_H
#define MEASURES_H

#include "core/text.h"

/* What is known of an ordered pair.  The last two are its greedy route's. */
typedef enum { GEO, TSP, PTSP, GSP, HOPS, PGRP, QUANTITIES } Quantity;

typedef enum {
	GC_GEO,
	GC_GSP,
	GRE_GEO, /* from here on, they need routes */
	GRE_GSP,
	GRE_HOPS,
	SUCCESS,
	STRETCH,
	MEASURES,
	REACHABLE =
		MEASURES, /* the numbers of ordered pairs that a path joins, and that none does */
	UNREACHABLE,
	SUMS
} Measure;

typedef struct {
	double of[SUMS];
} Sums;

/* Of quantities or of measures: a bit for each. */
typedef unsigned Set;

#define JUST(member) (1U << (member))
#define ALL_MEASURES (JUST(MEASURES) - 1)
#define ROUTED (JUST(HOPS) | JUST(PGRP))

typedef struct {
	const char *name;  /* in reports, in --measures and in shards */
	Set needs;         /* quantities */
	Measure mean_over; /* the sum that counts its pairs */
} MeasureRow;

extern const MeasureRow measure_table[SUMS];

int measure_named(Span name); /* -1 if none is */
Set quantities_for(Set measures);
Set measures_using(Set quantities); /* any of them */
const char *congruence_band(double gc);

static inline bool
has(Set set, unsigned member)
{
	return set & JUST(member);
}

static inline void
add_sums(Sums *sums, const Sums *more)
{
	for (int m = 0; m < SUMS; m++)
		sums->of[m] += more->of[m];
}

#endif
