/* net-edit - deterministic changes to networks, applied in the order given. */
#include "edit/stale.h"
#include "edit/steps.h"

#include "density.h"
#include "lengths.h"

enum { LARGEST, MIN_DEGREE, MIN_WEIGHT, DENSITY, MAX_DENSITY, SET_LENGTH, SET_SPACE, SET_TAG };

static List checked_list; /* each step reads its own argument; these only have it checked */
static int checked_choice;
static const Cli *cli;

static const Option options[] = {
	[LARGEST] = {"largest", 0, NULL, "keep the largest component"},
	[MIN_DEGREE] = {"min-degree", 0, "LIST", "keep the nodes of at least this degree",
                        .list = &checked_list, .most = MAX_NODES, .whole = true, .repeats = true},
	[MIN_WEIGHT] = {"min-weight", 0, "LIST", "keep the links of at least this weight",
                        .list = &checked_list, .least = -INFINITY, .most = INFINITY,
                        .repeats = true},
	[DENSITY] = {"density", 0, "LIST",
                     "keep the heaviest links, as many as this share of all pairs",
                     .list = &checked_list, .most = 1, .repeats = true},
	[MAX_DENSITY] = {"max-density", 0, "LIST", "the same, but let a sparser network pass",
                         .list = &checked_list, .most = 1, .repeats = true},
	[SET_LENGTH] = {"length", 0, RULE_NAMES, "give the links lengths",
                        .choice = &checked_choice, .repeats = true},
	[SET_SPACE] = {"space", 0, SPACE_NAMES, "read the coordinates in another space",
                       .choice = &checked_choice, .repeats = true},
	[SET_TAG] = {"tag", 0, "KEY=VALUE", "set a tag", .repeats = true},
	{0}};

static const Program program = {
	"net-edit", "[STREAM...]",
	"Change networks, step by step. Lists such as --density 0.1,0.2 sweep.", options};

static bool *
largest_nodes(const Network *net)
{
	Graph graph = graph_of(net);
	Node *label = graph_components(&graph), size,
	     best = largest_component(label, graph.count, &size);
	bool *kept = allocate(net->nodes.count, sizeof *kept);

	for (Node v = 0; v < graph.count; v++)
		kept[v] = label[v] == best;
	graph_free(&graph);
	free(label);
	return kept;
}

static bool *
nodes_of_degree(const Network *net, double least)
{
	uint32_t *degrees = network_degrees(net);
	bool *kept = allocate(net->nodes.count, sizeof *kept);

	for (size_t v = 0; v < net->nodes.count; v++)
		kept[v] = degrees[v] >= least;
	free(degrees);
	return kept;
}

static bool *
links_of_weight(const Network *net, double least)
{
	double *weights = weights_of(net);
	bool *kept = allocate(net->links.count, sizeof *kept);

	for (size_t i = 0; i < net->links.count; i++)
		kept[i] = weights[i] >= least;
	free(weights);
	return kept;
}

/* This run's steps are not yet in the history.  Lengths that a later step replaces do not count. */
static LengthSource
lengths_at(const Network *net, const Given *step)
{
	for (size_t i = cli->given_count; i-- > 0;) {
		const Given *last = &cli->given[i];

		if (last->option == &options[SET_LENGTH])
			return last > step ? NO_LENGTHS : source_of_rule(span_of(last->argument));
	}
	return length_source(net);
}

/* Keeps the marked nodes or links, and frees the marks. */
static void
keep(Network *net, const Given *step, bool *nodes, bool *links)
{
	Change change = change_by_keeping(net, nodes, links);

	settle_stale_from(net, lengths_at(net, step), change, step->option->name);
	if (change)
		network_keep(net, nodes, links);
	free(nodes);
	free(links);
}

static void
set_tag(Network *net, Span key, Span value)
{
	char *name = span_encoded(key), *encoded = span_encoded(value);

	tags_set(&net->tags, span_of(name), span_of(value.size ? encoded : "NA"));
	free(name);
	free(encoded);
	if (span_is(key, "space") || span_is(key, "zeta")) {
		space_check(net, false);
		settle_stale(net, NEW_SPACE, "space");
		refuse_pair_table(net);
	}
}

static void
apply(Network *net, Step *todo)
{
	const Given *step = todo->given;
	double value = todo->value;
	Span argument = span_of(step->argument ? step->argument : ""), key;
	double *lengths;

	if (step->option != &options[SET_TAG])
		refuse_pair_table(net);
	switch (step->option - options) {
	case LARGEST:
		keep(net, step, largest_nodes(net), NULL);
		break;
	case MIN_DEGREE:
		keep(net, step, nodes_of_degree(net, value), NULL);
		break;
	case MIN_WEIGHT:
		keep(net, step, NULL, links_of_weight(net, value));
		break;
	case DENSITY:
		keep(net, step, NULL, links_at_density(net, &todo->value, todo->may_fall_short));
		break;
	case MAX_DENSITY:
		keep(net, step, NULL, links_at_density(net, &value, true));
		break;
	case SET_LENGTH:
		lengths = lengths_by_rule(net, (Rule)span_place(argument, RULE_NAMES));
		table_set(&net->links, "length", lengths);
		free(lengths);
		break;
	case SET_SPACE:
		set_tag(net, span_of("space"),
		        word_at(SPACE_NAMES, span_place(argument, SPACE_NAMES)));
		break;
	default:
		key = span_cut(&argument, '=');
		set_tag(net, key, argument);
	}
}

int
main(int argc, char **argv)
{
	cli = cli_parse(argc, argv, &program);
	for (const Given *step = cli->given; step && step < cli->given + cli->given_count; step++)
		if (step->option == &options[SET_TAG] &&
		    (!strchr(step->argument, '=') || *step->argument == '='))
			fail_usage("--tag: expected KEY=VALUE, got \"%s\"",
			           shown(span_of(step->argument)));
	return run_steps(cli, &(Steps){apply, "", .reps = 1});
}
