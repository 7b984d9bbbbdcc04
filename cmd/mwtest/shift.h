/* shift - Hodges and Lehmann's estimate of how far a lies above b, with its 95% interval. */
#ifndef SHIFT_H
#define SHIFT_H

#include "statistic.h"

typedef struct {
	double estimate, low, high;
} Shift;

/* The samples are sorted and not empty.  With `b` NULL, `a` holds the differences of pairs.
 * All is NaN if a value is infinite. */
Shift shift_of(const Sample *a, const Sample *b, Alternative alternative, Method method);

#endif
