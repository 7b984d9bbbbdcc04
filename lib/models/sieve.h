/* sieve - draw the links of a hyperbolic model without looking at every pair.
 *
 * With x = exp((d - R) / 2), every model here links a pair if a draw E from Exp(1) falls below
 * some hazard that is at most x^(-1/T).  Radii are in units of 1 / zeta, and
 *     log2 x >= level + level' + log2 sin(angle / 2) - R / (2 ln 2).
 * Nodes of like level form a band, sorted by angle, so going outward from any angle that bound
 * only falls.  One exponential draw is then spent across all the nodes whose own draws would
 * have exceeded it.  Those that remain get their exact test: nothing is cut off.
 *
 * Each step of a scan waits for the last, and which way it goes cannot be foreseen.  So a sieve
 * has a scan in each of its lanes, with random numbers of its own, and steps them all together. */
#ifndef SIEVE_H
#define SIEVE_H

#include "core/random.h"
#include "graph/bands.h"
#include "simd/lanes.h"

enum { BOUND_RANGE = 900 }; /* bounds stay between 2 to the minus and plus this */

/* The bound on the hazard is  min(cap, 2^(lift + slope (reach - level' - log2 sin))).
 * The caller may change `lift`, `reach` and `cap` between steps. */
typedef struct {
	Lanes reach, cap;
	Lanes theta, level; /* where the scan is seen from, and its band's level */
	Lanes done, count;  /* members behind it, and in all */
	Lanes far;          /* past the opposite point, the least angle */
	Lanes budget;       /* what is left of the present draw */
	Lanes spare;        /* the next is made ahead, so that nothing waits for its logarithm */
	Lanes draw;         /* of the member that was found */
	const Member *members[LANES];
	int32_t found[LANES], start[LANES], size[LANES], both_ways[LANES];
	int32_t last[LANES]; /* the last member, or going both ways the first of the last two */
	Random random[LANES];
	double slope, lift;
	bool certain;  /* T = 0: each hazard is 0 or infinite, and no draws are needed */
	unsigned busy; /* a bit for each lane that has a scan; so too below */
	unsigned hits,
		ended; /* the last step found a member whose draw is below the bound; left none */
} Sieve;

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

/* The bound on the hazard at a level and an angle, before its cap, with no call of log2 or exp2.
 *
 * A positive double is stored as exponent and mantissa, so its bits, read as an integer and
 * divided by 2^52, come to log2 of it plus EXPONENT_BIAS: exactly at powers of two, and a little
 * less between them.  The same reading backward gives 2^z, or a little more.  Both errors make
 * the bound larger, which is safe. */
static inline double
sieve_bound(const Sieve *sieve, int lane, double level, double angle)
{
	const double one = 0x1p52, bias = EXPONENT_BIAS + 1e-9; /* the 1e-9 outweighs rounding */
	double sine = sine_below(angle), bound;
	int64_t bits;

	memcpy(&bits, &sine, sizeof bits);

	double excess = (sieve->reach.lane[lane] - level + bias) * one - (double)bits;
	double z = excess * sieve->slope + (sieve->lift + bias) * one;

	z = MAX(z, (EXPONENT_BIAS - BOUND_RANGE) * one);
	bits = (int64_t)MIN(z, (EXPONENT_BIAS + BOUND_RANGE) * one);
	memcpy(&bound, &bits, sizeof bound);
	return bound;
}

/* Takes the lowest lane out of a set. */
static inline int
take_lane(unsigned *lanes)
{
	int lane = __builtin_ctz(*lanes);

	*lanes &= *lanes - 1;
	return lane;
}

/* Where in its band a scan's member i is: i steps on, or 0, -1, 1, -2, ... if it goes both ways. */
static inline int32_t
sieve_place(const Sieve *sieve, int lane, int32_t i)
{
	int32_t size = sieve->size[lane], by_turns = (i >> 1) ^ -(i & 1);
	int32_t at = sieve->start[lane] + (sieve->both_ways[lane] ? by_turns : i);

	return at + (at < 0 ? size : 0) - (at >= size ? size : 0);
}

/* The angle to member i or, going both ways, to the one after it if that is less. */
static inline double
sieve_angle(const Sieve *sieve, int lane, int32_t i)
{
	const Member *members = sieve->members[lane];
	double theta = sieve->theta.lane[lane];
	double one = angle_between(theta, members[sieve_place(sieve, lane, i)].theta);
	double other = angle_between(
		theta, members[sieve_place(sieve, lane, i + sieve->both_ways[lane])].theta);

	return MIN(one, other);
}

/* Starts a scan of `count` members of a band, from a place on. */
static inline void
sieve_scan(Sieve *sieve, int lane, const Band *band, double theta, size_t place, size_t count,
           bool both_ways)
{
	sieve->members[lane] = band->members;
	sieve->theta.lane[lane] = theta;
	sieve->level.lane[lane] = band->level;
	sieve->done.lane[lane] = 0;
	sieve->count.lane[lane] = (int32_t)count;
	sieve->start[lane] = (int32_t)place;
	sieve->size[lane] = (int32_t)band->count;
	sieve->both_ways[lane] = both_ways;
	sieve->busy |= 1U << lane;
	sieve->last[lane] = MAX((int32_t)count - 1 - both_ways, 0);
	/* Past the opposite point members come closer again, but never closer than the last.  Going
	 * both ways, the other side is closer still. */
	sieve->far.lane[lane] = both_ways ? PI : sieve_angle(sieve, lane, sieve->last[lane]);
}

/* An idle lane is still stepped, so it is left with a scan of nothing. */
static inline void
sieve_stop(Sieve *sieve, int lane)
{
	static const Member nobody;

	sieve_scan(sieve, lane, &(Band){&nobody, 1, 0}, 0, 0, 0, false);
	sieve->busy &= ~(1U << lane);
}

/* The C library's logarithm, to the last bit: in npso-gen each draw bears on all later ones. */
static inline double
sieve_draw(Sieve *sieve, int lane)
{
	return sieve->certain ? 0.5 : -log(random_unit(&sieve->random[lane]));
}

static inline void
sieve_seed(Sieve *sieve, int lane, Random random)
{
	sieve->random[lane] = random;
	sieve->budget.lane[lane] = sieve_draw(sieve, lane);
	sieve->spare.lane[lane] = sieve_draw(sieve, lane);
}

static inline void
sieve_open(Sieve *sieve, double temperature)
{
	*sieve = (Sieve){.slope = 1 / MAX(temperature, 1e-200), .certain = temperature == 0};
	for (int lane = 0; lane < LANES; lane++) {
		sieve->cap.lane[lane] = INFINITY;
		sieve_stop(sieve, lane);
	}
}

static inline const Member *
sieve_found(const Sieve *sieve, int lane)
{
	return &sieve->members[lane][sieve->found[lane]];
}

/* Moves each scan on, and sets `hits` and `ended`; a lane may be in both.
 * Each lane that ended must be given a new scan, or stopped, before the next step. */
void sieve_step_plain(Sieve *sieve);
void sieve_step_avx2(Sieve *sieve);

#endif
