/* squares - least squares with an intercept, by an orthonormal basis of the centred columns.
 * The term's columns come last, so they span just what it adds to the covariates. */
#ifndef SQUARES_H
#define SQUARES_H

#include "core/base.h"

typedef struct {
	size_t rows;
	size_t count, given; /* columns, and how many of them are the covariates' */
	double *columns;     /* one after another */
	double last_length;  /* of what the last column added, in its own unit */
} Basis;

typedef struct {
	double estimate, se, t, r; /* of the basis's last column */
	double f, p;
	double share; /* what the term explains of all that the covariates leave: r squared */
} Result;

/* Adds a column, which it overwrites.  False if that lies in the span of those before. */
bool basis_add(Basis *basis, double *column);
size_t term_freedom(const Basis *basis);
size_t error_freedom(const Basis *basis);

/* Fits the values, and leaves in their place the residuals of the covariates, scaled to length 1.
 * False if the covariates leave nothing.  Both degrees of freedom must be above 0. */
bool least_squares(const Basis *basis, double *values, Result *result);
/* The chance that a term with no effect explains at least this share. */
double share_tail(const Basis *basis, double share);

/* Replaces values by their ranks; equal ones share the mean of theirs. */
void rank_values(double *values, size_t count);

#endif
