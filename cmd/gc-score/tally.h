/* tally - add up the formulas over rows of sixteen ordered pairs. */
#ifndef TALLY_H
#define TALLY_H

#include "paths/multi-search.h"

#include "measures.h"

typedef struct {
	Set quantities;              /* those that the measures need */
	const Lanes *of[QUANTITIES]; /* a row of each for every row of pairs */
	const Mask *scored;          /* which lanes of each row count */
	const MultiSearch *search;   /* if there is one, it gives GEO and TSP */
	Sums *by_row;                /* optional: each row's sums over its lanes are added to it */
} Values;

/* Sets a Sums for each lane, over rows `start` to `end` - 1.  UNREACHABLE is left at 0, and the
 * sum of a measure whose quantities are not all there has no meaning. */
typedef void Tally(const Values *values, size_t start, size_t end, Sums by_lane[LANES]);
Tally tally_plain, tally_avx2;

#endif
