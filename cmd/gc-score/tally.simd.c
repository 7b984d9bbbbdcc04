/* tally - the loop round formulas.h.  Distances are made a strip at a time as they are needed,
 * and never stored, which spares two passes over memory. */
#include "tally.h"

#include "paths/space-lanes.h"

#include "formulas.h"

/* Adds up rows `start` on.  A quantity that is not `there` is taken as 1. */
static inline __attribute__((always_inline)) void
add_rows(const Values *in, Set there, Sums *by_row, size_t start, size_t count, const Lanes *geo,
         Vec sums[restrict PARTS][UNREACHABLE])
{
	for (size_t i = start; i < start + count; i++, geo++) {
		Vec row[UNREACHABLE] = {0}, term[UNREACHABLE], of[QUANTITIES];

		for (int p = 0; p < PARTS; p++) {
			for (Quantity q = 0; q < QUANTITIES; q++)
				of[q] = !has(there, q) ? splat(1)
				        : q == GEO     ? geo->part[p]
				        : q == TSP && in->search
				                ? part_of_ints(&in->search->tsp[i], p)
				                : in->of[q][i].part[p];
			find_terms(term, lanes_in(in->scored[i], p), of, there & ROUTED);
			for (int m = 0; m < UNREACHABLE; m++) {
				if (!(there & ROUTED) && m >= GRE_GEO && m < MEASURES)
					continue;
				sums[p][m] += term[m];
				row[m] += term[m];
			}
		}
		for (int m = 0; by_row && m < UNREACHABLE; m++)
			by_row[i].of[m] += sum_of_lanes(row[m]);
	}
}

/* The usual sets of quantities get loops of their own, free of tests. */
void
TUNED(tally)(const Values *values, size_t start, size_t end, Sums by_lane[LANES])
{
	const Set all = JUST(QUANTITIES) - 1, congruence = JUST(GEO) | JUST(PTSP);
	const Values in = *values;
	Lanes made[STRIP];
	Vec sums[PARTS][UNREACHABLE] = {0};

	for (size_t count; start < end; start += MAX(count, 1)) {
		const Lanes *geo = in.search ? made : &in.of[GEO][start];

		for (count = 0; count < MIN(STRIP, end - start) && in.scored[start + count];)
			count++;
		if (!count)
			continue;
		if (in.search && has(in.quantities, GEO))
			find_distances(in.search, start, count, made);
		if (in.quantities == all && !in.by_row)
			add_rows(&in, all, NULL, start, count, geo, sums);
		else if (in.quantities == all)
			add_rows(&in, all, in.by_row, start, count, geo, sums);
		else if (in.quantities == congruence && !in.by_row)
			add_rows(&in, congruence, NULL, start, count, geo, sums);
		else
			add_rows(&in, in.quantities, in.by_row, start, count, geo, sums);
	}
	for (int l = 0; l < LANES; l++) {
		by_lane[l].of[UNREACHABLE] = 0;
		for (int m = 0; m < UNREACHABLE; m++)
			by_lane[l].of[m] = sums[l / WIDTH][m][l % WIDTH];
	}
}
