/* rows - a row for each test, with p corrected over all that could be made. */
#include "rows.h"

#include <math.h>

#include "core/number.h"
#include "reports/report.h"

/* In the order of the report. */
static double *
adjusted_p_values(const Study *study)
{
	double *p = NULL;
	size_t count = 0;

	for (int32_t s = 0; s < study->keys.count; s++)
		for (size_t i = 0; i < study->strata[s].test_count; i++) {
			p = grow(p, count, sizeof *p);
			p[count] = study->strata[s].tests[i].result.p;
			if (!isnan(p[count]))
				count++;
		}
	adjust(p, count, (Adjustment)study->settings.adjustment);
	return p;
}

static const char *
label_of(const Study *study, int group)
{
	return group < 0 ? "NA" : study->groups.group[group].label;
}

static void
write_test(Text *row, const Study *study, const Test *test, double p_adjusted)
{
	const Result *r = &test->result;

	text_format(row, "\t%s\t%s\t%zu\t%zu", label_of(study, test->a), label_of(study, test->b),
	            test->n_a, test->n_b);
	text_result(row, test->median_a);
	text_result(row, test->median_b);
	text_char(row, '\t');
	text_number(row, r->u, 17);
	text_result(row, r->z);
	text_result(row, r->p);
	text_result(row, r->log10_p);
	text_result(row, r->effect);
	text_format(row, "\t%s", shown(word_at(ALTERNATIVE_NAMES, study->settings.alternative)));
	text_format(row, "\t%s", isnan(r->p) ? "NA" : shown(word_at(METHOD_NAMES, (int)r->method)));
	if (study->settings.adjustment)
		text_result(row, p_adjusted);
	if (study->settings.interval) {
		text_result(row, test->shift.estimate);
		text_result(row, test->shift.low);
		text_result(row, test->shift.high);
	}
	text_char(row, '\n');
}

void
write_report(const Study *study)
{
	Output out;
	Text columns = {0}, rows = {0};
	double *adjusted = adjusted_p_values(study);
	size_t made = 0;

	cli_output(&out, WRITES_TEXT);
	text_put(&columns, "a\tb\tn_a\tn_b\tmedian_a\tmedian_b\t"
	                   "U\tz\tp\tlog10_p\teffect\talternative\tmethod");
	text_put(&columns, study->settings.adjustment ? "\tp_adj" : "");
	text_put(&columns, study->settings.interval ? "\tshift\tshift_low\tshift_high" : "");

	Report report = {.out = &out, .columns = text_string(&columns)};

	for (int32_t s = 0; s < study->keys.count; s++) {
		Stratum *stratum = &study->strata[s];

		rows.size = 0;
		for (const Test *t = stratum->tests; t < stratum->tests + stratum->test_count; t++)
			write_test(&rows, study, t, isnan(t->result.p) ? NAN : adjusted[made++]);
		report_add(&report, &stratum->head, text_span(&rows));
	}
	report_finish(&report);
	text_free(&columns);
	text_free(&rows);
	free(adjusted);
}
