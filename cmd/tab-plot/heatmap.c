/* heatmap - a grid of means, each printed in its cell, on one colour scale for all panels. */
#include "core/number.h"

#include "chart.h"

enum { CELL_HEIGHT = 30, LEAST_SIDE = 150, LABEL_ROOM = 130 };

/* With enough digits to tell apart a fiftieth of the scale, and two at least. */
static Span
mean_label(double mean, const Scale *scale)
{
	static Text label;
	int places = (int)ceil(log10(50 / (scale->high - scale->low)));

	label.size = 0;
	if (isfinite(mean) && places <= 5 && fabs(mean) < 1e6)
		text_format(&label, "%.*f", MAX(places, 0), mean);
	else
		text_number(&label, mean, 3);
	return text_span(&label);
}

static double
widest_level(const Chart *chart, Factor factor)
{
	double width = 0;

	for (int32_t i = 0; i < level_count(chart, factor); i++)
		width = fmax(width, label_width(level_label(chart, factor, i)));
	return fmin(width, LABEL_ROOM);
}

static void
draw_cell(const Page *page, const Cell *cell, const Scale *scale, Corner size)
{
	Corner at = panel_corner(page, panel_of(page, cell));
	double mean = moments_mean(&cell->moments), share = scale_share(scale, mean);
	double x = at.x + cell->level[COLUMN] * size.x,
	       y = at.y + page->height - (cell->level[SERIES] + 1) * size.y;

	text_format(page->svg,
	            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"#%06x\" "
	            "stroke=\"#fff\"/><g fill=\"%s\">",
	            x, y, size.x, size.y, ramp_colour(share),
	            isfinite(share) && share < 0.55 ? "#fff" : "#000");
	svg_label(page->svg, x + size.x / 2, y + size.y / 2, ANCHOR_MIDDLE, INFINITY,
	          mean_label(mean, scale));
	text_put(page->svg, "</g>\n");
}

static void
label_levels(const Page *page, int panel, Corner size)
{
	const Chart *chart = page->chart;
	Corner at = panel_corner(page, panel);

	for (int32_t i = 0; i < level_count(chart, COLUMN); i++)
		svg_label(page->svg, at.x + (i + 0.5) * size.x, at.y + page->height + 11,
		          ANCHOR_MIDDLE, size.x - 4, level_label(chart, COLUMN, i));
	for (int32_t i = 0; i < level_count(chart, SERIES); i++)
		svg_label(page->svg, at.x - 5, at.y + page->height - (i + 0.5) * size.y, ANCHOR_END,
		          LABEL_ROOM, level_label(chart, SERIES, i));
	label_panel(page, panel, chart->factor[COLUMN].name, chart->factor[SERIES].name);
}

void
draw_heatmap(Text *svg, const Chart *chart)
{
	const Cell *end = chart->cells + chart->cell_count;
	double low = INFINITY, high = -INFINITY, across = level_count(chart, COLUMN),
	       down = level_count(chart, SERIES);

	for (const Cell *cell = chart->cells; cell < end; cell++) {
		double mean = moments_mean(&cell->moments);

		low = isfinite(mean) ? fmin(low, mean) : low;
		high = isfinite(mean) ? fmax(high, mean) : high;
	}
	if (low > high)
		fail("nothing to draw: %s has no finite means", chart->values);

	Scale scale = scale_of(low, high, false);
	Corner size = {fmax(widest_level(chart, COLUMN) + 8, (LEAST_SIDE + 50) / across),
	               fmax(CELL_HEIGHT, LEAST_SIDE / down)};
	Span name =
		level_count(chart, MEASURE) > 1 ? span_of("mean") : level_label(chart, MEASURE, 0);

	for (const Cell *cell = chart->cells; cell < end; cell++)
		size.x = fmax(size.x,
		              label_width(mean_label(moments_mean(&cell->moments), &scale)) + 12);

	Page page = {chart,
	             svg,
	             across * size.x,
	             down * size.y,
	             widest_level(chart, SERIES) + 10,
	             22,
	             fmax(BAR_WIDTH + 6 + scale_label_width(&scale), fmin(label_width(name), 120)) +
	                     10,
	             LEAST_SIDE};

	page_open(&page);
	for (int panel = 0; panel < page.panels; panel++)
		label_levels(&page, panel, size);
	for (const Cell *cell = chart->cells; cell < end; cell++)
		draw_cell(&page, cell, &scale, size);
	svg_colour_bar(svg, page.right, panel_corner(&page, 0).y + 22, fmin(page.height, 250) - 26,
	               &scale, name);
}
