/* logarithm - natural logarithms in vector lanes, to about 2e-15.  For files named *.simd.c. */
#ifndef LOGARITHM_H
#define LOGARITHM_H

#include "simd/lanes.h"

enum { MOST_LOGARITHMS = 16 * PARTS };

/* Replaces each positive x by scale ln x.  Write x as 2^k m, with m between sqrt(1/2) and sqrt(2).
 * Then ln x = k ln 2 + 2 atanh((m - 1) / (m + 1)), and the series for atanh falls fast.  As one
 * loop, the chain of steps would be too long for the processor to overlap with the next. */
static inline void
take_logarithms(Vec *x, size_t count, double scale)
{
	const uint64_t one = 0x3FF0000000000000, root_of_half = 0x3FE6A09E667F3BCD,
		       two_to_52 = 0x4330000000000000; /* the bits of these doubles */
	Vec k[MOST_LOGARITHMS];

	for (size_t i = 0; i < count; i++) {
		Words exponent = ((Words)x[i] + (one - root_of_half)) >> MANTISSA_BITS;
		Vec m = (Vec)((Words)x[i] - ((exponent - EXPONENT_BIAS) << MANTISSA_BITS));

		/* An integer put into the mantissa of 2^52 is added to it. */
		k[i] = (Vec)(exponent | two_to_52) - (0x1p52 + EXPONENT_BIAS);
		x[i] = (m - 1) / (m + 1);
	}
	for (size_t i = 0; i < count; i++) {
		Vec z = x[i] * x[i], zz = z * z, z4 = zz * zz;
		Vec low = (2 + z * (2. / 3)) + zz * (2. / 5 + z * (2. / 7));
		Vec high =
			(2. / 9 + z * (2. / 11)) + zz * (2. / 13 + z * (2. / 15)) + z4 * (2. / 17);

		x[i] = k[i] * (scale * LN2) + scale * x[i] * (low + z4 * high);
	}
}

#endif
