/* sieve - one step of every lane's scan; sieve.h has the method. */
#include "models/sieve.h"

#include "simd/functions.h"

enum { FEW_LANES = 2 };

/* Moves one lane on to its next hit or to its end.  The budget pays for a stretch of members at a
 * time; stretches grow, as ever less hazard is left to waste on a bound that is too high. */
static void
step_alone(Sieve *sieve, int lane)
{
	int32_t done = (int32_t)sieve->done.lane[lane], count = (int32_t)sieve->count.lane[lane];
	double budget = sieve->budget.lane[lane];

	while (done < count) {
		double angle = sieve_angle(sieve, lane, MIN(done, sieve->last[lane]));
		double bound = sieve_bound(sieve, lane, sieve->level.lane[lane],
		                           MIN(angle, sieve->far.lane[lane]));
		double hazard = MIN(bound, sieve->cap.lane[lane]);
		int32_t left = count - done,
			stretch = hazard * left < 0.25 ? left : MIN(left, 4 * done + 4);

		if (budget < hazard * stretch) {
			int32_t skipped =
				budget < hazard ? 0 : MIN((int32_t)(budget / hazard), stretch - 1);

			sieve->draw.lane[lane] = MAX(budget - hazard * skipped, 1e-300);
			sieve->found[lane] = sieve_place(sieve, lane, done + skipped);
			sieve->hits |= 1U << lane;
			done += skipped + 1;
			budget = sieve->spare.lane[lane];
			break;
		}
		budget -= hazard * stretch;
		done += stretch;
	}
	sieve->budget.lane[lane] = budget;
	sieve->done.lane[lane] = done;
	sieve->ended |= (unsigned)(done == count) << lane;
}

/* As sieve_angle, in every lane. */
static inline void
find_angles(const Sieve *sieve, Lanes *angles)
{
	int32_t next[LANES], after[LANES];
	Vec ones[PARTS], others[PARTS];

	for (int lane = 0; lane < LANES; lane++) {
		int32_t done = MIN((int32_t)sieve->done.lane[lane], sieve->last[lane]);

		next[lane] = sieve_place(sieve, lane, done);
		after[lane] = sieve_place(sieve, lane, done + sieve->both_ways[lane]);
	}
	for (int p = 0; p < PARTS; p++) {
		Vec one, other;

		for (int i = 0, lane = p * WIDTH; i < WIDTH; i++, lane++) {
			one[i] = sieve->members[lane][next[lane]].theta;
			other[i] = sieve->members[lane][after[lane]].theta;
		}
		ones[p] = one;
		others[p] = other;
	}
	for (int p = 0; p < PARTS; p++) {
		Vec one = magnitude(ones[p] - sieve->theta.part[p]),
		    other = magnitude(others[p] - sieve->theta.part[p]);

		angles->part[p] = lesser(lesser(one, other), 2 * PI - greater(one, other));
	}
}

/* As sieve_bound, to the last bit, and then capped. */
static inline Vec
bound_at(const Sieve *sieve, int part, Vec angle)
{
	const double bias = EXPONENT_BIAS + 1e-9;             /* the 1e-9 outweighs rounding */
	Vec sine = angle * (0.5 - angle * angle * (1. / 48)); /* as in sine_below */
	Vec excess = (sieve->reach.part[part] - sieve->level.part[part] + bias) -
	             (biased_exponent(sine) - 1 + mantissa(sine));
	Vec z = excess * sieve->slope + (sieve->lift + bias);

	z = lesser(greater(z, splat(EXPONENT_BIAS - BOUND_RANGE)),
	           splat(EXPONENT_BIAS + BOUND_RANGE));

	Vec whole = nearest_whole(z - 0.5);

	return lesser((z - (whole - 1)) * power_of_two(whole), sieve->cap.part[part]);
}

/* One stretch of step_alone, with no branch. */
static inline void
spend(Sieve *sieve, int part, Vec hazard)
{
	Vec done = sieve->done.part[part], left = sieve->count.part[part] - done;
	Vec stretch = choose(hazard * left < 0.25, left, lesser(left, 4 * done + 4));
	Vec budget = sieve->budget.part[part], cost = hazard * stretch;
	Vec paid_for = lesser(budget / hazard, stretch - 1), skipped = nearest_whole(paid_for);
	Bits hit = budget < cost;

	skipped -= only(skipped > paid_for, splat(1));
	sieve->draw.part[part] = greater(budget - hazard * skipped, splat(1e-300));
	sieve->budget.part[part] = choose(hit, sieve->spare.part[part], budget - cost);
	sieve->done.part[part] = done + choose(hit, skipped + 1, stretch);
	sieve->hits |= mask_of(hit) << part * WIDTH;
	sieve->ended |= mask_of(sieve->done.part[part] >= sieve->count.part[part]) << part * WIDTH;
}

static void
step_together(Sieve *sieve)
{
	Lanes angles, hazards;

	find_angles(sieve, &angles);
	for (int p = 0; p < PARTS; p++)
		hazards.part[p] = bound_at(sieve, p, lesser(angles.part[p], sieve->far.part[p]));
	for (int p = 0; p < PARTS; p++)
		spend(sieve, p, hazards.part[p]);
	sieve->ended &= sieve->busy;
	for (int lane = 0; lane < LANES; lane++)
		sieve->found[lane] = sieve_place(sieve, lane, (int32_t)sieve->done.lane[lane] - 1);
}

void
TUNED(sieve_step)(Sieve *sieve)
{
	sieve->hits = sieve->ended = 0;
	if (__builtin_popcount(sieve->busy) > FEW_LANES)
		step_together(sieve);
	else
		for (unsigned busy = sieve->busy; busy;)
			step_alone(sieve, take_lane(&busy));
	for (unsigned hits = sieve->certain ? 0 : sieve->hits; hits;) {
		int lane = take_lane(&hits);

		__builtin_prefetch(sieve_found(sieve, lane));
		sieve->spare.lane[lane] = sieve_draw(sieve, lane);
	}
}
