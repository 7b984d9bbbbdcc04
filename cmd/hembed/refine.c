/* refine - raise the likelihood, a node at a time, and after each pass fit the temperature.
 *
 * A node tries places near its own and near the best of its neighbours', and then other hidden
 * degrees.  Nodes are taken in batches, all of a batch against the map as it stood before, so
 * threads can share a batch and cannot change the result. */
#include "refine.h"

#include "core/job.h"

#include "field.h"

enum { PASSES = 8, HEAT_SAMPLE = 2000 };

#define COLDEST 0.05
#define HOTTEST 0.95
#define HEAT_STEP (1. / 16) /* between trial temperatures, in powers of two */

typedef struct {
	Map *map;
	Field field;
	Probe *probes;
	uint64_t pass;
	double unit_pull; /* of a node of degree 1, as the degrees alone would have it */
	float usual_pull;
	const Node *nodes; /* the batch */
	size_t count;
	Place *proposed;
	Trials *heat; /* for each block of the batch: its score at other temperatures */
} Search;

/* By its links alone, the best place within reach of a neighbour and not near `place`.
 * False if that is clearly no better. */
static bool
find_elsewhere(const Probe *probe, Place *place, double spread, Random *random)
{
	Trials trials = trials_at(*place, probe->field->map->temperature);

	for (int i = 1; i < TRIALS; i++) {
		Place other = probe->links.at[random_below(random, probe->links.count)].place;
		double share = 2 * random_unit(random) - 1;

		trials.angle[i] = other.angle + (Turn)(int64_t)(reach(place->pull, other.pull) *
		                                                share * fabs(share));
		trials.score[i] = fabs((double)(int32_t)(trials.angle[i] - place->angle)) < spread
		                          ? -INFINITY
		                          : 0;
	}
	probe->weigh(&trials, &probe->links, LINKS_ALONE);
	trials.score[0] -= 1;

	int best = best_trial(&trials);

	place->angle = trials.angle[best];
	return best > 0;
}

/* The degree is evidence too.  Without it a leaf would sit on its neighbour and shrink for ever. */
static float
best_pull(const Search *s, const Probe *probe, Place place)
{
	Trials trials = trials_at(place, s->map->temperature);
	float expected = (float)(s->unit_pull + log2((double)probe->links.count));

	for (int i = 0; i < TRIALS; i++) {
		float step = (float)(i % 2 ? -i - 1 : i) / TRIALS;

		trials.pull[i] += step * fabsf(step) / 2;
		trials.score[i] = -(trials.pull[i] - expected) * (trials.pull[i] - expected);
	}
	probe_score(probe, &trials);
	return trials.pull[best_trial(&trials)];
}

static void
add_heat(const Probe *probe, Place place, Trials *sum)
{
	Trials trials = trials_at(place, probe->field->map->temperature);

	for (int i = 0; i < TRIALS; i++)
		trials.coldness[i] *= (float)exp2((TRIALS / 2. - i) * HEAT_STEP);
	probe_score(probe, &trials);
	for (int i = 0; i < TRIALS; i++)
		sum->score[i] += trials.score[i] - trials.score[TRIALS / 2];
}

static void
move_block(void *context, size_t block, int worker)
{
	const Search *s = context;
	Probe *probe = &s->probes[worker];

	s->heat[block] = (Trials){0};
	for (size_t i = block * BLOCK; i < MIN((block + 1) * BLOCK, s->count); i++) {
		Node v = s->nodes[i];
		Random random = random_start(s->map->seed, FOR_MOVES, s->pass << 32 | (uint64_t)v);
		Place here = s->map->places[v], there = here;
		double spread = 2 * reach(here.pull, s->usual_pull);

		probe_node(probe, v);

		float elsewhere = find_elsewhere(probe, &there, spread, &random)
		                          ? probe_climb(probe, &there, spread, &random)
		                          : -INFINITY;

		if (probe_climb(probe, &here, spread, &random) < elsewhere) {
			here = there;
		} else if (s->pass > 0) { /* the first angles are too rough to judge pulls by */
			here.pull = best_pull(s, probe, here);
			if (random_below(&random, (uint64_t)s->map->graph->count) < HEAT_SAMPLE)
				add_heat(probe, here, &s->heat[block]);
		}
		s->proposed[i] = here;
	}
}

/* By what factor the temperature should change: the top of a parabola through the best trials. */
static double
best_heat(const Trials *total)
{
	int best = best_trial(total);
	const float *at = &total->score[best];
	double steps = best - TRIALS / 2.;

	if (*at <= 0)
		return 1;
	if (best > 0 && best < TRIALS - 1)
		steps += (at[1] - at[-1]) / (2 * (2 * at[0] - at[1] - at[-1]));
	return exp2(steps * HEAT_STEP);
}

static double
pass(Search *s)
{
	const Map *map = s->map;
	Batches batches = deal_batches(&s->field, random_start(map->seed, FOR_BATCHES, s->pass));
	Trials total = {0};
	double pulls = 0;

	for (size_t i = 0; i < batches.start[BATCHES]; i++)
		pulls += map->places[batches.nodes[i]].pull;
	s->usual_pull = (float)(pulls / MAX((double)batches.start[BATCHES], 1));
	for (int b = 0; b < BATCHES; b++) {
		s->nodes = batches.nodes + batches.start[b];
		s->count = batches.start[b + 1] - batches.start[b];
		job_run(&(Job){.count = blocks(s->count, BLOCK), .work = move_block, .context = s});
		for (size_t i = 0; i < s->count; i++)
			map->places[s->nodes[i]] = s->proposed[i];
		field_update(&s->field, s->nodes, s->count);
		for (size_t block = 0; block < blocks(s->count, BLOCK); block++)
			for (int i = 0; i < TRIALS; i++)
				total.score[i] += s->heat[block].score[i];
	}
	free(batches.nodes);
	return best_heat(&total);
}

void
refine(Map *map, bool fit_temperature)
{
	size_t n = (size_t)map->graph->count;
	Search s = {.map = map,
	            .unit_pull = unit_pull(map),
	            .proposed = allocate(n, sizeof(Place)),
	            .heat = allocate_aligned(blocks(n, BLOCK), sizeof(Trials))};
	double started = seconds_now();

	for (Node v = 0; v < map->graph->count; v++)
		map->places[v].pull =
			(float)(s.unit_pull +
		                log2(degree(map->graph, v) ? degree(map->graph, v) : 0.25));
	field_open(&s.field, map);
	s.probes = probes_for(&s.field);
	for (; s.pass < PASSES; s.pass++) {
		double change = pass(&s);

		if (fit_temperature)
			map->temperature = MIN(MAX(map->temperature * change, COLDEST), HOTTEST);
		progress("refining", started, ((double)s.pass + 1) / PASSES);
	}
	probes_free(s.probes);
	field_close(&s.field);
	free(s.proposed);
	free(s.heat);
}
