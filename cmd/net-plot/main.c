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
static const char *colour_column, *title;

static const Option options[] = {
	{"between", 0, "A B", "mark the paths from node A to node B; may be repeated", .two = true,
         .repeats = true},
	{"poincare", 0, NULL, "draw the Poincare disk, not the native one", .flag = &poincare},
	{"color", 0, "COL", "colour the nodes by this column (default: their community)",
         .text = &colour_column},
	{"title", 0, "TEXT", "a title above the picture", .text = &title},
	{0}};

static const Program program = {"net-plot", "[STREAM...]", "Draw networks in their space, as SVG.",
                                options};

typedef struct {
	Output out;
	Network nets[MOST_PANELS + 1];
	size_t net_count, pair_count;
	const Given *pairs[MOST_PANELS];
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

/* Hubs come last, and so lie on top. */
static void
draw_nodes(Output *out, const View *view, const Colours *colours, double size)
{
	const Network *net = view->net;
	uint32_t *degrees = network_degrees(net),
		 *order = allocate(net->nodes.count, sizeof *order);
	Text *svg = &out->text;

	size *= fmin(fmax(70 / pow((double)net->nodes.count + 1, 0.3), 4), 22);
	sort_by_rank(degrees, net->nodes.count, order);
	for (size_t i = 0; i < net->nodes.count; i++) {
		Node v = (Node)order[i];
		Spot at = spot_of(view, v);

		text_format(svg, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\" fill=\"#%06x\"",
		            lround(at.x), lround(at.y),
		            lround(size * (0.8 + 0.8 * log1p(degrees[v]))),
		            colour_of(colours, net, v));
		if (net->nodes.count <= MOST_NAMED) {
			text_put(svg, "><title>");
			xml_text(svg, names_get(&net->names, v), false);
		}
		text_put(svg, net->nodes.count <= MOST_NAMED ? "</title></circle>\n" : "/>\n");
		output_spill(out);
	}
	free(degrees);
	free(order);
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
	View view = view_of(net, poincare);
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
	draw_nodes(&p->out, &view, &p->colours, marked ? 0.8 : 1);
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

	svg_open(&p->out.text, width + legend_width(&p->colours),
	         top + height * (double)blocks(panels, columns), title);
	for (size_t i = 0, row = 0; i < panels; row += ++i % columns == 0)
		draw_panel(p, &p->nets[i / each], p->pairs[i % each], (double)(i % columns) * SIDE,
		           top + (double)row * height);
	draw_legend(&p->out.text, &p->colours, width + 4, top + CAPTION + 20);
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
	p.colours =
		colours_of(p.nets, p.net_count, colour_column ? colour_column : usual_column(&p));
	cli_output(&p.out, WRITES_TEXT);
	draw(&p);
	output_close(&p.out);
	colours_free(&p.colours);
	return 0;
}
