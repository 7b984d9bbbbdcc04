/* shares - the inner loop of the permutation test, with a permutation in each lane.
 *
 * Let e be a model's residuals, of length 1, and q the columns of its basis.  Then
 *
 *	share = sum over the term of (q . Pe)^2 / (1 - sum over the covariates of (q . Pe)^2)
 *
 * under a permutation P.  As q . Pe = P'q . e, it is the basis that is permuted, once for all
 * the models that share it; or their residuals, if those are fewer, as where a covariate differs
 * by region.  The intercept needs no column, since e sums to 0 in any order. */
#include "shares.h"

/* The sums of so many models, in so many parts of the lanes, just fit in the registers. */
enum { TILE = 3, AT_ONCE = 4 };

/* Keeps 0/0 away, where permuted residuals fall within the span of the covariates. */
#define LEAST_LEFT 1e-12

static void
gather(Lanes *permuted, const double *values, uint32_t (*from)[LANES], size_t rows)
{
	for (size_t i = 0; i < rows; i++)
		for (int p = 0; p < PARTS; p++) {
			Vec part = {0};

			for (int w = 0; w < WIDTH; w++)
				part[w] = values[from[i][WIDTH * p + w]];
			permuted[i].part[p] = part;
		}
}

/* Adds the square of column . vectors[m] to squares[m], for `count` vectors. */
static inline void
add_squares(const Lanes *column, size_t rows, const double *const *vectors, int count,
            Lanes *squares)
{
	for (int first = 0; first < PARTS; first += AT_ONCE) {
		Vec sum[TILE][AT_ONCE] = {0};

		for (size_t i = 0; i < rows; i++)
			for (int p = 0; p < AT_ONCE; p++)
				for (int m = 0; m < count; m++)
					sum[m][p] += column[i].part[first + p] * vectors[m][i];
		for (int m = 0; m < count; m++)
			for (int p = 0; p < AT_ONCE; p++)
				squares[m].part[first + p] += sum[m][p] * sum[m][p];
	}
}

static void
add_column(const Fits *fits, const Design *design, const Lanes *column, Lanes *squares)
{
	const double *residuals[TILE];
	size_t m = 0, rows = design->basis.rows;

	for (; m + TILE <= design->fit_count; m += TILE) {
		for (size_t t = 0; t < TILE; t++)
			residuals[t] = fits->model[design->fits[m + t]].residuals;
		add_squares(column, rows, residuals, TILE, squares + m);
	}
	for (; m < design->fit_count; m++) {
		residuals[0] = fits->model[design->fits[m]].residuals;
		add_squares(column, rows, residuals, 1, squares + m);
	}
}

/* Adds the squares for every column of the basis, against one model's permuted residuals. */
static void
add_model(const Basis *basis, const Lanes *residuals, Lanes *given, Lanes *term)
{
	for (size_t first = 0; first < basis->count; first += TILE) {
		const double *columns[TILE];
		Lanes squares[TILE] = {0};

		/* The last column fills up a short tile. */
		for (size_t t = 0; t < TILE; t++)
			columns[t] =
				basis->columns + MIN(first + t, basis->count - 1) * basis->rows;
		add_squares(residuals, basis->rows, columns, TILE, squares);
		for (size_t k = first; k < MIN(first + TILE, basis->count); k++)
			for (int p = 0; p < PARTS; p++)
				(k < basis->given ? given : term)->part[p] +=
					squares[k - first].part[p];
	}
}

void
TUNED(permuted_shares)(const Fits *fits, const Design *design, Batch *batch, Mask live)
{
	const Basis *basis = &design->basis;

	memset(batch->given, 0, design->fit_count * sizeof(Lanes));
	memset(batch->term, 0, design->fit_count * sizeof(Lanes));
	if (design->fit_count < basis->count) {
		for (size_t m = 0; m < design->fit_count; m++) {
			gather(batch->column, fits->model[design->fits[m]].residuals,
			       batch->residual, basis->rows);
			add_model(basis, batch->column, &batch->given[m], &batch->term[m]);
		}
	} else {
		for (size_t k = 0; k < basis->count; k++) {
			gather(batch->column, basis->columns + k * basis->rows, batch->row,
			       basis->rows);
			add_column(fits, design, batch->column,
			           k < basis->given ? batch->given : batch->term);
		}
	}
	fill_lanes(&batch->largest, 0);
	for (size_t m = 0; m < design->fit_count; m++) {
		Vec bar = splat(share_to_reach(&fits->model[design->fits[m]]));
		unsigned reached = 0;

		for (int p = 0; p < PARTS; p++) {
			Vec left = greater(1 - batch->given[m].part[p], splat(LEAST_LEFT));
			Vec share = batch->term[m].part[p] / left;

			reached |= mask_of(share >= bar) << WIDTH * p;
			batch->largest.part[p] = greater(batch->largest.part[p], share);
		}
		batch->reached[design->fits[m]] += (uint32_t)__builtin_popcount(reached & live);
	}
}
