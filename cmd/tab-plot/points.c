/* points - scatter plots with their least-squares lines, and boxes with their points.
 * On a logarithmic axis, lines and whiskers are those of the logarithms. */
#include "core/sort.h"

#include "chart.h"

enum { CROWD = 2000, LEAST_BOX_ROOM = 26, WIDEST_BOX = 60 };

#define WHISKER_REACH 1.5   /* times the height of the box, as Tukey has it */
#define GOLDEN 0.6180339887 /* its multiples, less their whole part, spread evenly */

/* Draws one cell's points.  Of a crowd it draws one to a pixel, which bounds the file's size. */
typedef struct {
	const Page *page;
	Corner corner;
	double radius;
	bool *taken; /* NULL unless there is a crowd */
} Pen;

static Pen
pen_down(const Page *page, const Cell *cell)
{
	double count = cell->moments.count;
	Pen pen = {page, panel_corner(page, panel_of(page, cell)),
	           count > CROWD ? 1.1
	           : count > 200 ? 1.8
	                         : 2.6};

	if (count > CROWD)
		pen.taken = allocate((size_t)((page->width + 1) * (page->height + 1)),
		                     sizeof *pen.taken);
	text_format(page->svg, "<g fill=\"#%06x\" fill-opacity=\"%g\">\n",
	            palette_colour((size_t)series_of(page->chart, cell)),
	            count > CROWD ? 0.3 : 0.6);
	return pen;
}

static void
draw_point(const Pen *pen, double x, double y)
{
	if (pen->taken) {
		size_t pixel = (size_t)(y - pen->corner.y) * (size_t)pen->page->width +
		               (size_t)(x - pen->corner.x);

		if (pen->taken[pixel])
			return;
		pen->taken[pixel] = true;
	}
	text_format(pen->page->svg, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%g\"/>\n", x, y,
	            pen->radius);
}

static void
pen_up(Pen *pen)
{
	text_put(pen->page->svg, "</g>\n");
	free(pen->taken);
}

/* A least-squares line is the same in any units, so it is fitted on the page, where sums are tame.
 * It spans its own points, and stops at the panel's edge. */
static void
draw_fit(const Axes *axes, const Cell *cell)
{
	Corner at = panel_corner(&axes->page, panel_of(&axes->page, cell)), mean = {0, 0};
	double left = INFINITY, right = -INFINITY, squares = 0, products = 0;

	for (size_t i = 0; i < (size_t)cell->moments.count; i++) {
		double x = x_at(axes, at, cell->dots[i].x), y = y_at(axes, at, cell->dots[i].y),
		       step = x - mean.x;

		mean.x += step / (double)(i + 1);
		mean.y += (y - mean.y) / (double)(i + 1);
		squares += step * (x - mean.x);
		products += step * (y - mean.y);
		left = fmin(left, x);
		right = fmax(right, x);
	}
	if (left == right) {
		note("no line fits points that all have the same %s", axes->page.chart->x_name);
		return;
	}
	double slope = products / squares;

	text_put(axes->page.svg, "<path d=\"");
	for (int end = 0; end < 2; end++) {
		double x = end ? right : left, y = mean.y + slope * (x - mean.x);
		double inside = fmin(fmax(y, at.y), at.y + axes->page.height);

		text_format(axes->page.svg, "%c%.1f %.1f", "ML"[end],
		            inside == y ? x : x + (inside - y) / slope, inside);
	}
	end_line(axes, cell);
}

void
draw_scatter(Text *svg, const Chart *chart)
{
	const Cell *end = chart->cells + chart->cell_count;
	Axes axes = axes_of(svg, chart);
	Dot low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};

	for (const Cell *cell = chart->cells; cell < end; cell++) {
		for (const Dot *dot = cell->dots; dot < cell->dots + (size_t)cell->moments.count;
		     dot++) {
			low = (Dot){fmin(low.x, dot->x), fmin(low.y, dot->y)};
			high = (Dot){fmax(high.x, dot->x), fmax(high.y, dot->y)};
		}
	}
	axes.x = padded_scale(low.x, high.x, chart->log_x, 0.04, 0.04);
	axes.y = padded_scale(low.y, high.y, chart->log_y, 0.04, 0.05);
	axes.remark = chart->fit ? "lines: least squares" : NULL;
	axes_open(&axes, chart->x_name, chart->values);
	for (const Cell *cell = chart->cells; cell < end; cell++) {
		Pen pen = pen_down(&axes.page, cell);

		for (const Dot *dot = cell->dots; dot < cell->dots + (size_t)cell->moments.count;
		     dot++)
			draw_point(&pen, x_at(&axes, pen.corner, dot->x),
			           y_at(&axes, pen.corner, dot->y));
		pen_up(&pen);
	}
	for (const Cell *cell = chart->cells; chart->fit && cell < end; cell++)
		draw_fit(&axes, cell);
}

/* How far down the page a quantile is, interpolated between sorted values as by R's default. */
static double
quantile_at(const Axes *axes, Corner at, const Cell *cell, double share)
{
	double place = share * (cell->moments.count - 1),
	       below = y_at(axes, at, key_to_number(cell->keys[(size_t)place])),
	       above = y_at(axes, at, key_to_number(cell->keys[(size_t)ceil(place)]));

	return below + (above - below) * (place - floor(place));
}

static void
draw_box(const Axes *axes, const Cell *cell, double middle, double width)
{
	Pen pen = pen_down(&axes->page, cell);
	double x = pen.corner.x + middle, bottom = quantile_at(axes, pen.corner, cell, 0.25),
	       top = quantile_at(axes, pen.corner, cell, 0.75), lowest = bottom, highest = top;
	double reach =
		WHISKER_REACH * (bottom - top) + 1e-9; /* a value on the fence is within it */

	for (size_t i = 0; i < (size_t)cell->moments.count; i++) {
		double y = y_at(axes, pen.corner, key_to_number(cell->keys[i]));

		draw_point(&pen, x + 0.7 * width * remainder((double)i * GOLDEN, 1), y);
		lowest = y <= bottom + reach ? fmax(lowest, y) : lowest;
		highest = y >= top - reach ? fmin(highest, y) : highest;
	}
	pen_up(&pen);
	text_format(axes->page.svg,
	            "<g fill=\"none\" stroke=\"#222\"><path d=\"M%.1f %.1fV%.1fM%.1f %.1fV%.1f\"/>"
	            "<path d=\"M%.1f %.1fh%.1fV%.1fh%.1fz\"/><path d=\"M%.1f %.1fh%.1f\" "
	            "stroke-width=\"2.4\"/></g>\n",
	            x, lowest, bottom, x, top, highest, x - width / 2, bottom, width, top, -width,
	            x - width / 2, quantile_at(axes, pen.corner, cell, 0.5), width);
}

/* Each label of the x axis has a slot, in which the series stand side by side. */
void
draw_boxes(Text *svg, const Chart *chart)
{
	const Cell *end = chart->cells + chart->cell_count;
	const char *x_name = chart->factor[COLUMN].name;
	Axes axes = axes_of(svg, chart);
	/* Without -x, what tells the boxes apart is written under each, if one factor does. */
	Factor named = x_name                                                           ? COLUMN
	               : chart->factor[SERIES].name && level_count(chart, MEASURE) == 1 ? SERIES
	                                                                                : MEASURE;
	int slots = level_count(chart, named), each = x_name ? axes.series : axes.series / slots;
	double low = INFINITY, high = -INFINITY;

	for (const Cell *cell = chart->cells; cell < end; cell++) {
		sort_keys(cell->keys, (size_t)cell->moments.count);
		low = fmin(low, key_to_number(cell->keys[0]));
		high = fmax(high, key_to_number(cell->keys[(size_t)cell->moments.count - 1]));
	}
	axes.y = padded_scale(low, high, chart->log_y, 0.04, 0.05);
	axes.page.width = fmax(axes.page.width, slots * each * LEAST_BOX_ROOM);

	double slot = axes.page.width / slots, room = fmin(0.85 * slot / each, WIDEST_BOX / 0.8);
	bool upright = widest_level(chart, named) > slot - 4;

	axes.page.tick_depth += upright ? widest_level(chart, named) - 10 : 0;
	axes_open(&axes, named == MEASURE ? "" : chart->factor[named].name, chart->values);
	for (int panel = 0; panel < axes.page.panels; panel++) {
		Corner at = panel_corner(&axes.page, panel);

		for (int i = 0; i < slots; i++)
			svg_label(svg, at.x + (i + 0.5) * slot,
			          at.y + axes.page.height + (upright ? 5 : 13),
			          upright ? ANCHOR_HANGING : ANCHOR_MIDDLE, LABEL_ROOM,
			          level_label(chart, named, i));
	}
	for (const Cell *cell = chart->cells; cell < end; cell++)
		draw_box(&axes, cell,
		         (cell->level[named] + 0.5) * slot +
		                 (series_of(chart, cell) % each - (each - 1) / 2.) * room,
		         0.8 * room);
}
