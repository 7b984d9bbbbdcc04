/* tally - the ratios behind every measure, sixteen pairs at a time.
 * A dropped packet's length and hops are infinite, which makes its efficiency 0 by itself. */
#include "score.h"

/* Two measures that share a denominator, and so a division: the one of geo, and the one of gsp.
 * 0 / 0 counts as 1. */
static inline void
add_lengths(unsigned wanted, unsigned scored, const Row *geo, const Row *gsp, const Row *below,
            Row sums[restrict 2])
{
	for (int p = 0; wanted & 3 && p < PARTS; p++) {
		Vec one = only(below->part[p] == 0, splat(1)), inverse = 1 / (below->part[p] + one);
		Bits in = lanes_in(scored, p);

		if (wanted & 1)
			sums[0].part[p] += only(in, (geo->part[p] + one) * inverse);
		if (wanted & 2)
			sums[1].part[p] += only(in, (gsp->part[p] + one) * inverse);
	}
}

static inline void
add_hops(unsigned scored, const Row *shortest, const Row *greedy, Row sums[restrict SUMS])
{
	for (int p = 0; p < PARTS; p++) {
		Vec tsp = shortest->part[p], hops = greedy->part[p], inverse = 1 / (tsp * hops);
		Bits delivered = lanes_in(scored, p) & (hops < INFINITY);

		sums[GRE_HOPS].part[p] += only(delivered, tsp * tsp * inverse);
		sums[STRETCH].part[p] += only(delivered, hops * hops * inverse);
		sums[SUCCESS].part[p] += only(delivered, splat(1));
	}
}

static inline void
add_row(const Values *in, size_t i, const Row *geo, Row sums[restrict SUMS])
{
	const Row *shortest = in->measures & (1 << GRE_HOPS | 1 << STRETCH) ? in->tsp : in->hops;
	unsigned scored = in->scored[i];

	add_lengths(in->measures >> GC_GEO, scored, geo, &in->gsp[i], &in->ptsp[i], &sums[GC_GEO]);
	add_lengths(in->measures >> GRE_GEO, scored, geo, &in->gsp[i], &in->pgrp[i],
	            &sums[GRE_GEO]);
	if (in->measures >> GRE_HOPS)
		add_hops(scored, &shortest[i], &in->hops[i], sums);
	for (int p = 0; p < PARTS; p++)
		sums[REACHABLE].part[p] += only(lanes_in(scored, p), splat(1));
}

void
TUNED(tally)(const Values *values, size_t start, size_t end, Row sums[SUMS])
{
	const Values in = *values;
	Row made[STRIP], own[SUMS] = {0};

	for (size_t count; start < end; start += MAX(count, 1)) {
		for (count = 0; count < MIN(STRIP, end - start) && in.scored[start + count];)
			count++;
		if (count && !in.geo && in.measures & GEO_MEASURES)
			TUNED(distances)(in.sweep, start, count, made);
		for (size_t i = 0; i < count; i++)
			add_row(&in, start + i, in.geo ? &in.geo[start + i] : &made[i], own);
	}
	memcpy(sums, own, sizeof own);
}
