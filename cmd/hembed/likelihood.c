/* likelihood - that of a whole map, summed node by node. */
#include "likelihood.h"

#include "core/job.h"

#include "pass.h"

typedef struct {
	Field field;
	Probe *probes;
	Trials heats; /* only their coldness and lift */
	size_t stride, first, count;
	double (*sums)[TRIALS]; /* of each block */
} Total;

static void
total_block(void *context, size_t block, int worker)
{
	const Total *total = context;
	Probe *probe = &total->probes[worker];
	Random random = random_start(probe->map->seed, FOR_CELLS, probe->map->passes << 32 | block);

	probe->sampler = &random;

	for (size_t i = block * BLOCK; i < MIN((block + 1) * BLOCK, total->count); i++) {
		Entry entry = total->field.entries[total->first + i * total->stride];
		Trials trials = trials_at(probe->map, entry.place);

		memcpy(trials.coldness, total->heats.coldness, sizeof trials.coldness);
		memcpy(trials.lift, total->heats.lift, sizeof trials.lift);
		probe_node(probe, entry.node);
		probe_around(probe, entry.place.angle, entry.place.pull, 0);
		probe_score(probe, &trials);
		for (int t = 0; t < TRIALS; t++)
			total->sums[block][t] +=
				trials.score[t] / 2; /* a pair is seen from both ends */
	}
	probe->sampler = NULL;
}

void
weigh_temperatures(const Map *map, const double temperature[TRIALS], size_t most,
                   double score[TRIALS])
{
	size_t linked = (size_t)map->subject->linked;
	Total total = {.stride = linked > most ? blocks(linked, most) : 1};
	double unit = unit_pull(map, map->temperature);

	total.first = map->passes % total.stride;
	total.count = blocks(linked - total.first, total.stride);
	total.sums = allocate(blocks(total.count, BLOCK), sizeof *total.sums);
	for (int t = 0; t < TRIALS; t++) {
		total.heats.coldness[t] = (float)(1 / temperature[t]);
		total.heats.lift[t] = (float)(2 * (unit_pull(map, temperature[t]) - unit));
		score[t] = 0;
	}
	field_open(&total.field, map);
	total.probes = probes_for(&total.field, map);
	job_run(&(Job){
		.count = blocks(total.count, BLOCK), .work = total_block, .context = &total});
	for (size_t block = 0; block < blocks(total.count, BLOCK); block++)
		for (int t = 0; t < TRIALS; t++)
			score[t] += total.sums[block][t];
	probes_free(total.probes);
	field_close(&total.field);
	free(total.sums);
}

double
log_likelihood(const Map *map)
{
	double temperature[TRIALS], score[TRIALS];

	for (int t = 0; t < TRIALS; t++)
		temperature[t] = map->temperature;
	weigh_temperatures(map, temperature, SIZE_MAX, score);
	return MIN(score[0] * LN2, 0);
}
