/* refine - raise the likelihood, a node at a time.
 * A node tries places near its own and near the best of its neighbours', and then other pulls. */
#include "refine.h"

#include "degrees.h"
#include "pass.h"

enum { PULL_TRIALS = 4 };

typedef struct {
	bool pulls_too;
	float usual_pull;
	DegreeCurve curve;
} Climb;

/* By its links alone, the best place within reach of a neighbour and not near `place`.
 * False if that is clearly no better. */
static bool
find_elsewhere(const Probe *probe, Place *place, double spread, Random *random)
{
	Trials trials = trials_at(probe->map, *place);

	for (int i = 1; i < TRIALS; i++) {
		uint64_t bits =
			random_bits(random); /* half to pick the neighbour, and half the angle */
		Place other = probe->links.at[(bits >> 32) * probe->links.count >> 32].place;
		double share = (int32_t)bits * 0x1p-31;

		trials.angle[i] =
			turned(other.angle, reach(place->pull, other.pull) * share * fabs(share));
	}
	for (int i = 1; i < TRIALS; i++) {
		bool near = fabsf((float)(int32_t)(trials.angle[i] - place->angle)) < (float)spread;

		trials.score[i] = near ? -INFINITY : 0;
	}
	probe->weigh(&trials, &probe->links, LINKS_ALONE);
	trials.score[0] -= 1;

	int best = best_trial(&trials);

	place->angle = trials.angle[best];
	return best > 0;
}

/* The cost, in bits, of a pull other than the one that the node's degree suggests.  Without it, a
 * leaf would sit on its neighbour and shrink for ever. */
static float
straying(float pull, float expected)
{
	return (pull - expected) * (pull - expected) / 2;
}

/* The first trials vary the angle, and the last few the pull; the best of each kind is taken. */
static float
climb_both(const Climb *climb, Probe *probe, Place *place, double spread, Random *random)
{
	static const float steps[PULL_TRIALS] = {-1, -0.25F, 0.25F, 1};
	const Map *map = probe->map;
	Trials trials = trials_near(map, *place, spread, TRIALS - PULL_TRIALS, random);
	float size = exp2f(-1 - 2 * (float)random_unit(random)), best_pull = place->pull;
	float expected =
		MIN((float)pull_for(&climb->curve, log2f((float)probe->links.count)), map->centre);

	for (int i = 0; i < PULL_TRIALS; i++)
		trials.pull[TRIALS - 1 - i] = MIN(place->pull + size * steps[i], map->centre);
	probe_around(probe, place->angle, place->pull, spread);
	probe_score(probe, &trials);

	float most = trials.score[0] - straying(place->pull, expected);

	for (int i = TRIALS - PULL_TRIALS; i < TRIALS; i++) {
		float score = trials.score[i] - straying(trials.pull[i], expected);

		best_pull = score > most ? trials.pull[i] : best_pull;
		most = MAX(most, score);
		trials.score[i] = -INFINITY;
	}
	int best = best_trial(&trials);

	*place = place_at(map, trials.angle[best], best_pull);
	return trials.score[best];
}

static Place
improve_place(const void *context, Probe *probe, Random *random)
{
	const Climb *climb = context;
	Place here = probe->map->places[probe->node], there = here;
	double spread = 2 * reach(here.pull, climb->usual_pull);
	float elsewhere = find_elsewhere(probe, &there, spread, random)
	                          ? probe_climb(probe, &there, spread, random)
	                          : -INFINITY;

	float near = climb->pulls_too ? climb_both(climb, probe, &here, spread, random)
	                              : probe_climb(probe, &here, spread, random);

	return near < elsewhere ? there : here;
}

void
improve_places(Map *map, bool pulls_too)
{
	double pulls = 0;

	for (Node v = 0; v < map->graph->count; v++)
		pulls += degree(map->graph, v) ? map->places[v].pull : 0;
	run_pass(map, NULL, improve_place,
	         &(Climb){pulls_too, (float)(pulls / MAX(map->subject->linked, 1)),
	                  degree_curve(map)});
}
