/* squares - least squares by Gram and Schmidt's method, in time rows x columns squared.
 * Unlike a pivoted QR it keeps the columns in order, which a test of the last ones needs. */
#include "squares.h"

#include <float.h>
#include <gsl/gsl_cblas.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>
#include <string.h>

/* The least part of a column's length that counts as new, which is also R's tolerance;
 * and the least part of the values' length that counts as a residual and not as rounding. */
#define COLLINEAR 1e-7
#define ROUNDING 1e-13

static double
length_of(const double *x, size_t count)
{
	return sqrt(cblas_ddot((int)count, x, 1, x, 1));
}

/* Takes the mean off, and returns the unit that the numbers are then in: a power of two near the
 * largest, so that no square leaves the range of a double and no digit changes. */
static double
centre(double *x, size_t count)
{
	double largest = DBL_MIN, sum = 0;

	for (size_t i = 0; i < count; i++)
		largest = MAX(largest, fabs(x[i]));

	double unit = ldexp(1, ilogb(largest)), first = x[0] / unit;

	/* Measured from the first, equal numbers become exactly 0, and a large offset is gone. */
	for (size_t i = 0; i < count; i++)
		sum += x[i] = x[i] / unit - first;
	for (size_t i = 0; i < count; i++)
		x[i] -= sum / (double)count;
	return unit;
}

/* Takes off x its part along one column, and returns how much that was. */
static double
project_out(const Basis *basis, size_t k, double *x)
{
	const double *column = basis->columns + k * basis->rows;
	double along = cblas_ddot((int)basis->rows, column, 1, x, 1);

	cblas_daxpy((int)basis->rows, -along, column, 1, x, 1);
	return along;
}

/* The second pass removes what rounding left behind in the first. */
static void
orthogonalise(const Basis *basis, size_t count, double *x)
{
	for (int pass = 0; pass < 2; pass++)
		for (size_t k = 0; k < count; k++)
			project_out(basis, k, x);
}

bool
basis_add(Basis *basis, double *column)
{
	size_t rows = basis->rows;
	double unit = centre(column, rows), before = length_of(column, rows);

	orthogonalise(basis, basis->count, column);

	double length = length_of(column, rows);

	if (length <= COLLINEAR * before)
		return false;
	basis->columns = reallocate(basis->columns, (basis->count + 1) * rows, sizeof(double));
	for (size_t i = 0; i < rows; i++)
		basis->columns[basis->count * rows + i] = column[i] / length;
	basis->count++;
	basis->last_length = length * unit;
	return true;
}

size_t
term_freedom(const Basis *basis)
{
	return basis->count - basis->given;
}

size_t
error_freedom(const Basis *basis)
{
	return basis->rows > basis->count ? basis->rows - basis->count - 1 : 0;
}

static double
f_ratio(const Basis *basis, double explained, double left)
{
	return explained / (double)term_freedom(basis) / (left / (double)error_freedom(basis));
}

static double
f_tail(const Basis *basis, double f)
{
	if (isinf(f))
		return 0;
	return gsl_cdf_fdist_Q(f, (double)term_freedom(basis), (double)error_freedom(basis));
}

double
share_tail(const Basis *basis, double share)
{
	return f_tail(basis, f_ratio(basis, fmax(share, 0), fmax(1 - share, 0)));
}

bool
least_squares(const Basis *basis, double *values, Result *result)
{
	size_t rows = basis->rows;
	double unit = centre(values, rows), noise = ROUNDING * length_of(values, rows);

	orthogonalise(basis, basis->given, values);

	double length = length_of(values, rows), along = 0, explained = 0;

	if (length <= noise)
		return false;
	cblas_dscal((int)rows, 1 / length, values, 1);

	/* The residuals are formed, since 1 - explained would cancel in a close fit. */
	double *residuals = memcpy(allocate(rows, sizeof *values), values, rows * sizeof *values);

	for (size_t k = basis->given; k < basis->count; k++) {
		along = project_out(basis, k, residuals);
		explained += along * along;
	}
	double left = length_of(residuals, rows), slope = length * (unit / basis->last_length);

	if (left * length <= noise)
		left = 0;

	double sd = left / sqrt((double)error_freedom(basis));
	double f = f_ratio(basis, explained, left * left);

	*result = (Result){.estimate = along * slope,
	                   .se = sd * slope,
	                   .t = along / sd,
	                   .r = along / hypot(along, left),
	                   .f = f,
	                   .p = f_tail(basis, f),
	                   .share = explained};
	free(residuals);
	return true;
}

void
rank_values(double *values, size_t count)
{
	size_t *order = allocate(count, sizeof *order);

	gsl_sort_index(order, values, 1, count);
	for (size_t start = 0, end = 0; start < count; start = end) {
		while (end < count && values[order[end]] == values[order[start]])
			end++;
		for (size_t i = start; i < end; i++)
			values[order[i]] = (double)(start + end + 1) / 2;
	}
	free(order);
}
