/* likelihood - that of a whole map, summed node by node. */
#include "likelihood.h"

#include "core/job.h"

#include "field.h"

typedef struct {
	Field field;
	Probe *probes;
	double *sums; /* of each block */
	int detail;
} Total;

static void
total_block(void *context, size_t block, int worker)
{
	const Total *total = context;
	const Map *map = total->field.map;
	Probe *probe = &total->probes[worker];

	for (size_t i = block * BLOCK; i < MIN((block + 1) * BLOCK, (size_t)map->graph->count);
	     i++) {
		Entry entry = total->field.entries[i];

		probe_node(probe, entry.node);
		probe_around(probe, entry.place, 0, total->detail);

		Trials trials = trials_at(entry.place, map->temperature);

		probe_score(probe, &trials);
		total->sums[block] += trials.score[0];
	}
}

double
log_likelihood(const Map *map)
{
	size_t count = blocks((size_t)map->graph->count, BLOCK);
	Total total = {.sums = allocate(count, sizeof(double)),
	               .detail = map->graph->count <= 500 ? 10 : 1};
	double sum = 0;

	field_open(&total.field, map);
	total.probes = probes_for(&total.field);
	job_run(&(Job){
		.count = count, .work = total_block, .context = &total, .task = "likelihood"});
	for (size_t block = 0; block < count; block++)
		sum += total.sums[block];
	probes_free(total.probes);
	field_close(&total.field);
	free(total.sums);
	return MIN(sum * log(2) / 2, 0); /* each pair was seen from both ends */
}
