/* heatmap - a grid of means, on one colour scale for all panels.
 * A small grid has each mean printed in its cell.  A large one is an image, with as many labels as
 * fit. */
#include "core/number.h"

#include "chart.h"

enum { CELL_HEIGHT = 30, LEAST_SIDE = 150, MOST_PRINTED = 32, IMAGE_SIDE = 800, LABEL_STEP = 14 };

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

/* From the top.  A chart's y axis rises, but a matrix is read downward. */
static int32_t
row_of(const Chart *chart, int32_t level)
{
	return chart->matrix ? level : level_count(chart, SERIES) - 1 - level;
}

static void
draw_cell(const Page *page, const Cell *cell, const Scale *scale, Corner size)
{
	Corner at = panel_corner(page, panel_of(page, cell));
	double mean = moments_mean(&cell->moments), share = scale_share(scale, mean);
	double x = at.x + cell->level[COLUMN] * size.x,
	       y = at.y + row_of(page->chart, cell->level[SERIES]) * size.y;
	bool dark = scale->diverging ? fabs(share - 0.5) > 0.38 : share < 0.55;

	text_format(page->svg,
	            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"#%06x\" "
	            "stroke=\"#fff\"/><g fill=\"%s\">",
	            x, y, size.x, size.y, ramp_colour(scale, share),
	            isfinite(share) && dark ? "#fff" : "#000");
	svg_label(page->svg, x + size.x / 2, y + size.y / 2, ANCHOR_MIDDLE, INFINITY,
	          mean_label(mean, scale));
	text_put(page->svg, "</g>\n");
}

static void
draw_image(const Page *page, int panel, const Scale *scale, size_t side)
{
	const Chart *chart = page->chart;
	Raster raster = {NULL, (size_t)level_count(chart, COLUMN),
	                 (size_t)level_count(chart, SERIES), side};

	raster.shades = allocate(raster.across * raster.down, 1);
	for (const Cell *cell = chart->cells; cell < chart->cells + chart->cell_count; cell++) {
		if (panel_of(page, cell) != panel)
			continue;

		double share = scale_share(scale, moments_mean(&cell->moments));

		raster.shades[(size_t)row_of(chart, cell->level[SERIES]) * raster.across +
		              (size_t)cell->level[COLUMN]] =
			(uint8_t)(isfinite(share) ? SHADE_LOWEST + lround(share * (SHADE_HIGHEST -
		                                                                   SHADE_LOWEST))
		                                  : SHADE_MISSING);
	}
	draw_raster(page->svg, panel_corner(page, panel), &raster, scale);
	free(raster.shades);
}

static void
label_levels(const Page *page, int panel, Corner size, bool printed)
{
	const Chart *chart = page->chart;
	const char *x_name = chart->factor[COLUMN].name, *y_name = chart->factor[SERIES].name;
	Corner at = panel_corner(page, panel);
	int32_t stride = (int32_t)round_step(ceil(LABEL_STEP / fmin(size.x, size.y)));

	for (int32_t i = 0; i < level_count(chart, COLUMN); i += stride) {
		double x = at.x + (i + 0.5) * size.x, y = at.y + page->height;

		svg_label(page->svg, x, y + (printed ? 11 : 5),
		          printed ? ANCHOR_MIDDLE : ANCHOR_HANGING, LABEL_ROOM,
		          level_label(chart, COLUMN, i));
		if (!printed)
			text_format(page->svg, "<path d=\"M%.1f %.1fv3\" stroke=\"#000\"/>", x, y);
	}
	for (int32_t i = 0; i < level_count(chart, SERIES); i += stride) {
		double y = at.y + (row_of(chart, i) + 0.5) * size.y;

		svg_label(page->svg, at.x - 5, y, ANCHOR_END, LABEL_ROOM,
		          level_label(chart, SERIES, i));
		if (!printed)
			text_format(page->svg, "<path d=\"M%.1f %.1fh-3\" stroke=\"#000\"/>", at.x,
			            y);
	}
	label_panel(page, panel, x_name ? x_name : "", y_name ? y_name : "");
}

/* Of a cell that has room for its mean, and for its label below. */
static Corner
printed_size(const Chart *chart, const Scale *scale)
{
	Corner size = {fmax(widest_level(chart, COLUMN) + 8,
	                    (LEAST_SIDE + 50.) / level_count(chart, COLUMN)),
	               fmax(CELL_HEIGHT, (double)LEAST_SIDE / level_count(chart, SERIES))};

	for (const Cell *cell = chart->cells; cell < chart->cells + chart->cell_count; cell++)
		size.x = fmax(size.x,
		              label_width(mean_label(moments_mean(&cell->moments), scale)) + 12);
	return size;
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

	Scale scale = colour_scale_of(low, high, false);
	bool printed = fmax(across, down) <= MOST_PRINTED;
	double side = fmax(floor(IMAGE_SIDE / fmax(across, down)), 1);
	Corner size = printed ? printed_size(chart, &scale) : (Corner){side, side};
	Span name =
		level_count(chart, MEASURE) > 1 ? span_of("mean") : level_label(chart, MEASURE, 0);
	Page page = {chart,
	             svg,
	             across * size.x,
	             down * size.y,
	             widest_level(chart, SERIES) + 10,
	             printed ? 22 : widest_level(chart, COLUMN) + 10,
	             fmax(BAR_WIDTH + 6 + scale_label_width(&scale), fmin(label_width(name), 120)) +
	                     10,
	             LEAST_SIDE};

	page_open(&page);
	for (int panel = 0; panel < page.panels; panel++) {
		label_levels(&page, panel, size, printed);
		if (!printed)
			draw_image(&page, panel, &scale, (size_t)side);
	}
	for (const Cell *cell = chart->cells; printed && cell < end; cell++)
		draw_cell(&page, cell, &scale, size);
	svg_colour_bar(svg, page.right, panel_corner(&page, 0).y + 22,
	               fmin(fmax(page.height, LEAST_SIDE), 250) - 26, &scale, name);
}
