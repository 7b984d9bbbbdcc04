/* net-plot - draw networks in their space, as SVG: a panel for each network and marked pair. */
#include "core/number.h"
#include "core/sort.h"
#include "draw/xml.h"
#include "stream/stream.h"
#include "tables/spelling.h"

#include "plot.h"

enum { LINKS_A_PATH = 200, PIECE_LINKS = 20 * LINKS_A_PATH };
enum { MOST_PANELS = 12, MOST_NAMED = 2000, SIDE = PANEL / 10, CAPTION = 22 };

static bool poincare;
static const char *colour_column, *group_column, *mark_column, *table_path, *title;
static double mark_below = 0.05;
static int plane;

static const Option options[] = {
	{"between", 0, "A B", "mark the paths from node A to node B; may be repeated", .two = true,
         .repeats = true},
	{"poincare", 0, NULL, "draw the Poincare disk, not the native one", .flag = &poincare},
	{"color", 0, "COL", "colour the nodes by this column (default: their community)",
         .text = &colour_column},
	{"groups", 0, "COL", "as --color, but numbers too are kinds, not quantities",
         .text = &group_column},
	{"mark", 0, "COL", "ring the nodes whose value in this column is below 0.05",
         .text = &mark_column},
	{"below", 0, "X", "another bound for --mark", .number = &mark_below, .least = -1e300,
         .most = 1e300},
	{"nodes", 0, "TABLE", "further columns for these: a table with a row for each node's name",
         .text = &table_path},
	{"view", 0, PLANE_NAMES, "the plane in which to draw x, y and z (default xy)",
         .choice = &plane},
	{"title", 0, "TEXT", "a title above the picture", .text = &title},
	{0}};

static const Program program = {"net-plot", "[STREAM...]", "Draw networks in their space, as SVG.",
                                options};

typedef struct {
	Output out;
	Network nets[MOST_PANELS + 1];
	size_t net_count, pair_count;
	const Given *pairs[MOST_PANELS];
	NodeTable joined;
	Colours colours;
} Picture;

static void
draw_paths(void *context, size_t item, Output *piece)
{
	const View *view = context;
	size_t end = MIN((item + 1) * PIECE_LINKS, view->net->links.count);

	for (size_t i = item * PIECE_LINKS; i < end; i++) {
		text_put(&piece->text, i % LINKS_A_PATH ? "" : "<path d=\"");
		trace_link(&piece->text, view, view->net->ends[i].src, view->net->ends[i].dst);
		text_put(&piece->text, (i + 1) % LINKS_A_PATH && i + 1 < end ? "" : "\"/>\n");
	}
}

/* The more links, the fainter.  They go in many paths, so that where they crowd they darken. */
static void
draw_links(Output *out, View *view)
{
	size_t count = view->net->links.count;
	double crowd = sqrt((double)count + 100);

	text_format(
		&out->text,
		"<g fill=\"none\" stroke=\"#456\" stroke-width=\"%.1f\" stroke-opacity=\"%.3f\">\n",
		3 + 70 / crowd, fmin(0.02 + 7 / crowd, 0.6));
	output_pieces(out, blocks(count, PIECE_LINKS), draw_paths, view, "drawing");
	text_put(&out->text, "</g>\n");
}

static long
node_radius(double size, uint32_t degree)
{
	return lround(size * (0.8 + 0.8 * log1p(degree)));
}

static void
draw_node(Picture *p, const View *view, Node v, long radius, unsigned colour)
{
	Text *svg = &p->out.text;
	Spot at = spot_of(view, v);
	bool named = view->net->nodes.count <= MOST_NAMED;

	text_format(svg, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\" fill=\"#%06x\"", lround(at.x),
	            lround(at.y), radius, colour);
	if (named) {
		text_put(svg, "><title>");
		xml_text(svg, names_get(&view->net->names, v), false);
	}
	text_put(svg, named ? "</title></circle>\n" : "/>\n");
	output_spill(&p->out);
}

/* Hubs come late and marked nodes last, and so lie on top. */
static void
draw_nodes(Picture *p, const View *view, double size)
{
	const Network *net = view->net;
	uint32_t *degrees = network_degrees(net),
		 *order = allocate(net->nodes.count, sizeof *order);
	Column colours =
		p->colours.column ? column_of(&p->joined, net, p->colours.column) : (Column){0};
	Column marks = mark_column ? column_of(&p->joined, net, mark_column) : (Column){0};

	size *= fmin(fmax(70 / pow((double)net->nodes.count + 1, 0.3), 4), 22);
	sort_by_rank(degrees, net->nodes.count, order);
	for (int ringed = 0; ringed <= (mark_column != NULL); ringed++) {
		/* The middle of a diverging scale is nearly white, and needs an outline. */
		text_format(&p->out.text, "<g stroke=\"%s\" stroke-width=\"%.0f\">\n",
		            ringed                       ? "#000"
		            : p->colours.scale.diverging ? "#888"
		                                         : "none",
		            ceil(size * (ringed ? 1.3 : 0.3)));
		for (size_t i = 0; i < net->nodes.count; i++) {
			Node v = (Node)order[i];

			if ((marks.net && column_number(&marks, v) < mark_below) == ringed)
				draw_node(p, view, v,
				          node_radius(size, degrees[v]) + lround(ringed * size),
				          colours.net
				                  ? colour_of(&p->colours, column_cell(&colours, v))
				                  : 0x555555);
		}
		text_put(&p->out.text, "</g>\n");
	}
	free(degrees);
	free(order);
}

static void
explain_marks(Text *svg, double x, double y)
{
	Text line = {0};

	text_format(svg,
	            "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"5\" fill=\"none\" stroke=\"#000\" "
	            "stroke-width=\"2\"/>",
	            x + 6, y);
	text_encode(&line, span_of(mark_column));
	text_put(&line, " < ");
	text_add(&line, number_label(mark_below));
	svg_label(svg, x + 18, y, ANCHOR_START, LEGEND_ROOM - 10, text_span(&line));
	text_free(&line);
}

/* The ends of a marked pair: the source is a ring and the destination a square. */
static void
draw_ends(Text *svg, const View *view, Link pair)
{
	Spot from = spot_of(view, pair.src), to = spot_of(view, pair.dst);

	text_format(svg,
	            "<g fill=\"none\" stroke=\"#000\" stroke-width=\"18\"><circle cx=\"%.0f\" "
	            "cy=\"%.0f\" r=\"85\"/>"
	            "<rect x=\"%.0f\" y=\"%.0f\" width=\"160\" height=\"160\"/></g>\n",
	            from.x, from.y, to.x - 80, to.y - 80);
}

/* Names the pair, and the tags by which this network differs from the others. */
static void
write_caption(Text *caption, const Picture *p, const Network *net, const Link *pair)
{
	for (int32_t i = 0; i < net->tags.keys.count; i++) {
		char *key = span_copy(names_get(&net->tags.keys, i));
		bool differs = false;

		for (const Network *other = p->nets; other < p->nets + p->net_count; other++)
			differs |= !tags_get(&other->tags, key) ||
			           strcmp(tags_get(&other->tags, key), net->tags.values[i]) != 0;
		if (differs && !span_is_word(span_of(key), "seed|perturb_seed|radius|alpha|mu") &&
		    !span_starts(span_of(key), "fit_"))
			text_format(caption, "%s%s = %s", caption->size ? ", " : "", key,
			            net->tags.values[i]);
		free(key);
	}
	if (pair) {
		text_put(caption, caption->size ? "; from " : "from ");
		text_add(caption, names_get(&net->names, pair->src));
		text_put(caption, " (ring) to ");
		text_add(caption, names_get(&net->names, pair->dst));
		text_put(caption, " (square)");
	}
}

static void
draw_panel(Picture *p, const Network *net, const Given *marked, double x, double y)
{
	View view = view_of(net, poincare, (Plane)plane);
	Link pair = marked ? network_between(net, span_of(marked->argument),
	                                     span_of(marked->second), net->file, net->line)
	                   : (Link){0};
	Text *svg = &p->out.text, caption = {0}, legend = {0};

	write_caption(&caption, p, net, marked ? &pair : NULL);
	svg_label(svg, x + SIDE / 2., y + CAPTION / 2., ANCHOR_MIDDLE, SIDE - 10,
	          text_span(&caption));
	text_format(svg, "<g transform=\"translate(%g %g) scale(0.1)\">\n", x, y + CAPTION);
	draw_frame(svg, &view);
	draw_links(&p->out, &view);
	draw_nodes(p, &view, marked ? 0.8 : 1);
	if (marked) {
		draw_routes(svg, &legend, &view, pair);
		draw_ends(svg, &view, pair);
	}
	text_format(svg, "</g>\n<g transform=\"translate(%g %g)\">%s</g>\n", x + 40,
	            y + CAPTION + SIDE + 6, text_string(&legend));
	text_free(&caption);
	text_free(&legend);
	space_free(&view.space);
}

static void
draw(Picture *p)
{
	size_t each = MAX(p->pair_count, 1), panels = p->net_count * each,
	       columns = panels == 4 ? 2 : MIN(panels, 3);
	double top = title ? 28 : 0,
	       height = CAPTION + SIDE + (p->pair_count ? ROUTE_LINES * LINE_HEIGHT + 8 : 0),
	       width = (double)columns * SIDE;

	svg_open(&p->out.text, width + (p->colours.column || mark_column ? LEGEND_ROOM + 14 : 0),
	         top + height * (double)blocks(panels, columns), title);
	for (size_t i = 0, row = 0; i < panels; row += ++i % columns == 0)
		draw_panel(p, &p->nets[i / each], p->pairs[i % each], (double)(i % columns) * SIDE,
		           top + (double)row * height);

	double y = draw_legend(&p->out.text, &p->colours, width + 4, top + CAPTION + 20);

	if (mark_column)
		explain_marks(&p->out.text, width + 4, y + 1.5 * LINE_HEIGHT);
	svg_close(&p->out.text);
}

/* Marked paths have colours of their own, so the nodes then stay grey unless asked. */
static const char *
usual_column(const Picture *p)
{
	static const char *const usual[] = {"fit_community", "community"};

	for (size_t i = 0; !p->pair_count && i < LENGTH(usual); i++) {
		size_t having = 0;

		while (having < p->net_count &&
		       names_index(&p->nets[having].nodes.columns, usual[i]) >= 0)
			having++;
		if (having == p->net_count)
			return usual[i];
	}
	return NULL;
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	Stream stream = stream_open(cli);
	static Picture p;

	cli_exclude(cli, "groups", "color");
	cli_require(cli, "below", "mark");
	colour_column = group_column ? group_column : colour_column;
	if (table_path && !colour_column && !mark_column)
		fail_usage("--nodes needs --color, --groups or --mark to name a column");
	for (const Given *given = cli->given; given && given < cli->given + cli->given_count;
	     given++) {
		if (given->second && p.pair_count == MOST_PANELS)
			fail_usage("--between: more than the limit of %d panels", MOST_PANELS);
		if (given->second)
			p.pairs[p.pair_count++] = given;
	}
	while (stream_read(&stream, &p.nets[p.net_count]))
		if (++p.net_count * MAX(p.pair_count, 1) > MOST_PANELS)
			fail("more than the limit of %d panels; give fewer networks", MOST_PANELS);
	if (table_path)
		p.joined =
			node_table_read(table_path, (const char *[]){colour_column, mark_column});
	for (size_t i = 0; table_path && i < p.net_count; i++)
		node_table_check(&p.joined, &p.nets[i]);
	for (size_t i = 0; mark_column && i < p.net_count; i++) {
		Column marks = column_of(&p.joined, &p.nets[i], mark_column);

		for (Node v = 0; v < p.nets[i].names.count; v++)
			column_number(&marks, v); /* refuses a word before anything is written */
	}
	p.colours =
		colours_of(p.nets, p.net_count, &p.joined,
	                   colour_column ? colour_column : usual_column(&p), group_column != NULL);
	cli_output(&p.out, WRITES_TEXT);
	draw(&p);
	output_close(&p.out);
	colours_free(&p.colours);
	return 0;
}
