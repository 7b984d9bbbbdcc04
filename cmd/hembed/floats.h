/* floats - vectors of single precision, with rough logarithms, powers and sines.  The polynomials
 * are minimax fits, good to about 0.002: a likelihood needs no more.  For files named *.simd.c. */
#ifndef FLOATS_H
#define FLOATS_H

#include "simd/lanes.h"

#include "map.h"

typedef float Floats __attribute__((vector_size(8 * WIDTH), may_alias));

typedef Turn Turns __attribute__((vector_size(8 * WIDTH), may_alias));

enum { FLOATS = 2 * WIDTH };

static inline Floats
at_most(Floats x, float bound)
{
#ifdef __x86_64__
	return X86_FLOATS(min)(x, bound - (Floats){0});
#else
	Ints below = x < bound;

	return (Floats)((below & (Ints)x) | (~below & (Ints)(bound - (Floats){0})));
#endif
}

static inline Floats
magnitude(Floats x)
{
	return (Floats)((Ints)x & INT32_MAX);
}

/* Read as an integer, a float's bits are 2^23 (exponent + bias + mantissa - 1).  A polynomial in
 * the mantissa makes up the difference from log2. */
static inline Floats
logarithm(Floats x)
{
	Floats m = (Floats)(((Ints)x & ((1 << FLOAT_MANTISSA) - 1)) | FLOAT_BIAS << FLOAT_MANTISSA);
	Floats rest =
		(-1.1536184F - FLOAT_BIAS) + m * (2.0478872F + m * (-1.0518829F + m * 0.1582518F));

	return __builtin_convertvector((Ints)x, Floats) * (1.0F / (1 << FLOAT_MANTISSA)) + rest;
}

/* 2^-x, for x from 0 up.  It stops at 2^-60, clear of the tiny numbers on which processors are
 * slow. Adding 1.5 * 2^23 rounds x to a whole number, which is then in the lowest bits, and comes
 * off the exponent. */
static inline Floats
falling_power(Floats x)
{
	const float rounder = 0x1.8p23F;
	Floats whole = at_most(x, 60) + rounder, part = at_most(x, 60) - (whole - rounder);
	Floats power = 1 + part * (-0.7029271F + part * 0.2398493F);

	return (Floats)((Turns)power - ((Turns)whole << FLOAT_MANTISSA));
}

/* log2(1 + 2^z) */
static inline Floats
soft_ramp(Floats z)
{
	Floats y = falling_power(magnitude(z));

	return y * (1.4234952F + y * (-0.5877338F + y * 0.1655588F)) - at_most(-z, 0);
}

/* sin^2(angle / 2) */
static inline Floats
squared_sine(Turns angle)
{
	Floats half = __builtin_convertvector((Ints)angle, Floats) * (float)(PI / FULL_TURN);
	Floats square = half * half;

	return square * (1 + square * (-0.3251071F + square * 0.0342330F));
}

#endif
