/* steps - alter networks by a list of steps.  Holds a network and one changed copy. */
#include "edit/steps.h"

#include <stdatomic.h>

#include "stream/loop.h"

enum { MOST_RESULTS = 1000000000, SMALL_NETWORK = 1000, SMALL_PIECE = 200000 };

typedef struct {
	const Cli *cli;
	const Steps *steps;
	List *values;   /* of each option given */
	size_t results; /* for each network */
	atomic_bool fell_short;
} Run;

typedef struct {
	Run *run;
	Network *net;
} Results;

/* The tag is the option's name with underscores, and a number behind it if that is taken. */
static void
add_tag(Tags *tags, const char *name, double value)
{
	Text key = {0};

	for (int tries = 1; tries == 1 || tags_get(tags, text_string(&key)); tries++) {
		key.size = 0;
		for (const char *c = name; *c; c++)
			text_char(&key, (char)(*c == '-' ? '_' : *c));
		if (tries > 1)
			text_format(&key, "_%d", tries);
	}
	tags_set_number(tags, text_string(&key), value);
	text_free(&key);
}

static bool
is_past_least(const List *list, double value)
{
	for (size_t i = 0; i < list->count; i++)
		if (list->value[i] < value)
			return true;
	return false;
}

static void
apply_steps(Run *run, Network *net, size_t result)
{
	const Steps *steps = run->steps;
	uint64_t seed = seed_for(steps->seed, (uint64_t)net->place - 1);
	Random random = random_start(seed, 'p', 0);
	size_t stride = run->results;
	bool is_first = (size_t)net->place <= run->results;

	for (size_t i = 0; i < run->cli->given_count; i++) {
		const Given *given = &run->cli->given[i];
		const List *list = &run->values[i];
		double value = 0;

		if (list->count) {
			stride /= list->count;
			value = list->value[result / stride % list->count];
		}
		if (span_is_word(span_of(given->option->name), steps->not_steps))
			continue;

		Step step = {given, &random, value, is_first && is_past_least(list, value)};

		steps->apply(net, &step);
		if (step.value != value)
			run->fell_short = true;
		if (list->count)
			add_tag(&net->tags, given->option->name, step.value);
	}
	if (steps->random) {
		add_tag(&net->tags, "perturb_rep", (double)(result % steps->reps + 1));
		add_tag(&net->tags, "perturb_seed", (double)seed);
	}
}

static void
write_result(void *context, size_t result, Output *out)
{
	const Results *all = context;
	Run *run = all->run;
	Network copy = run->results > 1 ? network_part(all->net, NULL, NULL) : (Network){0};
	Network *net = run->results > 1 ? &copy : all->net;
	Text header = {0};
	Span row;

	net->place = (all->net->place - 1) * (long)run->results + (long)result + 1;
	net->announced &= result == 0;
	apply_steps(run, net, result);
	names_write(&header, &net->pair_columns);
	stream_write(out, run->cli, net, header.size ? text_string(&header) + 1 : NULL);
	while (header.size && stream_pair_row(net->pair_rows, &row)) {
		text_add(&out->text, row);
		text_char(&out->text, '\n');
		output_spill(out);
	}
	text_free(&header);
	network_free(&copy);
}

static void
visit(void *context, Network *net, Output *out)
{
	Results all = {context, net};

	if (all.run->fell_short)
		fail_at(net->file, net->line,
		        "the first network cannot reach every value of the sweep, so "
		        "this one could not be compared with it; ask for less, or leave that one "
		        "out");
	if (all.run->results > 1)
		refuse_pair_table(net);
	if (net->nodes.count + net->links.count <= SMALL_PIECE)
		output_pieces(out, all.run->results, write_result, &all, "networks");
	else
		for (size_t result = 0; result < all.run->results; result++)
			write_result(&all, result, out);
}

int
run_steps(const Cli *cli, const Steps *steps)
{
	Stream stream = stream_open(cli);
	Run run = {cli, steps, allocate(cli->given_count, sizeof(List)), steps->reps};
	Output out;

	for (size_t i = 0; i < cli->given_count; i++) {
		if (cli->given[i].option->list)
			run.values[i] = cli_list(cli->given[i].option, cli->given[i].argument);
		if ((run.results *= MAX(run.values[i].count, 1)) > MOST_RESULTS)
			fail_usage("more than %d results for each network, which is the limit",
			           MOST_RESULTS);
	}
	cli_output(&out, WRITES_STREAM);
	/* Threads go to a network's results if it has several, and else to the networks. */
	loop_over_networks(&(NetworkLoop){&stream, visit, &run, &out,
	                                  .small = run.results > 1 ? 0 : SMALL_NETWORK});
	stream_finish(&out);
	if (run.fell_short)
		note("the network cannot reach every value of the sweep; where it falls short, it "
		     "is tagged with the value that it has");
	for (size_t i = 0; i < cli->given_count; i++)
		free(run.values[i].value);
	free(run.values);
	return 0;
}
