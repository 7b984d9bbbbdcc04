/* formulas - the measures of Cannistraci and Muscoloni (2022), for a few pairs in vector lanes.
 *
 *     GC  = the mean over pairs of  reference / ptsp,
 *     GRE = the mean over packets of  reference / pgrp,  with 0 for a packet that is dropped,
 *
 * where the reference is the geodesic, geo, or the geometrical shortest path, gsp. */
#ifndef FORMULAS_H
#define FORMULAS_H

#include "simd/lanes.h"

#include "measures.h"

/* 0 / 0 counts as 1.  By way of the inverse, two ratios with one divisor share a division. */
static inline Vec
ratio(Vec above, Vec below)
{
	Vec one = only(below == 0, splat(1));

	return (above + one) * (1 / (below + one));
}

static inline void
add_congruence(Vec sum[SUMS], Bits scored, Vec geo, Vec gsp, Vec ptsp)
{
	sum[GC_GEO] += only(scored, ratio(geo, ptsp));
	sum[GC_GSP] += only(scored, ratio(gsp, ptsp));
}

/* A dropped packet's pgrp is infinite, so its ratios are 0. */
static inline void
add_efficiency(Vec sum[SUMS], Bits scored, Vec geo, Vec gsp, Vec pgrp)
{
	sum[GRE_GEO] += only(scored, ratio(geo, pgrp));
	sum[GRE_GSP] += only(scored, ratio(gsp, pgrp));
}

/* The older measures of navigation, which count hops. */
static inline void
add_navigation(Vec sum[SUMS], Bits scored, Vec tsp, Vec hops)
{
	Bits delivered = scored & (hops < INFINITY);

	sum[GRE_HOPS] += only(delivered, tsp / hops);
	sum[SUCCESS] += only(delivered, splat(1));
	sum[STRETCH] += only(delivered, hops / tsp);
}

#endif
