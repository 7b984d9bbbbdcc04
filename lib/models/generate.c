/* generate - write every combination of parameters, so many times each.
 * Small networks are made side by side; a large one is shared among the threads. */
#include "models/generate.h"

#include "core/random.h"

enum { SMALL_NETWORK = 100000, MOST_CELLS = 1000000 };

typedef struct {
	const Cli *cli;
	const Generator *generator;
	Cell *cells;
	size_t reps, count;
	uint64_t seed;
} Run;

static void
write_network(void *context, size_t i, Output *out)
{
	const Run *run = context;
	const Cell *cell = &run->cells[i / run->reps];
	Network head = {.place = (long)i + 1, .announced = true};
	uint64_t seed = seed_for(run->seed, i);

	tags_copy(&head.tags, &cell->tags);
	tags_set_number(&head.tags, "rep", (double)(i % run->reps + 1));
	tags_set_number(&head.tags, "seed", (double)seed);
	stream_write_head(out, run->cli, &head);
	run->generator->write(cell->model, seed, out);
	text_put(&out->text, i + 1 < run->count ? "#more\n" : "");
	network_free(&head);
}

int
generate(Cli *cli, const Generator *generator)
{
	Run run = {cli, generator, NULL, (size_t)generator->reps,
	           .seed = cli_seed(cli, generator->seed)};
	size_t cells = 1, parameters = 0;
	double largest = 0, started = seconds_now();
	Output out;

	for (; generator->parameters[parameters]; parameters++)
		if ((cells *= generator->parameters[parameters]->count) > MOST_CELLS)
			fail_usage("the lists have more than %d combinations, which is the limit",
			           MOST_CELLS);
	run.cells = allocate(cells, sizeof *run.cells);
	for (size_t c = 0; c < cells; c++) { /* all are checked before anything is written */
		double values[MOST_PARAMETERS];

		for (size_t p = parameters, rest = c; p-- > 0;) {
			const List *list = generator->parameters[p];

			values[p] = list->value[rest % list->count];
			rest /= list->count;
		}
		generator->prepare(&run.cells[c], values);
		largest = MAX(largest, run.cells[c].size);
	}
	run.count = cells * run.reps;
	cli_output(&out, WRITES_STREAM);
	if (largest <= SMALL_NETWORK)
		output_pieces(&out, run.count, write_network, &run, "networks");
	for (size_t i = 0; largest > SMALL_NETWORK && i < run.count; i++) {
		write_network(&run, i, &out);
		output_flush(&out);
		progress("networks", started, (double)(i + 1) / (double)run.count);
	}
	stream_finish(&out);
	for (size_t c = 0; c < cells; c++) {
		tags_free(&run.cells[c].tags);
		free(run.cells[c].model);
	}
	free(run.cells);
	return 0;
}
