/* change - alter networks by a list of steps.  Holds a network and one changed copy. */
#include "change.h"

#include "number.h"
#include "survey.h"

enum { MOST_RESULTS = 1000000000, SMALL_NETWORK = 1000, SMALL_PIECE = 200000 };

typedef struct {
	const Cli *cli;
	const Changer *changer;
	List *values;   /* of each option given */
	size_t results; /* for each network */
} Run;

typedef struct {
	const Run *run;
	Network *net;
} Results;

void
refuse_pair_table(const Network *net)
{
	if (net->pair_columns.count)
		fail_at(net->file, net->line,
		        "the network has a pair table, which would go stale; run %s before the "
		        "pair filters",
		        program_name);
}

static Table
empty_like(const Table *table)
{
	Table like = {.file = table->file};

	for (int32_t c = 0; c < table->columns.count; c++)
		names_add(&like.columns, names_get(&table->columns, c));
	return like;
}

void
table_set(Table *table, const char *name, const double *values)
{
	Table changed = empty_like(table);
	int column = names_add(&changed.columns, span_of(name));

	for (size_t i = 0; i < table->count; i++) {
		Span row = table_row(table, i), old = {row.at + row.size, 0};

		if (column < table->columns.count)
			old = table_cell(table, i, column);
		text_add(&changed.text, (Span){row.at, (size_t)(old.at - row.at)});
		if (column == table->columns.count)
			text_char(&changed.text, '\t');
		text_exact(&changed.text, values[i]);
		text_add(&changed.text, span_after(row, (size_t)(old.at - row.at) + old.size));
		table_end_row(&changed);
	}
	changed.line = table->line;
	changed.gaps = table->gaps;
	changed.gap_count = table->gap_count;
	table->gaps = NULL;
	table_free(table);
	*table = changed;
}

/* A whole copy keeps its rows' line numbers; in a part they would mislead. */
static Network
part_of(const Network *net, const bool *nodes, const bool *links)
{
	Network part = {.place = net->place,
	                .file = net->file,
	                .line = net->line,
	                .nodes = empty_like(&net->nodes),
	                .links = empty_like(&net->links)};
	Node *number = allocate(net->nodes.count, sizeof *number);

	text_add(&part.commands, text_span(&net->commands));
	tags_copy(&part.tags, &net->tags);
	for (Node v = 0; v < net->names.count; v++) {
		number[v] =
			!nodes || nodes[v] ? names_add(&part.names, names_get(&net->names, v)) : -1;
		if (number[v] >= 0) {
			text_add(&part.nodes.text, table_row(&net->nodes, (size_t)v));
			table_end_row(&part.nodes);
		}
	}
	for (size_t i = 0; i < net->links.count; i++) {
		Link link = {number[net->ends[i].src], number[net->ends[i].dst]};

		if ((!links || links[i]) && link.src >= 0 && link.dst >= 0) {
			text_add(&part.links.text, table_row(&net->links, i));
			network_add_link(&part, link.src, link.dst);
		}
	}
	part.nodes.line = nodes || net->nodes.gap_count ? 0 : net->nodes.line;
	part.links.line = nodes || links || net->links.gap_count ? 0 : net->links.line;
	free(number);
	return part;
}

void
network_keep(Network *net, const bool *nodes, const bool *links)
{
	Network part = part_of(net, nodes, links);

	network_free(net);
	*net = part;
}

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

static void
apply_steps(const Run *run, Network *net, size_t result)
{
	const Changer *changer = run->changer;
	uint64_t seed = seed_for(changer->seed, (uint64_t)net->place - 1);
	Random random = random_start(seed, 'p', 0);
	size_t stride = run->results;

	for (size_t i = 0; i < run->cli->given_count; i++) {
		const Given *step = &run->cli->given[i];
		const List *list = &run->values[i];
		double value = list->count
		                       ? list->value[result / (stride /= list->count) % list->count]
		                       : 0;

		if (span_is_word(span_of(step->option->name), changer->not_steps))
			continue;
		changer->apply(net, step, value, &random);
		if (list->count)
			add_tag(&net->tags, step->option->name, value);
	}
	if (changer->random) {
		add_tag(&net->tags, "perturb_rep", (double)(result % changer->reps + 1));
		add_tag(&net->tags, "perturb_seed", (double)seed);
	}
}

static void
write_result(void *context, size_t result, Output *out)
{
	const Results *all = context;
	const Run *run = all->run;
	Network copy = run->results > 1 ? part_of(all->net, NULL, NULL) : (Network){0};
	Network *net = run->results > 1 ? &copy : all->net;
	Text header = {0};
	Span row;

	net->place = (all->net->place - 1) * (long)run->results + (long)result + 1;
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

	if (all.run->results > 1)
		refuse_pair_table(net);
	if (net->nodes.count + net->links.count <= SMALL_PIECE)
		output_pieces(out, all.run->results, write_result, &all, "networks");
	else
		for (size_t result = 0; result < all.run->results; result++)
			write_result(&all, result, out);
}

int
change_networks(const Cli *cli, const Changer *changer)
{
	Stream stream = stream_open(cli);
	Run run = {cli, changer, allocate(cli->given_count, sizeof(List)), changer->reps};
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
	survey_run(&(Survey){&stream, visit, &run, &out,
	                     .small = run.results > 1 ? 0 : SMALL_NETWORK});
	stream_finish(&out);
	for (size_t i = 0; i < cli->given_count; i++)
		free(run.values[i].value);
	free(run.values);
	return 0;
}
