/* greedy-route - add the greedy route in each direction to each pair of nodes.
 *
 * A packet moves to the neighbour nearest its destination, and is dropped where it would turn back;
 * paths/greedy.h is that rule in code.  One pass; holds the network and one batch of rows. */
#include "pairs/filter.h"
#include "paths/pair-paths.h"
#include "reports/report.h"

#include "load.h"

static bool list, load;

static const Option options[] = {
	{"list", 0, NULL, "report each route, node by node", .flag = &list},
	{"load", 0, NULL, "count the packets that pass each node and link", .flag = &load},
	{0}};

static const Program program = {"greedy-route", "[STREAM...]",
                                "Add hops_ij, pgrp_ij, hops_ji and pgrp_ji to the pair table.",
                                options};

static void
find_routes(Pairs *pairs)
{
	find_pair_paths(pairs, FIND_ROUTES);
}

/* A route's projection, pgrp, is the summed length of its links. */
static void
add_routes(const Pairs *pairs, size_t row, Text *cells)
{
	const PairPaths *found = pairs->work;
	BothWays routes = found->routes[row];

	add_cell(cells, routes.there.hops);
	add_cell(cells, routes.there.length);
	add_cell(cells, routes.back.hops);
	add_cell(cells, routes.back.length);
}

static void
list_route(Text *rows, const Network *net, const Router *router, Link pair, Trail *trail)
{
	Route route = router_walk(router, pair.src, pair.dst, trail);

	text_char(rows, '\t');
	network_write_pair(rows, net, pair);
	text_result(rows, isfinite(route.hops));
	text_result(rows, route.hops);
	text_result(rows, route.length);
	for (Node i = 0; i < trail->count; i++) {
		text_char(rows, i ? ' ' : '\t');
		text_add(rows, names_get(&net->names, trail->node[i]));
	}
	text_char(rows, '\n');
}

static void
list_routes(const Network *net, Report *report)
{
	Trail trail = {allocate(net->nodes.count + 1, sizeof(Node))};
	Text rows = {0};
	Pairs pairs;

	pairs_open(&pairs, net, NEED_SPACE | NEED_LENGTHS);

	Router router = router_of(&pairs.graph, &pairs.space);

	while (pairs_next(&pairs)) {
		for (const Link *pair = pairs.ends; pair < pairs.ends + pairs.count; pair++) {
			rows.size = 0;
			list_route(&rows, net, &router, *pair, &trail);
			list_route(&rows, net, &router, (Link){pair->dst, pair->src}, &trail);
			report_add(report, net, text_span(&rows));
		}
	}
	router_free(&router);
	pairs_close(&pairs);
	text_free(&rows);
	free(trail.node);
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	PairFilter filter = {.columns = "hops_ij|pgrp_ij|hops_ji|pgrp_ji",
	                     .needs = NEED_SPACE | NEED_PATHS,
	                     .prepare = find_routes,
	                     .fill = add_routes};

	cli_exclude(cli, "list", "load");
	if (!list && !load)
		return filter_run(cli, &filter);
	if (list)
		report_listing(cli, "src\tdst\tdelivered\thops\tlength\tpath", list_routes);
	else
		write_loads(cli);
	return 0;
}
