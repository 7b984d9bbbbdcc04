/* axes - panels that share an x and a y scale, the styles of the series in them, and the legend. */
#include "chart.h"

enum { MOST_DASHES = 3, LEGEND_ROOM = 190, SAMPLE_ROOM = 28 };

static const char *const dashes[MOST_DASHES] = {"none", "6 3", "2 2"};

/* Past the palette, dashes tell series apart, if there are lines and --dash does not need them. */
Axes
axes_of(Text *svg, const Chart *chart)
{
	bool alone = level_count(chart, FACET_DOWN) * level_count(chart, FACET_ACROSS) == 1;
	bool by_colour = chart->factor[DASH].name || chart->kind == SCATTER || chart->kind == BOX;
	int most = by_colour ? PALETTE_SIZE : MOST_DASHES * PALETTE_SIZE;
	Axes axes = {.page = {chart, svg, alone ? 420 : 250, alone ? 290 : 180, .tick_depth = 24},
	             .series = level_count(chart, MEASURE) * level_count(chart, SERIES)};

	if (axes.series > most)
		fail("%d series in a panel are more than the limit of %d; try --facet", axes.series,
		     most);
	if (level_count(chart, DASH) > MOST_DASHES)
		fail("--dash: %s has more than the limit of %d values", chart->factor[DASH].name,
		     MOST_DASHES);
	return axes;
}

Scale
padded_scale(double low, double high, bool logarithmic, double below, double above)
{
	if (logarithmic)
		return scale_of(low / pow(high / low, below), high * pow(high / low, above), true);
	return scale_of(low - (high - low) * below, high + (high - low) * above, false);
}

double
x_at(const Axes *axes, Corner corner, double value)
{
	return corner.x + axes->page.width * scale_share(&axes->x, value);
}

double
y_at(const Axes *axes, Corner corner, double value)
{
	return corner.y + axes->page.height * (1 - fmax(scale_share(&axes->y, value), 0));
}

static void
draw_axes(const Axes *axes, int panel)
{
	Text *svg = axes->page.svg;
	Corner at = panel_corner(&axes->page, panel);
	double bottom = at.y + axes->page.height, labelled = -INFINITY,
	       room = scale_label_width(&axes->x) + 6;

	for (int i = 0; i < axes->x.tick_count; i++) {
		double x = x_at(axes, at, axes->x.ticks[i]);

		text_format(svg,
		            "<path d=\"M%.1f %.1fV%.1f\" stroke=\"#eee\"/><path d=\"M%.1f %.1fv4\" "
		            "stroke=\"#000\"/>",
		            x, at.y, bottom, x, bottom);
		if (x - labelled >= room && x + room / 2 < at.x + axes->page.width + 24)
			svg_label(svg, labelled = x, bottom + 13, ANCHOR_MIDDLE, INFINITY,
			          number_label(axes->x.ticks[i]));
	}
	for (int i = 0; i < axes->y.tick_count; i++) {
		double y = y_at(axes, at, axes->y.ticks[i]);

		text_format(svg,
		            "<path d=\"M%.1f %.1fh%g\" stroke=\"#eee\"/><path d=\"M%.1f %.1fh-4\" "
		            "stroke=\"#000\"/>",
		            at.x, y, axes->page.width, at.x, y);
		svg_label(svg, at.x - 7, y, ANCHOR_END, INFINITY, number_label(axes->y.ticks[i]));
	}
	text_format(svg, "<path d=\"M%.1f %.1fV%.1fh%g\" fill=\"none\" stroke=\"#000\"/>\n", at.x,
	            at.y, bottom, axes->page.width);
}

static void
put_style(Text *svg, unsigned colour, int dash)
{
	text_format(svg,
	            "\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"1.7\" "
	            "stroke-linejoin=\"round\" stroke-dasharray=\"%s\"/>\n",
	            colour, dashes[dash]);
}

void
end_line(const Axes *axes, const Cell *cell)
{
	int series = series_of(axes->page.chart, cell);

	put_style(axes->page.svg, palette_colour((size_t)series),
	          series / PALETTE_SIZE + cell->level[DASH]);
}

/* Takes the text of a line of the legend, and draws it if the page is open.  Returns whether it
 * did, in which case the line's middle is at `y`. */
static bool
legend_line(Page *page, Text *line, double indent, double *y)
{
	if (!line->size)
		return false;
	*y = page->top + 24 + page->legend_height;
	page->legend_height += LINE_HEIGHT;
	page->legend_width = fmax(page->legend_width,
	                          indent + fmin(label_width(text_span(line)), LEGEND_ROOM) + 8);
	if (page->panels)
		svg_label(page->svg, page->right + indent, *y, ANCHOR_START, LEGEND_ROOM,
		          text_span(line));
	line->size = 0;
	return page->panels > 0;
}

static void
legend_remark(Page *page, const char *prefix, const char *text)
{
	Text line = {0};

	if (text) {
		text_put(&line, prefix);
		text_encode(&line, span_of(text));
	}
	legend_line(page, &line, 0, &(double){0});
	text_free(&line);
}

static void
draw_sample(const Page *page, double y, unsigned colour, int dash)
{
	if (page->chart->kind == SCATTER || page->chart->kind == BOX) {
		text_format(page->svg,
		            "<rect x=\"%.1f\" y=\"%.1f\" width=\"10\" height=\"10\" rx=\"5\" "
		            "fill=\"#%06x\"/>\n",
		            page->right + 8, y - 5, colour);
		return;
	}
	text_format(page->svg, "<path d=\"M%.1f %.1fh22", page->right, y);
	put_style(page->svg, colour, dash);
}

/* Only measures it, unless the page is open. */
static void
draw_legend(Axes *axes)
{
	Page *page = &axes->page;
	const Chart *chart = page->chart;
	const char *by = chart->factor[SERIES].name;
	Text line = {0};
	double y;

	page->legend_height = 0;
	legend_remark(page, "", by);
	for (int i = 0; i < axes->series; i++) {
		if (level_count(chart, MEASURE) > 1)
			text_add(&line,
			         level_label(chart, MEASURE, i / level_count(chart, SERIES)));
		text_put(&line, line.size && by ? ", " : "");
		if (by)
			text_add(&line, level_label(chart, SERIES, i % level_count(chart, SERIES)));
		if (legend_line(page, &line, SAMPLE_ROOM, &y))
			draw_sample(page, y, palette_colour((size_t)i), i / PALETTE_SIZE);
	}
	legend_remark(page, "", chart->factor[DASH].name);
	for (int i = 0; i < chart->factor[DASH].labels.count; i++) {
		text_add(&line, level_label(chart, DASH, i));
		if (legend_line(page, &line, SAMPLE_ROOM, &y))
			draw_sample(page, y, 0x555555, i);
	}
	legend_remark(page, "at peaks: ", chart->peak_name);
	legend_remark(page, "", axes->remark);
	text_free(&line);
}

void
axes_open(Axes *axes, const char *x_name, const char *y_name)
{
	axes->page.tick_room = scale_label_width(&axes->y) + 12;
	draw_legend(axes);
	page_open(&axes->page);
	for (int panel = 0; panel < axes->page.panels; panel++) {
		draw_axes(axes, panel);
		label_panel(&axes->page, panel, x_name, y_name);
	}
	draw_legend(axes);
}
