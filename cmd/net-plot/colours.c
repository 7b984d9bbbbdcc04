/* colours - colour nodes by a column: a palette for kinds, and a ramp for quantities. */
#include "core/number.h"
#include "tables/labels.h"

#include "plot.h"

enum { BAR_HEIGHT = 200, LISTED = 2 * PALETTE_SIZE };

Colours
colours_of(const Network *nets, size_t count, const NodeTable *joined, const char *column,
           bool as_groups)
{
	Colours c = {column};
	double low = INFINITY, high = -INFINITY, value;
	bool words = as_groups || !column || strstr(column, "community"), measured = false;

	for (const Network *net = nets; column && net < nets + count; net++) {
		Column cells = column_of(joined, net, column);

		for (Node v = 0; v < net->names.count; v++) {
			Span cell = column_cell(&cells, v);
			bool number = number_read(cell, &value);

			names_add(&c.kinds, cell);
			c.has_missing |= span_is(cell, "NA");
			measured |= number && value != floor(value);
			words |= !number && !span_is(cell, "NA");
			low = number && fabs(value) < 1e300 ? fmin(low, value) : low;
			high = number && fabs(value) < 1e300 ? fmax(high, value) : high;
		}
	}
	c.ramp = !words && (measured || low < 0 || c.kinds.count > PALETTE_SIZE) && low <= high;
	if (c.ramp) { /* a quantity that spans decades, as kappa does, is shown by its logarithm */
		c.scale = colour_scale_of(low, high, low > 0 && high > 300 * low);
		return c;
	}
	c.order = labels_in_order(&c.kinds);
	c.rank = allocate((size_t)c.kinds.count, sizeof *c.rank);
	for (int32_t i = 0; i < c.kinds.count; i++)
		c.rank[c.order[i]] = i;
	return c;
}

unsigned
colour_of(const Colours *c, Span cell)
{
	double value;

	if (c->ramp)
		return number_read(cell, &value)
		               ? ramp_colour(&c->scale, scale_share(&c->scale, value))
		               : NO_COLOUR;
	return span_is(cell, "NA") ? NO_COLOUR
	                           : palette_colour((size_t)c->rank[names_find(&c->kinds, cell)]);
}

static void
draw_kind(Text *svg, const Colours *c, double x, double y, Span kind)
{
	text_format(svg, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"5\" fill=\"#%06x\"/>", x + 6, y,
	            colour_of(c, kind));
	svg_label(svg, x + 18, y, ANCHOR_START, LEGEND_ROOM - 18, kind);
}

double
draw_legend(Text *svg, const Colours *c, double x, double y)
{
	if (!c->column)
		return y;

	char *name = span_encoded(span_of(c->column));
	int32_t listed = c->kinds.count > LISTED ? PALETTE_SIZE : c->kinds.count;
	Text more = {0};

	if (c->ramp) {
		svg_colour_bar(svg, x, y + 16, BAR_HEIGHT, &c->scale, span_of(name));
		y += 20 + BAR_HEIGHT;
	} else {
		svg_label(svg, x, y, ANCHOR_START, LEGEND_ROOM, span_of(name));
	}
	if (c->ramp && c->has_missing)
		draw_kind(svg, c, x, y += LINE_HEIGHT, span_of("NA"));
	for (int32_t i = 0; !c->ramp && i < listed; i++)
		draw_kind(svg, c, x, y += LINE_HEIGHT, names_get(&c->kinds, c->order[i]));
	if (!c->ramp && c->kinds.count > PALETTE_SIZE) {
		text_format(&more, "%d in all;", c->kinds.count);
		svg_label(svg, x, y += LINE_HEIGHT, ANCHOR_START, LEGEND_ROOM, text_span(&more));
		svg_label(svg, x, y += LINE_HEIGHT, ANCHOR_START, LEGEND_ROOM,
		          span_of("colours repeat"));
	}
	text_free(&more);
	free(name);
	return y;
}

void
colours_free(Colours *c)
{
	names_free(&c->kinds);
	free(c->order);
	free(c->rank);
}
