/* results - the report, with a row for each model, and the notes that go with it. */
#include "results.h"

#include <math.h>

#include "core/number.h"
#include "reports/report.h"

static const char *const causes[OUTCOMES] = {
	[FEW_ROWS] =
		"there are too few rows without NA; a model needs more than it has coefficients",
	[FLAT_TERM] = "the term is the same in all complete rows",
	[COLLINEAR_TERM] = "the term is collinear with the covariates",
	[FLAT_VALUE] = "the value is constant, or the covariates explain all of it"};

static const Predictor *
term_of(const Data *data)
{
	return &data->predictors[data->predictor_count - 1];
}

static void
name_model(Text *text, const Data *data, size_t place)
{
	size_t values = (size_t)data->values.count;
	const Tags *tags = &data->strata[place / values].head.tags;

	text_format(text, "%s on %s", shown(names_get(&data->values, (int32_t)(place % values))),
	            term_of(data)->name);
	for (int32_t i = 0; i < tags->keys.count; i++)
		text_format(text, " %s %s=%s", i ? "and" : "where",
		            shown(names_get(&tags->keys, i)), tags->values[i]);
}

static void
explain_failures(const Fits *fits, const Data *data)
{
	size_t count[OUTCOMES] = {0}, first[OUTCOMES] = {0};

	for (size_t m = 0; m < fits->count; m++)
		if (!count[fits->model[m].outcome]++)
			first[fits->model[m].outcome] = m;
	for (int outcome = FITTED + 1; outcome < OUTCOMES; outcome++) {
		static Text name;

		if (!count[outcome])
			continue;
		name.size = 0;
		name_model(&name, data, first[outcome]);
		if (!count[FITTED] && !data->settings.per_list)
			fail("cannot fit %s: %s", text_string(&name), causes[outcome]);
		if (count[outcome] > 1)
			text_format(&name, ", and for %zu more", count[outcome] - 1);
		note("NA for %s: %s", text_string(&name), causes[outcome]);
	}
}

/* Says once which covariates were dropped, and once which way each difference goes. */
static void
explain_designs(const Fits *fits, const Data *data)
{
	const Predictor *term = term_of(data);
	Names notes = {0};
	Text text = {0};

	for (const Design *d = fits->designs; d < fits->designs + fits->design_count; d++) {
		if (d->fit_count && d->redundant >= 0) {
			text_format(&text,
			            "%s is collinear with the covariates before it; fitting only "
			            "what it adds to them",
			            data->predictors[d->redundant].name);
			names_add(&notes, text_span(&text));
			text.size = 0;
		}
		if (d->fit_count && term->kind == LABELS && d->term_columns == 1) {
			text_format(&text, "the estimate for %s is %s minus %s", term->name,
			            shown(names_get(&term->labels, d->contrast[1])),
			            shown(names_get(&term->labels, d->contrast[0])));
			names_add(&notes, text_span(&text));
			text.size = 0;
		}
	}
	for (int32_t i = 0; i < notes.count; i++)
		note("%.*s", (int)names_get(&notes, i).size, names_get(&notes, i).at);
	names_free(&notes);
	text_free(&text);
}

void
explain_fits(const Fits *fits, const Data *data)
{
	size_t missing = 0;

	for (size_t m = 0; m < fits->count; m++)
		missing += data->strata[m / (size_t)data->values.count].count -
		           fits->designs[fits->model[m].design].basis.rows;
	if (missing)
		note("left out %zu values that are missing, or whose term or covariate is",
		     missing);
	explain_failures(fits, data);
	explain_designs(fits, data);
}

static void
add_results(Text *row, const Model *model, const Design *design, bool permuted)
{
	const Result *r = &model->result;
	bool fitted = model->outcome == FITTED, single = fitted && design->term_columns == 1;

	text_result(row, (double)design->basis.rows);
	text_result(row, single ? r->estimate : NAN);
	text_result(row, single ? r->se : NAN);
	text_result(row, single ? r->t : NAN);
	text_result(row, fitted ? r->f : NAN);
	text_result(row, fitted ? (double)term_freedom(&design->basis) : NAN);
	text_result(row, fitted ? (double)error_freedom(&design->basis) : NAN);
	text_result(row, single ? r->r : NAN);
	text_result(row, fitted ? r->p : NAN);
	if (permuted) {
		text_result(row, fitted ? model->p_perm : NAN);
		text_result(row, fitted ? model->p_fwe : NAN);
	}
}

void
write_fits(const Fits *fits, const Data *data, bool permuted)
{
#define COLUMNS "value\tterm\tn\testimate\tse\tt\tF\tdf1\tdf2\tr\tp"
	Output out;
	Report report = {.out = &out, .columns = permuted ? COLUMNS "\tp_perm\tp_fwe" : COLUMNS};
	const Model *model = fits->model;
	Text rows = {0};

	cli_output(&out, WRITES_TEXT);
	for (int32_t k = 0; k < data->keys.count; k++) {
		rows.size = 0;
		for (int32_t v = 0; v < data->values.count; v++, model++) {
			text_char(&rows, '\t');
			text_recode(&rows, names_get(&data->values, v));
			text_char(&rows, '\t');
			text_recode(&rows, span_of(term_of(data)->name));
			add_results(&rows, model, &fits->designs[model->design], permuted);
			text_char(&rows, '\n');
		}
		report_add(&report, &data->strata[k].head, text_span(&rows));
	}
	report_finish(&report);
	text_free(&rows);
}
