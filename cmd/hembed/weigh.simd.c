/* weigh - the terms of the log-likelihood, in single precision, for all trials at once.
 * Logarithms and powers are short polynomials, good to about 1e-4. */
#include "simd/lanes.h"

#include "field.h"

typedef float Floats __attribute__((vector_size(8 * WIDTH), may_alias));
typedef int32_t Ints __attribute__((vector_size(8 * WIDTH)));
typedef Turn Turns __attribute__((vector_size(8 * WIDTH), may_alias));

enum { GROUPS = TRIALS / (2 * WIDTH) };

static inline Floats
magnitude(Floats x)
{
	return (Floats)((Ints)x & 0x7FFFFFFF);
}

/* log2(1 + x), for x from 0 to 1. */
static inline Floats
log2_above_one(Floats x)
{
	return x * (1.43854537F + x * (-0.67808154F + x * (0.32361048F - x * 0.08407431F)));
}

/* log2 sin(angle / 2) */
static inline Floats
log_chord(Turns difference)
{
	Floats half = (magnitude(__builtin_convertvector((Ints)difference, Floats)) + 1) *
	              (float)(PI / FULL_TURN);
	Floats square = half * half;
	Ints bits = (Ints)(half * (1 + square * (-0.16605F + square * 0.00761F)));

	return __builtin_convertvector((bits >> 23) - 127, Floats) +
	       log2_above_one((Floats)((bits & 0x7FFFFF) | 0x3F800000) - 1);
}

/* log2(1 + 2^z) */
static inline Floats
soft_ramp(Floats z)
{
	Floats size = magnitude(z);
	Ints whole = __builtin_convertvector(size, Ints);
	Floats part = size - __builtin_convertvector(whole, Floats);
	Floats power = 1 + part * (-0.69151F + part * (0.23109F - part * 0.03958F)); /* 2^-part */

	power = (Floats)(((Ints)power - ((whole & 63) << 23)) & (whole < 64));
	return (z + size) * 0.5F + log2_above_one(power);
}

static inline void
weigh_terms(Trials *trials, const Sources *sources, Terms terms)
{
	const Turns *angle = (const Turns *)trials->angle;
	const Floats *pull = (const Floats *)trials->pull,
		     *coldness = (const Floats *)trials->coldness;
	Floats sum[GROUPS] = {0};

	for (const Source *s = sources->at; s && s < sources->at + sources->count; s++) {
		for (int g = 0; g < GROUPS; g++) {
			Floats z =
				(log_chord(angle[g] - s->place.angle) - (pull[g] + s->place.pull)) *
				coldness[g];

			if (terms == LINKS)
				sum[g] += z;
			else
				sum[g] += s->count * soft_ramp(terms == OTHERS ? -z : z);
		}
	}
	for (int g = 0; g < GROUPS; g++)
		((Floats *)trials->score)[g] -= sum[g];
}

void
TUNED(weigh)(Trials *trials, const Sources *sources, Terms terms)
{
	if (terms == OTHERS) /* so that each loop is compiled for its own terms */
		weigh_terms(trials, sources, OTHERS);
	else if (terms == LINKS)
		weigh_terms(trials, sources, LINKS);
	else
		weigh_terms(trials, sources, LINKS_ALONE);
}
