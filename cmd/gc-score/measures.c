/* measures - one table that describes them all. */
#include "measures.h"

#include <math.h>

/* clang-format off */
const MeasureRow measure_table[SUMS] = {
	[GC_GEO]      = {"gc_geo",   JUST(GEO) | JUST(PTSP), REACHABLE},
	[GC_GSP]      = {"gc_gsp",   JUST(GSP) | JUST(PTSP), REACHABLE},
	[GRE_GEO]     = {"gre_geo",  JUST(GEO) | JUST(PGRP), REACHABLE},
	[GRE_GSP]     = {"gre_gsp",  JUST(GSP) | JUST(PGRP), REACHABLE},
	[GRE_HOPS]    = {"gre_hops", JUST(TSP) | JUST(HOPS), REACHABLE},
	[SUCCESS]     = {"success",  JUST(HOPS),             REACHABLE},
	[STRETCH]     = {"stretch",  JUST(TSP) | JUST(HOPS), SUCCESS},
	[REACHABLE]   = {"reachable"},
	[UNREACHABLE] = {"unreachable"}};
/* clang-format on */

int
measure_named(Span name)
{
	for (int m = 0; m < MEASURES; m++)
		if (span_is_word(name, measure_table[m].name))
			return m;
	return -1;
}

Set
quantities_for(Set measures)
{
	Set quantities = 0;

	for (Measure m = 0; m < MEASURES; m++)
		quantities |= has(measures, m) ? measure_table[m].needs : 0;
	return quantities;
}

Set
measures_using(Set quantities)
{
	Set measures = 0;

	for (Measure m = 0; m < MEASURES; m++)
		measures |= measure_table[m].needs & quantities ? JUST(m) : 0;
	return measures;
}

const char *
congruence_band(double gc)
{
	return isnan(gc)  ? "NA"
	       : gc < 0.4 ? "negligible"
	       : gc < 0.6 ? "low"
	       : gc < 0.8 ? "medium"
	                  : "high";
}
