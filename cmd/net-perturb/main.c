/* net-perturb - random changes and null models, applied in the order given. */
#include "core/sort.h"
#include "edit/steps.h"
#include "graph/graph.h"
#include "graph/shuffle.h"

#include "redraw.h"
#include "rewire.h"

enum { DROP_LINKS, DROP_NODES, DROP_HUBS, REWIRE, REDRAW, SHUFFLE };

static List checked_list;
static double reps = 1, seed;

static const Option options[] = {
	[DROP_LINKS] = {"drop-links", 0, "LIST", "remove this share of the links, at random",
                        .list = &checked_list, .most = 1, .repeats = true},
	[DROP_NODES] = {"drop-nodes", 0, "LIST", "remove this share of the nodes, at random",
                        .list = &checked_list, .most = 1, .repeats = true},
	[DROP_HUBS] = {"drop-hubs", 0, "LIST",
                       "remove this share of the nodes, largest degree first",
                       .list = &checked_list, .most = 1, .repeats = true},
	[REWIRE] = {"rewire", 0, NULL, "randomise the links, keeping every degree"},
	[REDRAW] = {"redraw", 0, NULL, "draw all links anew from the model that hembed fitted",
                    .repeats = true},
	[SHUFFLE] = {"shuffle-coords", 0, NULL, "deal the coordinates out anew among the nodes"},
	REPS_OPTION(&reps, "results for each network and combination (default 1)"),
	SEED_OPTION(&seed, "seed (default: drawn at random)"),
	{0}};

static const Program program = {
	"net-perturb", "[STREAM...]",
	"Damage or randomise networks. Lists such as --drop-links 0,0.1 sweep.", options};

/* Marks all but the first share of an order, which it frees. */
static bool *
all_but(uint32_t *order, size_t count, double share)
{
	bool *kept = allocate(count, sizeof *kept);

	for (size_t i = (size_t)round(share * (double)count); i < count; i++)
		kept[order[i]] = true;
	free(order);
	return kept;
}

static uint32_t *
shuffled(size_t count, Random *random)
{
	return random_order((Random){random_bits(random)}, count, count);
}

static uint32_t *
by_falling_degree(const Network *net)
{
	uint32_t *rank = network_degrees(net);

	for (size_t v = 0; v < net->nodes.count; v++)
		rank[v] = ~rank[v];
	sort_by_rank(rank, net->nodes.count, rank);
	return rank;
}

/* Cells move as text, for a position need not be made of single numbers. */
static void
shuffle_coordinates(Network *net, Random *random)
{
	const char *position = space_types[space_check(net, true)].position;
	Table *nodes = &net->nodes, dealt = {0};
	uint32_t *order = shuffled(nodes->count, random);
	bool *moves = allocate((size_t)nodes->columns.count, sizeof *moves);

	for (int c = 0; c < nodes->columns.count; c++)
		names_add(&dealt.columns, names_get(&nodes->columns, c));
	for (Span rest = span_of(position); rest.at;) {
		int column = names_find(&nodes->columns, span_cut(&rest, '|'));

		if (column >= 0)
			moves[column] = true;
	}
	for (size_t v = 0; v < nodes->count; v++) {
		Span own = span_after(table_row(nodes, v), 1);
		Span other = span_after(table_row(nodes, order[v]), 1);

		for (int c = 0; c < nodes->columns.count; c++) {
			Span kept = span_cut(&own, '\t'), moved = span_cut(&other, '\t');

			text_char(&dealt.text, '\t');
			text_add(&dealt.text, moves[c] ? moved : kept);
		}
		table_end_row(&dealt);
	}
	dealt.file = nodes->file;
	table_free(nodes);
	*nodes = dealt;
	free(order);
	free(moves);
}

/* The tag `perturb` lists the steps taken, so that tables can be grouped by the kind of null. */
static void
tag_step(Tags *tags, const char *step)
{
	const char *earlier = tags_get(tags, "perturb");
	Text steps = {0};

	text_format(&steps, "%s%s%s", earlier ? earlier : "", earlier ? "+" : "", step);
	tags_set(tags, span_of("perturb"), span_of(text_string(&steps)));
	text_free(&steps);
}

static void
apply(Network *net, const Given *step, double share, Random *random)
{
	ptrdiff_t what = step->option - options;
	bool *kept = NULL;

	refuse_pair_table(net);
	tag_step(&net->tags, step->option->name);
	if (what == DROP_LINKS) {
		kept = all_but(shuffled(net->links.count, random), net->links.count, share);
		network_keep(net, NULL, kept);
	} else if (what == DROP_NODES || what == DROP_HUBS) {
		kept = all_but(what == DROP_HUBS ? by_falling_degree(net)
		                                 : shuffled(net->nodes.count, random),
		               net->nodes.count, share);
		network_keep(net, kept, NULL);
	} else if (what == REWIRE) {
		Graph checked = graph_of(net); /* for repeated links */

		graph_free(&checked);
		rewire(net, random);
	} else if (what == REDRAW) {
		redraw(net, random);
	} else {
		shuffle_coordinates(net, random);
	}
	free(kept);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);

	if (!cli_has(cli, "drop-links|drop-nodes|drop-hubs|rewire|redraw|shuffle-coords"))
		fail_usage("say what to change: --drop-links, --drop-nodes, --drop-hubs, --rewire, "
		           "--redraw or --shuffle-coords");
	return run_steps(cli,
	                 &(Steps){apply, "reps|seed", true, (size_t)reps, cli_seed(cli, seed)});
}
