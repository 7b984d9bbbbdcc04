/* tsp-all - add shortest paths to each pair of nodes: their hops, number and mean length, and
 * the least length of any path.  Holds the network and one batch of rows.
 * With --list it reports the paths themselves, at a cost that follows their number. */
#include "number.h"
#include "pairs.h"

enum { MOST_UNASKED = 1000000 };

static bool list;
static double exact_hops, most_paths = INFINITY;

static const Option options[] = {
	{"list", 0, NULL, "report every shortest path of each pair", .flag = &list},
	{"hops", 0, "L", "list the simple paths of exactly L hops instead", .number = &exact_hops,
         .least = 1, .most = MAX_NODES, .whole = true},
	{"max-paths", 0, "K", "list no more than K paths of a pair", .number = &most_paths,
         .least = 1, .most = 1e15, .whole = true},
	{0}};

static const Program program = {"tsp-all", "[STREAM...]",
                                "Add tsp, paths, ptsp and gsp to the pair table.", options};

typedef struct {
	const Network *net;
	const Graph *graph;
	Report *report;
	Node source;   /* of the last search */
	Node *hops;    /* from there, or -1 */
	double *paths; /* shortest ones from there */
	Node *trail;   /* from the destination back */
	Arc *tried;    /* at each step of the trail, the arc that leads on */
	bool *on_trail;
	Text row;
} Lister;

static long cut_pairs;

static void
search(Lister *l, Node source)
{
	const Graph *graph = l->graph;
	Node *order = l->trail;

	memset(l->hops, -1, (size_t)graph->count * sizeof *l->hops);
	for (Node i = 0, count = graph_search(graph, l->source = source, order, l->hops); i < count;
	     i++) {
		Node v = order[i];

		l->paths[v] = v == source;
		for (Arc a = graph->first[v]; a < graph->first[v + 1]; a++)
			l->paths[v] +=
				l->hops[graph->to[a]] < l->hops[v] ? l->paths[graph->to[a]] : 0;
	}
}

static void
write_path(Lister *l, Link pair, Node hops)
{
	double length = l->graph->length ? 0 : NAN;

	for (Node i = 0; l->graph->length && i < hops; i++)
		length += l->graph->length[l->tried[i]];
	l->row.size = 0;
	text_char(&l->row, '\t');
	network_write_pair(&l->row, l->net, pair);
	text_result(&l->row, hops);
	text_result(&l->row, length);
	for (Node i = hops; i >= 0; i--) {
		text_char(&l->row, i == hops ? '\t' : ' ');
		text_add(&l->row, names_get(&l->net->names, l->trail[i]));
	}
	text_char(&l->row, '\n');
	report_add(l->report, l->net, text_span(&l->row));
}

static void
check_count(const Lister *l, Link pair, double count)
{
	if (count > MOST_UNASKED && most_paths == INFINITY)
		fail_at(l->net->file, l->net->line,
		        "more than %d paths join \"%s\" and \"%s\"; say how many to list with "
		        "--max-paths",
		        MOST_UNASKED, shown(names_get(&l->net->names, pair.src)),
		        shown(names_get(&l->net->names, pair.dst)));
}

/* Depth first from the destination, never to a node too far from the source to get back. */
static void
list_paths(Lister *l, Link pair)
{
	const Graph *graph = l->graph;
	Node hops = exact_hops > 0 ? (Node)exact_hops : l->hops[pair.dst], depth = 0;
	double found = 0;

	if (l->hops[pair.dst] < 0 || hops >= graph->count)
		return;
	if (hops == l->hops[pair.dst])
		check_count(l, pair, l->paths[pair.dst]);
	l->on_trail[l->trail[0] = pair.dst] = true;
	l->tried[0] = graph->first[pair.dst] - 1;
	while (depth >= 0) {
		if (++l->tried[depth] == graph->first[l->trail[depth] + 1] || found > most_paths) {
			l->on_trail[l->trail[depth--]] = false;
			continue;
		}
		Node v = l->trail[depth + 1] = graph->to[l->tried[depth]];

		if (v == pair.src && depth + 1 == hops && ++found <= most_paths) {
			check_count(l, pair, found);
			write_path(l, pair, hops);
		} else if (v != pair.src && !l->on_trail[v] && depth + 1 + l->hops[v] <= hops) {
			l->on_trail[v] = true;
			l->tried[++depth] = graph->first[v] - 1;
		}
	}
	cut_pairs += found > most_paths;
}

static void
list_network(Pairs *pairs, Report *report)
{
	const Network *net = pairs->net;
	size_t n = net->nodes.count;
	Lister l = {net,
	            &pairs->graph,
	            report,
	            -1,
	            allocate(n, sizeof(Node)),
	            allocate(n, sizeof(double)),
	            allocate(n + 1, sizeof(Node)),
	            allocate(n, sizeof(Arc)),
	            allocate(n, sizeof(bool))};

	if (has_lengths(net)) {
		pairs->space = space_of(net, false);
		graph_set_lengths(&pairs->graph, net, &pairs->space);
	}
	while (pairs_next(pairs)) {
		for (size_t i = 0; i < pairs->count; i++) {
			if (pairs->ends[i].src != l.source)
				search(&l, pairs->ends[i].src);
			list_paths(&l, pairs->ends[i]);
		}
	}
	free(l.hops);
	free(l.paths);
	free(l.trail);
	free(l.tried);
	free(l.on_trail);
	text_free(&l.row);
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);

	cli_require(cli, "hops|max-paths", "list");
	if (!list)
		return pairs_filter(cli, PATH_COLUMNS);
	pairs_report(cli, "src\tdst\thops\tlength\tpath", list_network);
	if (cut_pairs)
		note("%ld pairs have more paths than the %.0f listed", cut_pairs, most_paths);
	return 0;
}
