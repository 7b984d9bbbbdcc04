/* density - Gaussian kernel estimates, with the bandwidth of Silverman's rule of thumb.
 * Values are first shared between the points of a grid, so the kernel's cost does not grow
 * with their number. */
#include "core/job.h"
#include "core/sort.h"

#include "chart.h"

enum { GRID = 400 };

#define LEAST_PEAK 0.02 /* as a share of the highest */

static double
quantile(const Cell *cell, double share)
{
	return key_to_number(cell->keys[(size_t)lround(share * (cell->moments.count - 1))]);
}

static void
sort_cell(void *cells, size_t i, int worker)
{
	const Cell *cell = (const Cell *)cells + i;

	(void)worker;
	sort_keys(cell->keys, (size_t)cell->moments.count);
}

/* 0 for values that are all alike. */
static double
bandwidth(const Cell *cell)
{
	double sd = cell->moments.count > 1 ? moments_sd(&cell->moments) : 0,
	       spread = (quantile(cell, 0.75) - quantile(cell, 0.25)) / 1.34;

	return 0.9 * (spread > 0 ? fmin(sd, spread) : sd) * pow(cell->moments.count, -0.2);
}

static Curve
estimate(const Cell *cell, double low, double step, bool logarithmic)
{
	Curve curve = {cell, allocate(GRID, sizeof(Dot)), GRID};
	double mass[GRID + 1] = {0}, width = fmax(bandwidth(cell), step);

	for (size_t i = 0; i < (size_t)cell->moments.count; i++) {
		double at = (key_to_number(cell->keys[i]) - low) / step;
		int below = (int)MIN(at, GRID - 1);

		mass[below] += below + 1 - at;
		mass[below + 1] += at - below;
	}
	for (int i = 0; i < GRID; i++) {
		Dot *dot = &curve.dots[i];

		*dot = (Dot){logarithmic ? pow(10, low + i * step) : low + i * step, 0, NAN};
		for (int j = 0; j < GRID; j++)
			if (mass[j] > 0 && abs(i - j) * step < 6 * width)
				dot->y += mass[j] * exp(-pow((i - j) * step / width, 2) / 2);
		dot->y /= cell->moments.count * width * sqrt(2 * PI);
	}
	return curve;
}

/* The label that more than half of the values within `reach` of x have, or -1. */
static int32_t
prevailing_label(const Chart *chart, const Cell *cell, double x, double reach)
{
	size_t *votes = allocate((size_t)chart->peak_labels.count + 1, sizeof *votes), voters = 0;
	int32_t label = chart->peak_labels.count - 1;

	for (const Dot *row = cell->dots; row < cell->dots + (size_t)cell->moments.count; row++) {
		if (fabs(row->x - x) <= reach && row->y >= 0) {
			votes[(size_t)row->y]++;
			voters++;
		}
	}
	while (label >= 0 && 2 * votes[label] <= voters)
		label--;
	free(votes);
	return label;
}

/* Each label goes to the highest of the peaks at which it prevails. */
static void
find_peaks(const Chart *chart, Curve *curve, double low, double step)
{
	const Dot *dots = curve->dots;
	double highest = 0, reach = 2 * fmax(bandwidth(curve->cell), step);

	for (size_t i = 0; i < GRID; i++)
		highest = fmax(highest, dots[i].y);
	curve->peaks = allocate(GRID, sizeof *curve->peaks);
	for (size_t i = 1; i + 1 < GRID; i++) {
		if (dots[i].y <= dots[i - 1].y || dots[i].y < dots[i + 1].y ||
		    dots[i].y < LEAST_PEAK * highest)
			continue;

		Peak peak = {i,
		             prevailing_label(chart, curve->cell, low + (double)i * step, reach)};
		size_t p = 0;

		while (p < curve->peak_count && curve->peaks[p].label != peak.label)
			p++;
		if (peak.label >= 0 && p == curve->peak_count)
			curve->peaks[curve->peak_count++] = peak;
		else if (peak.label >= 0 && dots[i].y > dots[curve->peaks[p].dot].y)
			curve->peaks[p] = peak;
	}
}

Curve *
density_curves(const Chart *chart)
{
	Curve *curves = allocate(chart->cell_count, sizeof *curves);
	double low = INFINITY, high = -INFINITY;

	job_run(&(Job){.count = chart->cell_count, .work = sort_cell, .context = chart->cells});
	for (const Cell *cell = chart->cells; cell < chart->cells + chart->cell_count; cell++) {
		low = fmin(low, quantile(cell, 0) - 3 * bandwidth(cell));
		high = fmax(high, quantile(cell, 1) + 3 * bandwidth(cell));
	}
	Scale range = scale_of(low - (high - low) / 100, high + (high - low) / 100, false);

	if (chart->log_x)
		range = scale_of(fmax(range.low, -200), fmin(range.high, 200), false);

	double step = (range.high - range.low) / (GRID - 1);

	for (size_t i = 0; i < chart->cell_count; i++) {
		curves[i] = estimate(&chart->cells[i], range.low, step, chart->log_x);
		if (chart->cells[i].dots)
			find_peaks(chart, &curves[i], range.low, step);
	}
	return curves;
}
