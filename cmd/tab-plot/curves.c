/* curves - densities and lines. */
#include "chart.h"

enum { MOST_MARKED = 40 };

/* The cells are sorted, so those of one line follow each other by rising x. */
static Curve *
line_curves(const Chart *chart, size_t *count)
{
	Curve *curves = NULL;

	for (const Cell *cell = chart->cells; cell < chart->cells + chart->cell_count; cell++) {
		if (!*count || memcmp(cell->level, cell[-1].level, sizeof cell->level) != 0) {
			curves = grow(curves, *count, sizeof *curves);
			curves[(*count)++] = (Curve){cell};
		}
		Curve *curve = &curves[*count - 1];

		curve->dots = grow(curve->dots, curve->count, sizeof(Dot));
		curve->dots[curve->count++] =
			(Dot){cell->x, cell->moments.mean,
		              moments_sd(&cell->moments) / sqrt(cell->moments.count)};
	}
	return curves;
}

static void
set_scales(Axes *axes, const Curve *curves, size_t count)
{
	const Chart *chart = axes->page.chart;
	Dot low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
	double pad = chart->kind == LINE ? 0.04 : 0;

	for (const Curve *curve = curves; curve < curves + count; curve++) {
		for (const Dot *dot = curve->dots; dot < curve->dots + curve->count; dot++) {
			double error = dot->error > 0 ? dot->error : 0;

			if (error > 0)
				axes->remark = "bars: standard error";
			low = (Dot){fmin(low.x, dot->x),
			            fmin(low.y, chart->log_y ? dot->y : dot->y - error)};
			high = (Dot){fmax(high.x, dot->x), fmax(high.y, dot->y + error)};
		}
	}
	if (chart->kind == DENSITY)
		low.y = chart->log_y ? high.y / 1e5 : 0;
	axes->x = padded_scale(low.x, high.x, chart->log_x, pad, pad);
	axes->y = padded_scale(low.y, high.y, chart->log_y, pad, chart->peak_name ? 0.1 : 0.05);
}

static void
draw_curve(const Axes *axes, const Curve *curve)
{
	int series = series_of(axes->page.chart, curve->cell);
	Corner at = panel_corner(&axes->page, panel_of(&axes->page, curve->cell));
	Text *svg = axes->page.svg;

	text_put(svg, "<path d=\"");
	for (size_t i = 0; i < curve->count; i++)
		text_format(svg, "%c%.1f %.1f", i ? 'L' : 'M', x_at(axes, at, curve->dots[i].x),
		            y_at(axes, at, curve->dots[i].y));
	end_line(axes, curve->cell);
	for (const Dot *dot = curve->dots; dot < curve->dots + curve->count; dot++) {
		double x = x_at(axes, at, dot->x);

		if (dot->error > 0)
			text_format(svg, "<path d=\"M%.1f %.1fV%.1f\" stroke=\"#%06x\"/>", x,
			            y_at(axes, at, dot->y - dot->error),
			            y_at(axes, at, dot->y + dot->error),
			            palette_colour((size_t)series));
		if (curve->count <= MOST_MARKED)
			text_format(svg,
			            "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2.2\" fill=\"#%06x\"/>\n",
			            x, y_at(axes, at, dot->y), palette_colour((size_t)series));
	}
}

/* Curves that differ only in their dashes share their labels, which go to the higher peak. */
static bool
is_outdone(const Axes *axes, const Curve *curves, size_t count, const Curve *own, Peak peak)
{
	const Page *page = &axes->page;

	for (const Curve *other = curves; other < curves + count; other++) {
		if (panel_of(page, other->cell) != panel_of(page, own->cell) ||
		    series_of(page->chart, other->cell) != series_of(page->chart, own->cell))
			continue;
		for (size_t p = 0; p < other->peak_count; p++)
			if (other->peaks[p].label == peak.label &&
			    other->dots[other->peaks[p].dot].y > own->dots[peak.dot].y)
				return true;
	}
	return false;
}

/* A label that would cover an earlier one is left out. */
static void
label_peaks(const Axes *axes, const Curve *curves, size_t count)
{
	const Chart *chart = axes->page.chart;
	struct {
		double x, y, width;
	} *taken = NULL;
	size_t labelled = 0;

	for (const Curve *curve = curves; curve < curves + count; curve++) {
		Corner at = panel_corner(&axes->page, panel_of(&axes->page, curve->cell));

		for (size_t p = 0; p < curve->peak_count; p++) {
			Dot top = curve->dots[curve->peaks[p].dot];
			Span label = names_get(&chart->peak_labels, curve->peaks[p].label);
			double x = x_at(axes, at, top.x), y = y_at(axes, at, top.y) - 8,
			       width = fmin(label_width(label), LABEL_ROOM);
			bool covers = is_outdone(axes, curves, count, curve, curve->peaks[p]);

			for (size_t i = 0; i < labelled; i++)
				covers |= fabs(x - taken[i].x) < (width + taken[i].width) / 2 + 2 &&
				          fabs(y - taken[i].y) < 12;
			if (covers)
				continue;
			taken = grow(taken, labelled, sizeof *taken);
			taken[labelled].x = x;
			taken[labelled].y = y;
			taken[labelled++].width = width;
			text_format(axes->page.svg, "<g fill=\"#%06x\">",
			            palette_colour((size_t)series_of(chart, curve->cell)));
			svg_label(axes->page.svg, x, y, ANCHOR_MIDDLE, LABEL_ROOM, label);
			text_put(axes->page.svg, "</g>\n");
		}
	}
	free(taken);
}

void
draw_curves(Text *svg, const Chart *chart)
{
	bool density = chart->kind == DENSITY;
	Axes axes = axes_of(svg, chart);
	size_t count = density ? chart->cell_count : 0;
	Curve *curves = density ? density_curves(chart) : line_curves(chart, &count);

	set_scales(&axes, curves, count);
	if (density)
		axes_open(&axes, chart->values, chart->log_x ? "density per decade" : "density");
	else
		axes_open(&axes, chart->x_name, chart->values);
	for (size_t i = 0; i < count; i++)
		draw_curve(&axes, &curves[i]);
	label_peaks(&axes, curves, count);
	for (size_t i = 0; i < count; i++) {
		free(curves[i].dots);
		free(curves[i].peaks);
	}
	free(curves);
}
