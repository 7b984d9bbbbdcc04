/* density - Gaussian kernel estimates, with the bandwidth of Silverman's rule of thumb.
 * Values are first shared between the points of a grid, so the kernel's cost does not grow
 * with their number. */
#include "core/job.h"
#include "core/sort.h"

#include "chart.h"

enum { GRID = 400 };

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
	for (size_t i = 0; i < chart->cell_count; i++)
		curves[i] = estimate(&chart->cells[i], range.low,
		                     (range.high - range.low) / (GRID - 1), chart->log_x);
	return curves;
}
