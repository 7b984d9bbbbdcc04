/* tally - the loop round formulas.h.  Distances are made a strip at a time as they are needed,
 * and never stored, which spares two passes over memory. */
#include "tally.h"

#include "paths/space-lanes.h"

#include "formulas.h"

/* A quantity that nobody needs may be absent, and any other then stands in for it. */
static inline void
add_row(const Values *in, size_t i, const Lanes *geo, Vec sum[restrict PARTS][SUMS])
{
	const Lanes *gsp = has(in->quantities, GSP) ? &in->of[GSP][i] : geo,
		    *tsp = in->of[has(in->quantities, TSP) ? TSP : HOPS];
	unsigned scored = in->scored[i];

	if (!has(in->quantities, GEO))
		geo = gsp;
	for (int p = 0; has(in->quantities, PTSP) && p < PARTS; p++)
		add_congruence(sum[p], lanes_in(scored, p), geo->part[p], gsp->part[p],
		               in->of[PTSP][i].part[p]);
	for (int p = 0; has(in->quantities, PGRP) && p < PARTS; p++)
		add_efficiency(sum[p], lanes_in(scored, p), geo->part[p], gsp->part[p],
		               in->of[PGRP][i].part[p]);
	for (int p = 0; has(in->quantities, HOPS) && p < PARTS; p++)
		add_navigation(sum[p], lanes_in(scored, p), tsp[i].part[p],
		               in->of[HOPS][i].part[p]);
	for (int p = 0; p < PARTS; p++)
		sum[p][REACHABLE] += only(lanes_in(scored, p), splat(1));
}

void
TUNED(tally)(const Values *values, size_t start, size_t end, Sums by_lane[LANES])
{
	const Values in = *values;
	Lanes made[STRIP];
	Vec sum[PARTS][SUMS] = {0};

	for (size_t count; start < end; start += MAX(count, 1)) {
		for (count = 0; count < MIN(STRIP, end - start) && in.scored[start + count];)
			count++;
		if (count && !in.of[GEO] && has(in.quantities, GEO))
			find_distances(in.search, start, count, made);
		for (size_t i = 0; i < count; i++)
			add_row(&in, start + i, in.of[GEO] ? &in.of[GEO][start + i] : &made[i],
			        sum);
	}
	for (int l = 0; l < LANES; l++)
		for (int m = 0; m < SUMS; m++)
			by_lane[l].of[m] = sum[l / WIDTH][m][l % WIDTH];
}
