/* fits - a linear model for each stratum and value column. */
#ifndef FITS_H
#define FITS_H

#include "data.h"
#include "squares.h"

typedef enum { FITTED, FEW_ROWS, FLAT_TERM, COLLINEAR_TERM, FLAT_VALUE, OUTCOMES } Outcome;

/* The right side of a model.  Fits with the same subjects and predictors share one. */
typedef struct {
	Basis basis;
	int32_t *subject;    /* of each row, rising */
	size_t term_columns; /* before collinear ones are dropped */
	int32_t contrast[2]; /* a term of labels: the first, and the last */
	int redundant;       /* the first covariate that lost a column as collinear, or -1 */
	size_t fit_count;    /* the fits that succeeded, by their places */
	size_t *fits;
} Design;

typedef struct {
	int32_t design;
	Outcome outcome;
	Result result;
	double *residuals; /* of the covariates alone, with length 1 */
	double p_perm, p_fwe;
} Model;

typedef struct {
	Model *model; /* by stratum, and within it by value column */
	Design *designs;
	size_t count, design_count;
} Fits;

/* Frees the strata's cells as it goes. */
void fit_all(Fits *fits, Data *data);

#endif
