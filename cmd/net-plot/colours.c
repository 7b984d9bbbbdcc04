/* colours - colour nodes by a column: a palette for kinds, and a ramp for quantities. */
#include "core/number.h"
#include "tables/labels.h"

#include "plot.h"

enum { LEGEND_ROOM = 130, LISTED = 2 * PALETTE_SIZE };

static int
column_in(const Network *net, const char *name)
{
	char *encoded = span_encoded(span_of(name));
	int column = names_index(&net->nodes.columns, encoded);

	free(encoded);
	if (column < 0)
		fail_at(net->file, net->line, "--color: the nodes have no column named \"%s\"",
		        name);
	return column;
}

Colours
colours_of(const Network *nets, size_t count, const char *column)
{
	Colours c = {column};
	double low = INFINITY, high = -INFINITY, value;
	bool words = !column || strstr(column, "community");

	for (const Network *net = nets; column && net < nets + count; net++) {
		int place = column_in(net, column);

		for (size_t v = 0; v < net->nodes.count; v++) {
			Span cell = table_cell(&net->nodes, v, place);
			bool number = number_read(cell, &value);

			names_add(&c.kinds, cell);
			words |= !number && !span_is(cell, "NA");
			low = number && fabs(value) < 1e300 ? fmin(low, value) : low;
			high = number && fabs(value) < 1e300 ? fmax(high, value) : high;
		}
	}
	c.ramp = !words && c.kinds.count > PALETTE_SIZE && low <= high;
	if (c.ramp) { /* a quantity that spans decades, as kappa does, is shown by its logarithm */
		c.scale = scale_of(low, high, low > 0 && high > 300 * low);
		return c;
	}
	c.order = labels_in_order(&c.kinds);
	c.rank = allocate((size_t)c.kinds.count, sizeof *c.rank);
	for (int32_t i = 0; i < c.kinds.count; i++)
		c.rank[c.order[i]] = i;
	return c;
}

static unsigned
colour_of_cell(const Colours *c, Span cell)
{
	double value;

	if (c->ramp)
		return number_read(cell, &value) ? ramp_colour(scale_share(&c->scale, value))
		                                 : NO_COLOUR;
	return span_is(cell, "NA") ? NO_COLOUR
	                           : palette_colour((size_t)c->rank[names_find(&c->kinds, cell)]);
}

unsigned
colour_of(const Colours *c, const Network *net, Node v)
{
	if (!c->column)
		return 0x555555;
	return colour_of_cell(c, table_cell(&net->nodes, (size_t)v, column_in(net, c->column)));
}

double
legend_width(const Colours *c)
{
	return c->column ? LEGEND_ROOM + 10 : 0;
}

void
draw_legend(Text *svg, const Colours *c, double x, double y)
{
	if (!c->column)
		return;

	char *name = span_encoded(span_of(c->column));
	int32_t listed = c->kinds.count > LISTED ? PALETTE_SIZE : c->kinds.count;
	Text more = {0};

	if (c->ramp)
		svg_colour_bar(svg, x, y + 16, 200, &c->scale, span_of(name));
	else
		svg_label(svg, x, y, ANCHOR_START, LEGEND_ROOM, span_of(name));
	for (int32_t i = 0; !c->ramp && i < listed; i++) {
		Span kind = names_get(&c->kinds, c->order[i]);

		y += LINE_HEIGHT;
		text_format(svg, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"5\" fill=\"#%06x\"/>", x + 6,
		            y, colour_of_cell(c, kind));
		svg_label(svg, x + 18, y, ANCHOR_START, LEGEND_ROOM - 18, kind);
	}
	if (!c->ramp && c->kinds.count > PALETTE_SIZE) {
		text_format(&more, "%d in all;", c->kinds.count);
		svg_label(svg, x, y + LINE_HEIGHT, ANCHOR_START, LEGEND_ROOM, text_span(&more));
		svg_label(svg, x, y + 2 * LINE_HEIGHT, ANCHOR_START, LEGEND_ROOM,
		          span_of("colours repeat"));
	}
	text_free(&more);
	free(name);
}

void
colours_free(Colours *c)
{
	names_free(&c->kinds);
	free(c->order);
	free(c->rank);
}
