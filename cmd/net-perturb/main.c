/* net-perturb - random changes and null models, applied in the order given. */
#include <stdatomic.h>

#include "core/sort.h"
#include "edit/stale.h"
#include "edit/steps.h"
#include "graph/graph.h"
#include "graph/shuffle.h"

#include "link-set.h"
#include "redraw.h"
#include "rewire.h"
#include "spatial.h"

enum {
	DROP_LINKS,
	DROP_NODES,
	DROP_HUBS,
	REWIRE,
	REWIRE_SPATIAL,
	REDRAW,
	SHUFFLE_COORDS,
	SHUFFLE_WEIGHTS
};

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
	[REWIRE_SPATIAL] = {"rewire-spatial", 0, NULL,
                            "the same, also keeping the distribution of link distances"},
	[REDRAW] = {"redraw", 0, NULL, "draw all links anew from the model that hembed fitted",
                    .repeats = true},
	[SHUFFLE_COORDS] = {"shuffle-coords", 0, NULL,
                            "deal the coordinates out anew among the nodes"},
	[SHUFFLE_WEIGHTS] = {"shuffle-weights", 0, NULL,
                             "deal the weights out anew among the links"},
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

static void
drop(Network *net, ptrdiff_t what, double share, Random *random)
{
	size_t count = what == DROP_LINKS ? net->links.count : net->nodes.count;
	bool *kept = all_but(what == DROP_HUBS ? by_falling_degree(net) : shuffled(count, random),
	                     count, share);

	if (round(share * (double)count) > 0)
		settle_stale(net, what == DROP_LINKS ? FEWER_LINKS : FEWER_NODES,
		             options[what].name);
	network_keep(net, what == DROP_LINKS ? NULL : kept, what == DROP_LINKS ? kept : NULL);
	free(kept);
}

static void
shuffle_columns(Table *table, const char *columns, Random *random)
{
	uint32_t *order = shuffled(table->count, random);

	table_deal(table, columns, order);
	free(order);
}

static void
shuffle_weights(Network *net, Random *random)
{
	int column = names_index(&net->links.columns, "weight");
	bool differ = false;

	if (column < 0)
		fail_at(net->file, net->line,
		        "--shuffle-weights: the links have no weight column; net-import --weight "
		        "picks one");

	double *weights = table_numbers(&net->links, column);

	for (size_t i = 1; i < net->links.count; i++)
		differ |= key_from_number(weights[i]) != key_from_number(weights[0]);
	free(weights);
	if (!differ)
		fail_at(net->file, net->line,
		        "all links weigh the same, so --shuffle-weights would change nothing");
	settle_stale(net, NEW_WEIGHTS, options[SHUFFLE_WEIGHTS].name);
	shuffle_columns(&net->links,
	                length_source(net) == FROM_WEIGHTS ? "weight|length" : "weight", random);
}

/* The tag `rewired` is the share of the links that are not among those before. */
static void
tag_rewired(Network *net, LinkSet before, const char *step)
{
	static atomic_flag noted = ATOMIC_FLAG_INIT;
	size_t moved = 0;

	for (size_t i = 0; i < net->links.count; i++)
		moved += !link_set_has(before, net->ends[i].src, net->ends[i].dst);
	tags_set_number(&net->tags, "rewired", (double)moved / (double)net->links.count);
	if (2 * moved < net->links.count && !atomic_flag_test_and_set(&noted))
		note("%s:%ld: --%s moved only %zu of %zu links, so this null is much like the "
		     "network itself; the tag rewired has the share for each result",
		     net->file, net->line, step, moved, net->links.count);
}

static void
note_fitted_places(const Network *net)
{
	static atomic_flag noted = ATOMIC_FLAG_INIT;

	if (tags_get(&net->tags, "fit_for") && !atomic_flag_test_and_set(&noted))
		note("%s:%ld: the coordinates were fitted to the old links, and so favour them; "
		     "for a fair null, run hembed again on the result",
		     net->file, net->line);
}

static void
move_links(Network *net, ptrdiff_t what, Random *random)
{
	const char *step = options[what].name;
	Graph checked = graph_of(net); /* for repeated links */

	graph_free(&checked);
	if (!can_be_rewired(net))
		fail_at(net->file, net->line,
		        "no other network has the degrees of \"%s\", so --%s would change nothing. "
		        "If all pairs are linked, thin them first: net-edit --density D | "
		        "net-perturb --%s | net-edit --length RULE; or use --shuffle-weights",
		        shown_id(net), step, step);
	settle_stale(net, NEW_ENDS, step);
	note_fitted_places(net);

	LinkSet before = link_set_of(net->ends, net->links.count);

	if (what == REWIRE)
		rewire(net, random);
	else if (!rewire_spatial(net, random))
		fail_at(net->file, net->line,
		        "no swap was found that keeps the links' distances, so --rewire-spatial "
		        "would change nothing; --rewire keeps only the degrees");
	tag_rewired(net, before, step);
	free(before.keys);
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
apply(Network *net, Step *todo)
{
	const Given *step = todo->given;
	Random *random = todo->random;
	ptrdiff_t what = step->option - options;

	refuse_pair_table(net);
	tag_step(&net->tags, step->option->name);
	switch (what) {
	case REWIRE:
	case REWIRE_SPATIAL:
		move_links(net, what, random);
		break;
	case REDRAW:
		redraw(net, random);
		settle_stale(net, REDRAWN, step->option->name);
		break;
	case SHUFFLE_COORDS:
		settle_stale(net, NEW_PLACES, step->option->name);
		shuffle_columns(&net->nodes, space_types[space_check(net, true)].position, random);
		break;
	case SHUFFLE_WEIGHTS:
		shuffle_weights(net, random);
		break;
	default:
		drop(net, what, todo->value, random);
	}
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);

	if (!cli_has(cli, "drop-links|drop-nodes|drop-hubs|rewire|rewire-spatial|redraw|"
	                  "shuffle-coords|shuffle-weights"))
		fail_usage("say what to change: --drop-links, --drop-nodes, --drop-hubs, --rewire, "
		           "--rewire-spatial, --redraw, --shuffle-coords or --shuffle-weights");
	return run_steps(cli,
	                 &(Steps){apply, "reps|seed", true, (size_t)reps, cli_seed(cli, seed)});
}
