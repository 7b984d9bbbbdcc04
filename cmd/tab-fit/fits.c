/* fits - choose each model's rows, build its design unless another model has, and fit it.
 * Holds each distinct design, and a residual for each value. */
#include "fits.h"

#include <math.h>

#include "core/job.h"
#include "core/sort.h"

/* The complete rows of one model, in the order of their subjects. */
typedef struct {
	const double **cells;
	int32_t *subject;
	size_t count;
} Rows;

typedef struct {
	Fits *fits;
	const Data *data;
} Fitting;

static Rows
complete_rows(const Data *data, const Stratum *stratum, size_t value)
{
	uint64_t *keys = allocate(stratum->count, sizeof *keys);
	size_t count = 0;

	for (size_t row = 0; row < stratum->count; row++) {
		const double *cells = stratum->cells + row * data->width;
		bool complete = !isnan(cells[value]);

		for (size_t c = 0; c < data->predictor_count; c++)
			complete &= !isnan(cells[c]);
		if (complete)
			keys[count++] = key_pair((uint32_t)stratum->subject[row], (uint32_t)row);
	}
	sort_keys(keys, count);

	Rows rows = {allocate(count, sizeof(double *)), allocate(count, sizeof(int32_t)), count};

	for (size_t i = 0; i < count; i++) {
		rows.cells[i] = stratum->cells + (uint32_t)keys[i] * data->width;
		rows.subject[i] = stratum->subject[(uint32_t)keys[i]];
	}
	free(keys);
	return rows;
}

static double *
column_of(const Rows *rows, size_t c)
{
	double *column = allocate(rows->count, sizeof *column);

	for (size_t i = 0; i < rows->count; i++)
		column[i] = rows->cells[i][c];
	return column;
}

/* Adds an indicator for each label in these rows but the first, and returns how many. */
static size_t
add_labels(Design *design, const double *labels, int32_t label_count)
{
	size_t rows = design->basis.rows, met = 0;
	bool *present = allocate((size_t)label_count, sizeof *present);
	double *indicator = allocate(rows, sizeof *indicator);

	for (size_t i = 0; i < rows; i++)
		present[(size_t)labels[i]] = true;
	for (int32_t label = 0; label < label_count; label++) {
		if (!present[label])
			continue;
		design->contrast[met > 0] = label;
		if (!met++)
			continue;
		for (size_t i = 0; i < rows; i++)
			indicator[i] = labels[i] == label;
		basis_add(&design->basis, indicator);
	}
	free(present);
	free(indicator);
	return met - 1;
}

/* Adds a column of numbers, and returns 1; or 0 if they are all the same. */
static size_t
add_numbers(Design *design, double *numbers, bool ranked)
{
	size_t rows = design->basis.rows, same = 1;

	while (same < rows && numbers[same] == numbers[0])
		same++;
	if (ranked)
		rank_values(numbers, rows);
	basis_add(&design->basis, numbers);
	return same < rows;
}

static Design
build_design(const Data *data, const Rows *rows)
{
	Design design = {.basis.rows = rows->count, .subject = rows->subject, .redundant = -1};

	for (size_t c = 0; rows->count && c < data->predictor_count; c++) {
		const Predictor *predictor = &data->predictors[c];
		double *column = column_of(rows, c);

		/* Each predictor is the term until another follows it. */
		design.basis.given = design.basis.count;
		design.term_columns = predictor->kind == LABELS
		                              ? add_labels(&design, column, predictor->labels.count)
		                              : add_numbers(&design, column, data->settings.rank);
		if (design.redundant < 0 && term_freedom(&design.basis) < design.term_columns)
			design.redundant = (int)c;
		free(column);
	}
	return design;
}

/* Finds the design by its bytes among those `known`, or else builds it.  Takes over the rows. */
static int32_t
design_for(Fits *fits, Names *known, const Data *data, Rows rows)
{
	Text bytes = {0};

	text_add(&bytes, (Span){(const char *)rows.subject, rows.count * sizeof *rows.subject});
	for (size_t i = 0; i < rows.count; i++)
		text_add(&bytes, (Span){(const char *)rows.cells[i],
		                        data->predictor_count * sizeof(double)});

	int32_t place = names_add(known, text_span(&bytes));

	if ((size_t)place == fits->design_count) {
		fits->designs = grow(fits->designs, fits->design_count, sizeof *fits->designs);
		fits->designs[fits->design_count++] = build_design(data, &rows);
	} else {
		free(rows.subject);
	}
	free(rows.cells);
	text_free(&bytes);
	return place;
}

static void
fit_model(void *context, size_t item, int worker)
{
	const Fitting *fitting = context;
	Model *model = &fitting->fits->model[item];
	const Design *design = &fitting->fits->designs[model->design];
	const Basis *basis = &design->basis;

	(void)worker;
	if (fitting->data->settings.rank && basis->rows)
		rank_values(model->residuals, basis->rows);
	if (!error_freedom(basis))
		model->outcome = FEW_ROWS;
	else if (!term_freedom(basis))
		model->outcome = design->term_columns ? COLLINEAR_TERM : FLAT_TERM;
	else if (!least_squares(basis, model->residuals, &model->result))
		model->outcome = FLAT_VALUE;
}

void
fit_all(Fits *fits, Data *data)
{
	Names known = {0};

	fits->model =
		allocate((size_t)data->keys.count * (size_t)data->values.count, sizeof(Model));
	for (Stratum *s = data->strata; s < data->strata + data->keys.count; s++) {
		for (size_t value = data->predictor_count; value < data->width; value++) {
			Rows rows = complete_rows(data, s, value);
			Model *model = &fits->model[fits->count++];

			model->residuals = column_of(&rows, value);
			model->design = design_for(fits, &known, data, rows);
		}
		free(s->cells);
		s->cells = NULL;
	}
	names_free(&known);
	job_run(&(Job){.count = fits->count, .work = fit_model, .context = &(Fitting){fits, data}});
	for (size_t m = 0; m < fits->count; m++) {
		Design *design = &fits->designs[fits->model[m].design];

		if (fits->model[m].outcome != FITTED)
			continue;
		design->fits = grow(design->fits, design->fit_count, sizeof *design->fits);
		design->fits[design->fit_count++] = m;
	}
}
