/* functions - the parts of a double, exp and sin, in vector lanes.  For files named *.simd.c. */
#ifndef FUNCTIONS_H
#define FUNCTIONS_H

#include "simd/lanes.h"

/* A double of this size has no fraction, and the low bits of its mantissa count whole numbers. */
#define NO_FRACTION 0x1p52

static inline Vec
magnitude(Vec x)
{
	return (Vec)((Bits)x & INT64_MAX);
}

/* For x from 0 to 2^52. */
static inline Vec
nearest_whole(Vec x)
{
	return (x + NO_FRACTION) - NO_FRACTION;
}

/* The two stored parts of a positive x: its exponent plus EXPONENT_BIAS, and a factor in [1, 2). */
static inline Vec
biased_exponent(Vec x)
{
	return (Vec)((Words)x >> MANTISSA_BITS | (Words)splat(NO_FRACTION)) - NO_FRACTION;
}

static inline Vec
mantissa(Vec x)
{
	return (Vec)(((Bits)x & ((1LL << MANTISSA_BITS) - 1)) | (Bits)splat(1));
}

/* The power of two that has a given biased exponent. */
static inline Vec
power_of_two(Vec biased)
{
	return (Vec)((Words)(biased + NO_FRACTION) << MANTISSA_BITS);
}

/* Twelve terms of a power series, added in pairs so that few steps wait for each other. */
static inline Vec
series(Vec x, const double c[12])
{
	Vec x2 = x * x, x4 = x2 * x2, four[3];

	for (int i = 0; i < 3; i++, c += 4)
		four[i] = (c[0] + c[1] * x) + (c[2] + c[3] * x) * x2;
	return four[0] + (four[1] + four[2] * x4) * x4;
}

/* exp(x) - 1, for x from 0 to 40. */
static inline Vec
exp_less_one(Vec x)
{
	static const double c[] = {1,           1. / 2,       1. / 6,        1. / 24,
	                           1. / 120,    1. / 720,     1. / 5040,     1. / 40320,
	                           1. / 362880, 1. / 3628800, 1. / 39916800, 1. / 479001600};
	Vec n = nearest_whole(x * (1 / LN2)), rest = x - n * LN2;
	Vec power = power_of_two(n + EXPONENT_BIAS);

	return power * rest * series(rest, c) + (power - 1);
}

/* For x from 0 to pi / 2. */
static inline Vec
sine_of(Vec x)
{
	static const double c[12] = {1,
	                             -1. / 6,
	                             1. / 120,
	                             -1. / 5040,
	                             1. / 362880,
	                             -1. / 39916800,
	                             1. / 6227020800,
	                             -1. / 1307674368000,
	                             1. / 355687428096000,
	                             -1. / 121645100408832000.,
	                             1. / 51090942171709440000.,
	                             -1. / 25852016738884976640000.};

	return x * series(x * x, c);
}

#endif
