/* sieve - draw the links of a hyperbolic model without looking at every pair.
 *
 * With x = exp((d - R) / 2), every model here links a pair if a draw E from Exp(1) falls below
 * some hazard that is at most x^(-1/T).  Radii are in units of 1 / zeta, and
 *     log2 x >= level + level' + log2 sin(angle / 2) - R / (2 ln 2).
 * Nodes of like level form a band, sorted by angle, so going outward from any angle that bound
 * only falls.  One exponential draw is then spent across all the nodes whose own draws would
 * have exceeded it.  Those that remain get their exact test: nothing is cut off. */
#ifndef SIEVE_H
#define SIEVE_H

#include "core/random.h"
#include "graph/bands.h"

enum { BOUND_RANGE = 900 }; /* bounds stay between 2 to the minus and plus this */

/* The bound on the hazard, as  min(cap, 2^(lift + slope (reach - level' - log2 sin))). */
typedef struct {
	double slope, reach, lift, cap;
	bool certain; /* T = 0: each hazard is 0 or infinite, and no draws are needed */
	Random random;
	double budget; /* what is left of the present draw */
	double spare;  /* the next is made ahead, so that nothing waits for its logarithm */
} Sieve;

/* Members of a band from `start` on: upward, or by turns upward and downward. */
typedef struct {
	const Band *band;
	double theta, far;
	ptrdiff_t start, done, count;
	bool both_ways;
} Scan;

static inline float
level_of(double r, double fade)
{
	double level = (r + (fade > 1e-9 ? log1p(-fade) : -2 * fade)) / (2 * LN2);

	return (float)MAX(level - 1e-6 * (1 + fabs(level)), -1e4);
}

/* exp(d - r - r'), from the cosine law in a form that neither overflows nor cancels. */
static inline double
shortcut(double fade, double other_fade, double angle)
{
	double sine = sin(angle / 2), across = (1 - fade) * (1 - other_fade) * sine * sine;
	double sum = fade + other_fade, gap = fade - other_fade;

	return (sum + across + sqrt(gap * gap + across * (across + 2 * sum))) / 2;
}

/* The bound on the hazard at a level and an angle, with no call of log2 or exp2.
 *
 * A positive double is stored as exponent and mantissa, so its bits, read as an integer and
 * divided by 2^52, come to log2 of it plus EXPONENT_BIAS: exactly at powers of two, and a little
 * less between them.  The same reading backward gives 2^z, or a little more.  Both errors make
 * the bound larger, which is safe. */
static inline double
sieve_bound(const Sieve *sieve, double level, double angle)
{
	const double one = 0x1p52, bias = EXPONENT_BIAS + 1e-9; /* the 1e-9 outweighs rounding */
	double sine = sine_below(angle), bound;
	int64_t bits;

	memcpy(&bits, &sine, sizeof bits);

	double excess = (sieve->reach - level + bias) * one - (double)bits;
	double z = excess * sieve->slope + (sieve->lift + bias) * one;

	z = MAX(z, (EXPONENT_BIAS - BOUND_RANGE) * one);
	bits = (int64_t)MIN(z, (EXPONENT_BIAS + BOUND_RANGE) * one);
	memcpy(&bound, &bits, sizeof bound);
	return MIN(bound, sieve->cap);
}

static inline void
sieve_draw(Sieve *sieve)
{
	sieve->budget = sieve->spare;
	sieve->spare = sieve->certain ? 0.5 : -log(random_unit(&sieve->random));
}

static inline Sieve
sieve_of(double temperature, Random random)
{
	Sieve sieve = {.slope = 1 / MAX(temperature, 1e-200),
	               .cap = INFINITY,
	               .certain = temperature == 0,
	               .random = random};

	sieve_draw(&sieve);
	sieve_draw(&sieve);
	return sieve;
}

static inline const Member *
scan_member(const Scan *scan, ptrdiff_t i)
{
	ptrdiff_t size = (ptrdiff_t)scan->band->count;
	ptrdiff_t step = scan->both_ways ? (i >> 1) ^ -(i & 1) : i; /* 0, -1, 1, -2, ... */
	ptrdiff_t at = scan->start + step;

	return &scan->band->members[at + (at < 0 ? size : 0) - (at >= size ? size : 0)];
}

/* The angle to member i or to the one after it, whichever is less. */
static inline double
scan_angle(const Scan *scan, ptrdiff_t i)
{
	double angle = angle_between(scan->theta, scan_member(scan, i)->theta);
	double other =
		scan->both_ways ? angle_between(scan->theta, scan_member(scan, i + 1)->theta) : PI;

	return MIN(angle, other);
}

static inline Scan
scan_of(const Band *band, double theta, size_t place, size_t count, bool both_ways)
{
	Scan scan = {band, theta, 0, (ptrdiff_t)place, 0, (ptrdiff_t)count, both_ways};

	/* Past the opposite point members come closer again, but never closer than the last. */
	scan.far = scan_angle(&scan, MAX(scan.count - 1 - both_ways, 0));
	return scan;
}

/* The next member whose draw is below the bound, and that draw; NULL at the end.
 * The bound is renewed over stretches that grow, as ever less hazard is left to waste. */
static inline const Member *
scan_next(Scan *scan, Sieve *sieve, double *draw)
{
	while (scan->done < scan->count) {
		double angle = scan_angle(scan, scan->done);
		double hazard = sieve_bound(sieve, scan->band->level, MIN(angle, scan->far));
		ptrdiff_t left = scan->count - scan->done, stretch = MIN(left, 4 * scan->done + 4),
			  skipped = 0;
		double rest = hazard * (double)left;

		if (sieve->budget < hazard) {
			*draw = sieve->budget;
			sieve_draw(sieve);
			return scan_member(scan, scan->done++);
		}
		if (rest < 0.25) {
			if (sieve->budget >= rest) {
				sieve->budget -= rest;
				break;
			}
			stretch = left;
		} else if (sieve->budget >= hazard * (double)stretch) {
			sieve->budget -= hazard * (double)stretch;
			scan->done += stretch;
			continue;
		}
		skipped = (ptrdiff_t)(sieve->budget / hazard);
		skipped = MIN(skipped, stretch - 1);
		*draw = MAX(sieve->budget - hazard * (double)skipped, 1e-300);
		scan->done += skipped + 1;
		sieve_draw(sieve);
		return scan_member(scan, scan->done - 1);
	}
	return NULL;
}

#endif
