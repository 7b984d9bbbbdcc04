/* list - report each pair's paths, one a row, at a cost that follows their number. */
#include "list.h"

#include "core/number.h"
#include "pairs/pairs.h"
#include "paths/search.h"
#include "reports/report.h"

enum { MOST_UNASKED = 1000000 };

typedef struct {
	const Network *net;
	const Graph *graph;
	Report *report;
	Search search; /* from the present pair's src */
	Node *trail;   /* from its dst back */
	Arc *tried;    /* at each step of the trail, the arc that leads on */
	bool *on_trail;
	Text row;
} Lister;

static Node exact_hops;
static double most_paths;
static long cut_pairs;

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
	const int32_t *tsp = l->search.tsp;
	PathCount shortest = l->search.paths[pair.dst];
	Node hops = exact_hops > 0 ? exact_hops : tsp[pair.dst], depth = 0;
	double found = 0;

	if (tsp[pair.dst] < 0 || hops >= graph->count)
		return;
	if (hops == tsp[pair.dst])
		check_count(l, pair, ldexp(shortest.value, shortest.scale));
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
		} else if (v != pair.src && !l->on_trail[v] && depth + 1 + tsp[v] <= hops) {
			l->on_trail[v] = true;
			l->tried[++depth] = graph->first[v] - 1;
		}
	}
	cut_pairs += found > most_paths;
}

static void
list_network(const Network *net, Report *report)
{
	size_t n = net->nodes.count;
	Pairs pairs;

	pairs_open(&pairs, net, has_lengths(net) ? NEED_LENGTHS : 0);

	Lister l = {net,
	            &pairs.graph,
	            report,
	            search_open(&pairs.graph),
	            allocate(n + 1, sizeof(Node)),
	            allocate(n, sizeof(Arc)),
	            allocate(n, sizeof(bool))};

	while (pairs_next(&pairs)) {
		for (const Link *pair = pairs.ends; pair < pairs.ends + pairs.count; pair++) {
			if (!l.search.reached || l.search.order[0] != pair->src)
				search_from(&l.search, pair->src);
			list_paths(&l, *pair);
		}
	}
	search_close(&l.search);
	pairs_close(&pairs);
	free(l.trail);
	free(l.tried);
	free(l.on_trail);
	text_free(&l.row);
}

void
list_all_paths(const Cli *cli, Node hops, double most)
{
	exact_hops = hops;
	most_paths = most;
	report_listing(cli, "src\tdst\thops\tlength\tpath", list_network);
	if (cut_pairs)
		note("%ld pairs have more paths than the %.0f listed", cut_pairs, most_paths);
}
