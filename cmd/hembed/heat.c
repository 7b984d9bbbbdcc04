/* heat - try a ladder of sixteen temperatures, each a like factor above the last. */
#include "heat.h"

#include "simd/lanes.h"

#include "degrees.h"
#include "likelihood.h"

enum { MOST_JUDGES = 4000 }; /* more would tell the temperature better than the places allow */

#define CLIMBING_STEP 0.05

static double
within_range(double temperature)
{
	return MIN(MAX(temperature, COLDEST), HOTTEST);
}

static bool
is_fitted(const Map *map)
{
	return map->subject->fixed_temperature == 0 && map->subject->linked > 0;
}

/* The most likely is the top of a parabola through the best rung and those beside it. */
void
climb_temperature(Map *map, double factor, size_t judges)
{
	double ladder[TRIALS], score[TRIALS];
	int own = TRIALS / 2, best = own;

	if (!is_fitted(map))
		return;
	for (int t = 0; t < TRIALS; t++)
		ladder[t] = map->temperature * exp((t - own) * CLIMBING_STEP);
	weigh_temperatures(map, ladder, judges, score);
	for (int t = 0; t < TRIALS; t++)
		best = score[t] > score[best] ? t : best;

	const double *at = &score[best];
	double steps = best - own;

	if (best > 0 && best < TRIALS - 1 && 2 * at[0] > at[1] + at[-1])
		steps += (at[1] - at[-1]) / (2 * (2 * at[0] - at[1] - at[-1]));
	steps = MIN(MAX(factor * steps, -own), own);
	keep_degrees_at(map, within_range(map->temperature * exp(steps * CLIMBING_STEP)));
}

/* A Gibbs step.  The present temperature is on a random rung, so the ladder would be as likely from
 * any other, and the step leaves the posterior as it is.  The prior is flat. */
void
draw_temperature(Map *map)
{
	if (!is_fitted(map))
		return;

	Random random = random_start(map->seed, FOR_HEAT, map->passes);
	double share = MIN((double)MOST_JUDGES / map->subject->linked, 1);
	double links = share * map->graph->first[map->graph->count] / 2;
	double step = MIN(0.7 / sqrt(links), 0.2) * (0.5 + random_unit(&random));
	int own = (int)random_below(&random, TRIALS);
	double ladder[TRIALS], score[TRIALS];
	Trials rungs;

	for (int t = 0; t < TRIALS; t++)
		ladder[t] = map->temperature * exp((t - own) * step);
	weigh_temperatures(map, ladder, MOST_JUDGES, score);
	for (int t = 0; t < TRIALS; t++) /* a rung stands for a width in proportion to T */
		rungs.score[t] = ladder[t] == within_range(ladder[t])
		                         ? (float)(score[t] - score[own] + log2(ladder[t]))
		                         : -INFINITY;
	BEST(to_chances)(&rungs, NULL);
	set_temperature(map, within_range(ladder[draw_trial(&rungs, &random)]));
}
