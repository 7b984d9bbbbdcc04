/* page - lay panels out in a grid, and label them.
 * Panels differ by their facets and, in a heat map, by their measure. */
#include "chart.h"

enum { MOST_PANELS = 64, HEADING = 24, GAP = 22, AXIS_NAME = 22 };

/* The factors that make panels, the one that varies fastest last. */
static const Factor panel_factors[] = {FACET_DOWN, FACET_ACROSS, MEASURE};

static int
panels_by(const Page *page, Factor factor)
{
	return factor == MEASURE && page->chart->kind != HEATMAP ? 1
	                                                         : level_count(page->chart, factor);
}

static double
cell_width(const Page *page)
{
	return page->tick_room + page->width + GAP;
}

static double
cell_height(const Page *page)
{
	return (page->panels > 1 ? HEADING : 10) + page->height + page->tick_depth;
}

void
page_open(Page *page)
{
	const Chart *chart = page->chart;
	int down = panels_by(page, FACET_DOWN), across = panels_by(page, FACET_ACROSS),
	    measures = panels_by(page, MEASURE);

	page->panels = down * across * measures;
	if (page->panels > MOST_PANELS)
		fail("%d panels are more than the limit of %d", page->panels, MOST_PANELS);
	page->columns = measures > 1 ? measures
	                : across > 1 ? across
	                : down <= 3  ? down
	                             : (int)ceil(sqrt(down));
	page->top = chart->title ? 30 : 6;
	page->right = AXIS_NAME + page->columns * cell_width(page);

	double height =
		(double)blocks((size_t)page->panels, (size_t)page->columns) * cell_height(page) +
		AXIS_NAME;

	svg_open(page->svg, page->right + page->legend_width,
	         page->top + fmax(height, page->legend_height + 2 * HEADING), chart->title);
}

int
panel_of(const Page *page, const Cell *cell)
{
	int panel = 0;

	for (size_t i = 0; i < LENGTH(panel_factors); i++) {
		int count = panels_by(page, panel_factors[i]);

		panel = panel * count + cell->level[panel_factors[i]] % count;
	}
	return panel;
}

Corner
panel_corner(const Page *page, int panel)
{
	int row = panel / page->columns;

	return (Corner){AXIS_NAME + panel % page->columns * cell_width(page) + page->tick_room,
	                page->top + (row + 1) * cell_height(page) - page->tick_depth -
	                        page->height};
}

static void
put_plain(const Page *page, double x, double y, Anchor anchor, double room, const char *text)
{
	char *encoded = span_encoded(span_of(text));

	svg_label(page->svg, x, y, anchor, room, span_of(encoded));
	free(encoded);
}

void
label_panel(const Page *page, int panel, const char *x_name, const char *y_name)
{
	const Chart *chart = page->chart;
	Corner at = panel_corner(page, panel);
	Text heading = {0};
	int stride = page->panels;

	for (size_t i = 0; i < LENGTH(panel_factors); i++) {
		Factor f = panel_factors[i];

		stride /= panels_by(page, f);
		if (f == MEASURE ? panels_by(page, f) == 1 : !chart->factor[f].name)
			continue;
		text_put(&heading, heading.size ? ", " : "");

		Span label = level_label(chart, f, panel / stride % panels_by(page, f));

		if (f != MEASURE && !memchr(label.at, '=', label.size)) { /* m=2 says what it is */
			text_encode(&heading, span_of(chart->factor[f].name));
			text_put(&heading, " = ");
		}
		text_add(&heading, label);
	}
	svg_label(page->svg, at.x + page->width / 2, at.y - 10, ANCHOR_MIDDLE, page->width + GAP,
	          text_span(&heading));
	if (panel + page->columns >= page->panels)
		put_plain(page, at.x + page->width / 2, at.y + page->height + page->tick_depth + 8,
		          ANCHOR_MIDDLE, page->width + GAP,
		          chart->x_label ? chart->x_label : x_name);
	if (panel % page->columns == 0)
		put_plain(page, 12, at.y + page->height / 2, ANCHOR_UPRIGHT, page->height + GAP,
		          chart->y_label ? chart->y_label : y_name);
	text_free(&heading);
}

double
scale_label_width(const Scale *scale)
{
	double width = 0;

	for (int i = 0; i < scale->tick_count; i++)
		width = fmax(width, label_width(number_label(scale->ticks[i])));
	return width;
}

double
widest_level(const Chart *chart, Factor factor)
{
	double width = 0;

	for (int32_t i = 0; i < level_count(chart, factor); i++)
		width = fmax(width, label_width(level_label(chart, factor, i)));
	return fmin(width, LABEL_ROOM);
}
