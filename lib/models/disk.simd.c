/* disk - the exact test of many pairs at once.
 * A pair's hazard is ln(1 + x^(-1/T)), so its draw E links it if x^(1/T) (exp(E) - 1) < 1. */
#include "models/disk.h"

#include "simd/functions.h"
#include "simd/logarithm.h"

_Static_assert(MOST_CANDIDATES <= MOST_LOGARITHMS * WIDTH, "too many for take_logarithms");

/* As `shortcut`. */
static inline Vec
shortcuts(Vec fade, Vec other_fade, Vec angle)
{
	Vec sine = sine_of(angle / 2), across = (1 - fade) * (1 - other_fade) * sine * sine;
	Vec sum = fade + other_fade, gap = fade - other_fade;

	return (sum + across + square_root(gap * gap + across * (across + 2 * sum))) / 2;
}

size_t
TUNED(disk_test)(const Disk *disk, const Candidates *pairs, int *linked)
{
	enum { MOST = MOST_CANDIDATES / WIDTH };
	Vec ratio[MOST], draw[MOST], margin[MOST] = {{0}};
	size_t parts = blocks(pairs->count, WIDTH), count = 0;
	double T = disk->temperature, hazard = T == INFINITY ? even_hazard(disk) : 0;

	/* Short loops, so that the processor can overlap their turns. */
	for (size_t p = 0; p < parts; p++) {
		Vec apart, fade, other_fade, radii, draws;

		for (size_t i = 0; i < WIDTH; i++) {
			size_t at = MIN(p * WIDTH + i, pairs->count - 1);
			const Member *self = pairs->self[at], *other = pairs->other[at];

			apart[i] = self->theta - other->theta;
			radii[i] = self->r + other->r;
			fade[i] = self->fade;
			other_fade[i] = other->fade;
			draws[i] = pairs->draw[at];
		}
		Vec angle = lesser(magnitude(apart), 2 * PI - magnitude(apart));

		ratio[p] = disk->circle ? angle * angle / 4 : shortcuts(fade, other_fade, angle);
		margin[p] = choose(ratio[p] > 0, (radii - disk->radius) / 2, splat(-INFINITY));
		draw[p] = draws;
	}
	take_logarithms(ratio, parts, 0.5);
	for (size_t p = 0; p < parts; p++)
		margin[p] = T == INFINITY ? draw[p] - hazard : margin[p] + ratio[p];
	if (T > 0 && T < INFINITY) {
		for (size_t p = 0; p < parts; p++)
			draw[p] = exp_less_one(draw[p]);
		take_logarithms(draw, parts, T);
		for (size_t p = 0; p < parts; p++)
			margin[p] += draw[p];
	}
	for (size_t i = 0; i < pairs->count; i++) {
		linked[count] = (int)i;
		count += margin[i / WIDTH][i % WIDTH] <= 0;
	}
	return count;
}
