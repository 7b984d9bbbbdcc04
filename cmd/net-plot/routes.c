/* routes - one pair's shortest paths, greedy route and geodesic.
 * Each is thinner than the one before, so that all show where they run together. */
#include "paths/multi-search.h"
#include "paths/router.h"

#include "plot.h"

typedef struct {
	Text *svg, *legend, caption;
	const View *view;
	const Graph *graph;
	const MultiSearch *search; /* lane 0 is from the pair's src, and lane 1 from its dst */
	Link pair;
	bool *on_path;
	int line;
} Drawing;

static const struct {
	unsigned colour;
	double width; /* in pixels */
	bool dashed;
} styles[ROUTE_LINES] = {{0x56B4E9, 7}, {0xE69F00, 4}, {0x000000, 1.4}, {0x009E73, 2.2, true}};

#define CROSS                                                                                      \
	"<path d=\"M%.1f %.1fm-%d-%dl%d %dm0-%dl-%d %d\" stroke=\"#D55E00\" "                      \
	"stroke-width=\"%g\"/>\n"

static void
draw_cross(Text *svg, Spot at, int half)
{
	text_format(svg, CROSS, at.x, at.y, half, half, 2 * half, 2 * half, 2 * half, 2 * half,
	            2 * half, half / 2.2);
}

static void
put_style(Text *svg, int line, double unit)
{
	text_format(
		svg,
		"\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\" stroke-linejoin=\"round\"",
		styles[line].colour, styles[line].width * unit);
	text_format(svg,
	            styles[line].dashed ? " stroke-dasharray=\"%g\"/>\n"
	                                : " stroke-linecap=\"round\"/>\n",
	            5 * unit);
}

/* Ends the path that was begun, and adds its caption to the legend. */
static void
finish_line(Drawing *d)
{
	double y = d->line * LINE_HEIGHT;

	put_style(d->svg, d->line, 10);
	text_format(d->legend, "<path d=\"M4 %gh24", y);
	put_style(d->legend, d->line++, 1);
	svg_label(d->legend, 40, y, ANCHOR_START, PANEL / 10. - 80, text_span(&d->caption));
	d->caption.size = 0;
}

static void
trace_hop(Drawing *d, Node u, Node v)
{
	trace_link(d->svg, d->view, u, v);
	d->on_path[u] = d->on_path[v] = true;
}

static void
draw_stops(const Drawing *d)
{
	for (Node v = 0; v < d->graph->count; v++)
		if (d->on_path[v])
			text_format(d->svg,
			            "<circle cx=\"%.0f\" cy=\"%.0f\" r=\"36\" fill=\"#fff\" "
			            "stroke=\"#000\" stroke-width=\"12\"/>\n",
			            spot_of(d->view, v).x, spot_of(d->view, v).y);
}

static double
value_at(const Drawing *d, const Lanes *rows, Node v, int lane)
{
	return rows[d->search->renumbered->place[v]].lane[lane];
}

static double
hops_at(const Drawing *d, Node v, size_t lane)
{
	return multi_search_tsp(d->search, d->search->renumbered->place[v], lane);
}

static void
draw_shortest(Drawing *d)
{
	const MultiSearch *s = d->search;
	double hops = hops_at(d, d->pair.dst, 0);
	PathCount paths = multi_search_count(s, s->renumbered->place[d->pair.dst], 0);
	double count = ldexp(paths.value, paths.scale);

	text_put(d->svg, "<path d=\"M0 0");
	for (Node u = 0; isfinite(hops) && u < d->graph->count; u++)
		for (Arc a = d->graph->first[u]; a < d->graph->first[u + 1]; a++)
			if (hops_at(d, u, 0) + 1 + hops_at(d, d->graph->to[a], 1) == hops)
				trace_hop(d, u, d->graph->to[a]);
	if (isfinite(count))
		text_format(&d->caption, "%.6g ", count);
	text_format(&d->caption, "topological shortest path%s", count == 1 ? "" : "s");
	if (isfinite(hops))
		text_format(&d->caption, ": hops %.0f, mean length %.4g", hops,
		            value_at(d, s->ptsp, d->pair.dst, 0));
	finish_line(d);
}

/* A search back along the links that lose nothing; links of length 0 would trap a plain walk. */
static void
draw_least(Drawing *d)
{
	const Graph *graph = d->graph;
	Node *queue = allocate((size_t)graph->count, sizeof *queue),
	     *next = allocate((size_t)graph->count, sizeof *next), end = 0;
	double least = value_at(d, d->search->gsp, d->pair.dst, 0);

	memset(next, -1, (size_t)graph->count * sizeof *next);
	next[queue[end++] = d->pair.dst] = d->pair.dst;
	for (Node i = 0; i < end && isfinite(least); i++)
		for (Arc a = graph->first[queue[i]]; a < graph->first[queue[i] + 1]; a++)
			if (next[graph->to[a]] < 0 &&
			    value_at(d, d->search->gsp, graph->to[a], 0) + graph->length[a] <=
			            value_at(d, d->search->gsp, queue[i], 0) + 1e-10 * least)
				next[queue[end++] = graph->to[a]] = queue[i];
	text_put(d->svg, "<path d=\"M0 0");
	for (Node v = d->pair.src; next[v] >= 0 && v != d->pair.dst; v = next[v])
		trace_hop(d, v, next[v]);
	text_format(&d->caption,
	            isfinite(least) ? "geometrical shortest path: length %.4g"
	                            : "geometrical shortest path: none",
	            least);
	finish_line(d);
	free(queue);
	free(next);
}

static void
draw_greedy(Drawing *d)
{
	Router router = router_of(d->graph, &d->view->space);
	Trail trail = {allocate((size_t)d->graph->count + 1, sizeof(Node))};
	Route route = router_walk(&router, d->pair.src, d->pair.dst, &trail);

	text_put(d->svg, "<path d=\"M0 0");
	for (Node i = 1; i < trail.count; i++)
		trace_hop(d, trail.node[i - 1], trail.node[i]);
	if (isfinite(route.hops))
		text_format(&d->caption, "greedy route: hops %.0f, length %.4g", route.hops,
		            route.length);
	else
		text_format(&d->caption, "greedy route: dropped at the cross, after hop %d",
		            trail.count - 1);
	finish_line(d);
	if (isinf(route.hops)) {
		draw_cross(d->svg, spot_of(d->view, trail.node[trail.count - 1]), 75);
		draw_cross(d->legend, (Spot){28, (d->line - 1) * LINE_HEIGHT}, 4);
	}
	free(trail.node);
	router_free(&router);
}

void
draw_routes(Text *svg, Text *legend, const View *view, Link pair)
{
	Graph graph = graph_of(view->net);
	MultiSearch *search = NULL;

	graph_set_lengths(&graph, view->net, &view->space);

	Renumbered renumbered = renumbered_of(&graph, &view->space);

	multi_search_run(&search, &renumbered, FIND_PTSP | FIND_TSP | FIND_GSP,
	                 (Node[]){renumbered.place[pair.src], renumbered.place[pair.dst]}, 2);

	Drawing d = {svg,    legend, {0},  view,
	             &graph, search, pair, allocate((size_t)graph.count, sizeof(bool))};

	draw_shortest(&d);
	draw_least(&d);
	draw_greedy(&d);
	text_put(svg, "<path d=\"");
	trace_geodesic(svg, view, pair.src, pair.dst);
	text_format(&d.caption, "geodesic: length %.4g",
	            space_distance(&view->space, pair.src, pair.dst));
	finish_line(&d);
	draw_stops(&d);
	free(d.on_path);
	text_free(&d.caption);
	multi_search_free(search);
	renumbered_free(&renumbered);
	graph_free(&graph);
}
