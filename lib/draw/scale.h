/* scale - ranges of values, and round numbers in them. */
#ifndef SCALE_H
#define SCALE_H

#include "core/base.h"

typedef struct {
	double low, high;
	bool logarithmic;
	double ticks[16];
	int tick_count;
	bool diverging; /* as colours: two hues that meet at 0, in the middle */
} Scale;

/* The least of 1, 2 and 5 times a power of ten that is at least a positive `size`. */
double round_step(double size);
/* Widens an empty range, and finds the ticks. */
Scale scale_of(double low, double high, bool logarithmic);
/* For colours.  Negative values get a diverging scale, which reaches as far either way from 0,
 * unless all lie so far below 0 that they would share a quarter of it. */
Scale colour_scale_of(double low, double high, bool logarithmic);
double scale_share(const Scale *scale, double value);

#endif
