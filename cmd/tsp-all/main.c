/* tsp-all - add shortest paths to each pair of nodes.
 *
 *     tsp     the fewest hops
 *     paths   how many paths have that many
 *     ptsp    the mean, over all those paths, of their links' summed lengths
 *     gsp     the least summed length of any path
 *
 * One search from a node answers all the pairs that it is in, and lists no path; paths/search.c
 * shows how.  --disjoint adds the most of those paths that share no link, and no inner node, which
 * flow.c finds.  Holds the network and one batch of rows. */
#include "pairs/filter.h"
#include "paths/pair-paths.h"

#include "disjoint.h"
#include "list.h"

static bool disjoint, list;
static double exact_hops, most_paths = INFINITY;

static const Option options[] = {
	{"disjoint", 0, NULL, "add link_disjoint and node_disjoint too", .flag = &disjoint},
	{"list", 0, NULL, "report every shortest path of each pair", .flag = &list},
	{"hops", 0, "L", "list the simple paths of exactly L hops instead", .number = &exact_hops,
         .least = 1, .most = MAX_NODES, .whole = true},
	{"max-paths", 0, "K", "list no more than K paths of a pair", .number = &most_paths,
         .least = 1, .most = 1e15, .whole = true},
	{0}};

static const Program program = {"tsp-all", "[STREAM...]",
                                "Add tsp, paths, ptsp and gsp to the pair table.", options};

static void
find_paths(Pairs *pairs)
{
	find_pair_paths(pairs, FIND_TSP | FIND_PTSP | FIND_GSP);
	if (!disjoint)
		return;

	PairPaths *found = pairs->work;

	if (!found->own)
		found->own = allocate_aligned(pairs->room, sizeof(Disjoint));
	count_disjoint(pairs, found->shortest, found->own);
}

/* In full while a double holds every digit; past a double's range, by its logarithm. */
static void
add_count(Text *cells, PathCount count)
{
	double value = count.scale ? ldexp(count.value, count.scale) : count.value;

	if (value < 1e9) {
		add_cell(cells, value);
		return;
	}
	text_char(cells, '\t');
	if (isfinite(value))
		text_number(cells, value, value <= 0x1p53 ? 16 : PAIR_DIGITS);
	else
		text_power_of_ten(cells, log10l(count.value) + count.scale * log10l(2),
		                  PAIR_DIGITS);
}

static void
add_paths(const Pairs *pairs, size_t row, Text *cells)
{
	const PairPaths *found = pairs->work;
	const Shortest *shortest = &found->shortest[row];

	add_cell(cells, shortest->tsp);
	add_count(cells, shortest->paths);
	add_cell(cells, shortest->ptsp);
	add_cell(cells, shortest->gsp);
	if (disjoint) {
		const Disjoint *counts = found->own;

		add_cell(cells, counts[row].by_links);
		add_cell(cells, counts[row].by_nodes);
	}
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	PairFilter filter = {.columns = "tsp|paths|ptsp|gsp",
	                     .needs = NEED_PATHS,
	                     .prepare = find_paths,
	                     .fill = add_paths};

	cli_require(cli, "hops|max-paths", "list");
	cli_exclude(cli, "disjoint", "list");
	if (disjoint)
		filter.columns = "tsp|paths|ptsp|gsp|link_disjoint|node_disjoint";
	if (!list)
		return filter_run(cli, &filter);
	list_all_paths(cli, (Node)exact_hops, most_paths);
	return 0;
}
