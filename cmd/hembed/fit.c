/* fit - the order of the passes.
 *
 * Both ways start with a layout and greedy passes, which give the most likely map.  That map fits
 * the noise too, so a temperature fitted to it comes out low.  The sampler's maps are as noisy as
 * the true one; so even for the most likely map, the temperature is taken from a few of those. */
#include "fit.h"

#include "core/job.h"

#include "degrees.h"
#include "heat.h"
#include "layout.h"
#include "prior.h"
#include "refine.h"
#include "sample.h"

/* Numbers of passes. */
enum { CLIMBS = 9, MELTING = 3, WARMING = 3, AVERAGED = 2, BURN_IN = 13, THINNING = 5 };
enum {
	FEWEST_CHAINS = 4,
	MOST_CHAINS = 16,
	DRAWS_A_CHAIN = 4,
	LARGE_NETWORK = 200000 /* has two */
};
enum { FEWEST_JUDGES = 120, MOST_JUDGES = 1000 };

#define MELTING_HEAT 1.3 /* times the temperature of the most likely map */
#define OVERSHOOT 4.0

/* Clustering falls with temperature, about in step; the likelihood soon corrects the guess. */
static double
first_temperature(const Subject *subject)
{
	if (subject->fixed_temperature > 0)
		return subject->fixed_temperature;
	return MIN(MAX(1 - subject->clustering, 0.3), 0.6);
}

/* The nodes by which the temperature is judged while it is still settling. */
static size_t
judges_for(const Map *map)
{
	return MIN(MAX((size_t)map->subject->linked / 3, FEWEST_JUDGES), MOST_JUDGES);
}

/* Each node's expected degree starts as its degree. */
static void
start_pulls(Map *map)
{
	float unit = (float)unit_pull(map, map->temperature);
	float *log_degree = allocate((size_t)map->graph->count, sizeof *log_degree);

	for (Node v = 0; v < map->graph->count; v++) {
		log_degree[v] = log2f((float)MAX(degree(map->graph, v), 1));
		map->places[v].pull = unit + log_degree[v];
	}
	for (int round = 0; round < 2; round++) {
		set_centre(map, centre_by_pulls(map));
		match_degrees(map, log_degree);
	}
	free(log_degree);
}

/* A chain moves single nodes and cannot mend a fault in their order, so its layout is thorough. */
static Map
climbed_map(const Subject *subject, uint64_t seed, bool for_chain)
{
	Map map = map_of(subject, seed, first_temperature(subject));
	double started = seconds_now();

	lay_out(&map, for_chain);
	start_pulls(&map);
	for (int pass = 0; pass < CLIMBS; pass++) {
		improve_places(&map,
		               pass > 0); /* the first angles are too rough to judge pulls by */
		if (pass < 3 || pass % 2 == 0)
			climb_temperature(&map, 1, judges_for(&map) / 2);
		set_centre(&map, centre_by_pulls(&map));
		if (!for_chain)
			progress("refining", started, (pass + 1.0) / CLIMBS);
	}
	return map;
}

/* The most likely map is too orderly, and loses its excess of order faster if it is overheated. */
static void
melt(Map *map, Prior of_degrees)
{
	set_prior(map, of_degrees);
	if (map->subject->fixed_temperature == 0)
		keep_degrees_at(map, MIN(MELTING_HEAT * map->temperature, HOTTEST));
	for (int pass = 0; pass < MELTING; pass++) {
		set_centre(map, centre_by_prior(map));
		draw_places(map, NULL);
	}
}

/* A pass of the sampler, with a long step in the temperature.  Places and temperature hold each
 * other back, the more so the fewer links there are to a node, and the step allows for that. */
static void
warm_up(Map *map)
{
	double links = MAX(map->graph->first[map->graph->count] / 2.0, 1);

	set_centre(map, centre_by_prior(map));
	draw_places(map, NULL);
	climb_temperature(map, 1 + OVERSHOOT * map->subject->linked / links, judges_for(map));
}

static double
unbiased_temperature(const Map *best)
{
	Map map = map_copy(best);
	double sum = 0;

	melt(&map, prior_of_degrees(map.subject, NULL));
	for (int pass = 0; pass < WARMING; pass++) {
		warm_up(&map);
		sum += pass >= WARMING - AVERAGED ? map.temperature : 0;
	}
	map_free(&map);
	return MIN(MAX(round(sum / AVERAGED * 1e4) / 1e4, COLDEST), HOTTEST);
}

/* A node without links goes beyond the rim, where it is expected to have a quarter of one. */
static void
place_isolated(Map *map)
{
	float pull = MIN((float)unit_pull(map, map->temperature) - 2, -map->centre);

	for (Node v = 0; v < map->graph->count; v++)
		if (!degree(map->graph, v))
			map->places[v] = place_at(map, map->places[v].angle, pull);
}

Map
most_likely_map(const Subject *subject, uint64_t seed)
{
	Map map = climbed_map(subject, seed, false);

	if (subject->fixed_temperature == 0)
		keep_degrees_at(&map, unbiased_temperature(&map));
	set_centre(&map, centre_by_pulls(&map));
	place_isolated(&map);
	return map;
}

typedef struct {
	const Subject *subject;
	uint64_t seed;
	Map *maps; /* draw i is from chain i modulo their number */
	size_t count, chains;
} Drawing;

static Map
finished_draw(const Map *state)
{
	Map draw = map_copy(state);

	set_centre(&draw, centre_by_prior(&draw));
	place_isolated(&draw);
	return draw;
}

/* The posterior has several modes, so each chain starts from a layout and a prior of its own.
 * After the burn-in, the batches and the centre no longer depend on where the chain goes. */
static void
run_chain(void *context, size_t chain, int worker)
{
	const Drawing *d = context;
	Random random = random_start(d->seed, FOR_CHAINS, chain);
	Map map = climbed_map(d->subject, random_bits(&random), true);

	(void)worker;
	melt(&map, prior_of_degrees(d->subject, &random));
	for (int pass = 0; pass < BURN_IN; pass++) {
		warm_up(&map);
		draw_prior(&map);
	}
	Batches batches = batches_of(&map);

	for (size_t i = chain; i < d->count; i += d->chains) {
		for (int pass = 0; pass < THINNING; pass++) {
			draw_places(&map, &batches);
			draw_temperature(&map);
			draw_prior(&map);
		}
		d->maps[i] = finished_draw(&map);
	}
	free(batches.nodes);
	map_free(&map);
}

Map *
draw_maps(const Subject *subject, uint64_t seed, size_t count)
{
	size_t chains = MIN(MAX(count / DRAWS_A_CHAIN, FEWEST_CHAINS), MOST_CHAINS);
	Drawing d = {subject, seed, allocate(count, sizeof(Map)), count,
	             MIN(count, subject->linked > LARGE_NETWORK ? 2 : chains)};
	double started = seconds_now();

	/* Threads go to the chains, unless there are many more of them; then each pass is
	 * shared. */
	if (2 * d.chains > (size_t)thread_count) {
		job_run(&(Job){
			.count = d.chains, .work = run_chain, .context = &d, .task = "drawing"});
		return d.maps;
	}
	for (size_t chain = 0; chain < d.chains; chain++) {
		run_chain(&d, chain, 0);
		progress("drawing", started, (double)(chain + 1) / (double)d.chains);
	}
	return d.maps;
}
