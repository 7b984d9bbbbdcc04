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

/* A path or a route, ready to divide by.  In lanes that do not count, its inverses are 0. */
typedef struct {
	Vec per_length, per_hop;
	Vec one; /* where the length is 0; it is added above and below, so that 0 / 0 counts as 1 */
} Divisor;

/* Division is slow, so one serves for both inverses. */
static inline Divisor
divisor(Bits counts, Vec length, Vec hops)
{
	Vec one = only(length == 0, splat(1)), both = 1 / ((length + one) * hops);

	return (Divisor){only(counts, both * hops), only(counts, both * (length + one)), one};
}

static inline Vec
ratio(Vec reference, Divisor by)
{
	return (reference + by.one) * by.per_length;
}

/* What some pairs add to each sum.  A dropped packet's pgrp and hops are infinite. */
static inline __attribute__((always_inline)) void
find_terms(Vec term[UNREACHABLE], Bits scored, const Vec of[QUANTITIES], bool routed)
{
	Bits delivered = routed ? scored & (of[PGRP] * of[HOPS] < INFINITY) : (Bits){0};
	Vec geo = only(scored, of[GEO]), gsp = only(scored, of[GSP]);
	Divisor ptsp = divisor(scored, of[PTSP], of[TSP]),
		pgrp = divisor(delivered, of[PGRP], of[HOPS]);

	term[GC_GEO] = ratio(geo, ptsp);
	term[GC_GSP] = ratio(gsp, ptsp);
	term[GRE_GEO] = ratio(geo, pgrp);
	term[GRE_GSP] = ratio(gsp, pgrp);
	/* The older measures of navigation, which count hops. */
	term[GRE_HOPS] = only(scored, of[TSP]) * pgrp.per_hop;
	term[STRETCH] = only(delivered, of[HOPS]) * ptsp.per_hop;
	term[SUCCESS] = only(delivered, splat(1));
	term[REACHABLE] = only(scored, splat(1));
}

#endif
