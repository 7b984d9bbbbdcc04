/* study - test every pair of groups in a stratum, and report on all. */
#include "study.h"

#include <math.h>

#include "core/job.h"
#include "core/number.h"
#include "core/sort.h"
#include "reports/report.h"
#include "tables/labels.h"

void
widen(Stratum *stratum, size_t group_count)
{
	for (; stratum->group_count < group_count; stratum->group_count++) {
		stratum->groups =
			grow(stratum->groups, stratum->group_count, sizeof *stratum->groups);
		stratum->groups[stratum->group_count] = (Member){0};
	}
}

static void
sort_group(void *stratum, size_t group, int worker)
{
	Sample *sample = &((Stratum *)stratum)->groups[group].sample;

	(void)worker;
	sort_keys(sample->keys, sample->count);
}

static void
test_pair(Study *study, Stratum *stratum, int a, int b)
{
	const Sample *first = &stratum->groups[a].sample, *second = &stratum->groups[b].sample;
	Result r = mann_whitney(first, second, (Alternative)study->settings.alternative,
	                        (Method)study->settings.method);
	Text *row = &stratum->rows;

	text_format(row, "\t%s\t%s\t%zu\t%zu", study->groups.group[a].label,
	            study->groups.group[b].label, first->count, second->count);
	text_result(row, r.median_a);
	text_result(row, r.median_b);
	text_char(row, '\t');
	text_number(row, r.u, 17);
	text_result(row, r.z);
	text_result(row, r.p);
	text_result(row, r.log10_p);
	text_result(row, r.effect);
	text_format(row, "\t%s", shown(word_at(ALTERNATIVE_NAMES, study->settings.alternative)));
	text_format(row, "\t%s\n", shown(word_at(METHOD_NAMES, (int)r.method)));
	study->p = grow(study->p, study->tests, sizeof *study->p);
	study->p[study->tests++] = r.p;
}

static const char *
where(const Stratum *stratum)
{
	static Text text;
	const Tags *tags = &stratum->head.tags;

	if (stratum->head.place)
		text_format(&text, " in network %ld", stratum->head.place);
	for (int32_t i = 0; !stratum->head.place && i < tags->keys.count; i++)
		text_format(&text, " %s %s=%s", i ? "and" : "where",
		            shown(names_get(&tags->keys, i)), tags->values[i]);
	return text_string(&text);
}

/* As --groups names them, or else sorted. */
static void
groups_order(const Groups *groups, int *numbers, size_t count)
{
	const Group *all = groups->group;

	for (size_t i = 1; !groups->fixed && i < count; i++) {
		int number = numbers[i];
		size_t j = i;

		for (; j > 0 && labels_compare(span_of(all[number].label),
		                               span_of(all[numbers[j - 1]].label)) < 0;
		     j--)
			numbers[j] = numbers[j - 1];
		numbers[j] = number;
	}
}

void
test_stratum(Study *study, Stratum *stratum)
{
	const Groups *groups = &study->groups;
	int *order = allocate(groups->count, sizeof *order);
	size_t count = 0;

	widen(stratum, groups->count);
	for (size_t g = 0; g < groups->count; g++) {
		if (!groups->fixed && !stratum->groups[g].met && stratum->head.place)
			continue; /* each network has the groups that it has */
		if (!stratum->groups[g].sample.count)
			fail("group \"%s\" has no values%s", groups->group[g].label,
			     where(stratum));
		order[count++] = (int)g;
	}
	if (count < 2)
		fail("%s has %s%s; a test needs two", study->settings.by_name,
		     count ? "only one group" : "no groups", where(stratum));
	groups_order(groups, order, count);
	job_run(&(Job){.count = groups->count, .work = sort_group, .context = stratum});
	for (size_t i = 0; i < count; i++)
		for (size_t j = i + 1; j < count; j++)
			test_pair(study, stratum, order[i], order[j]);
	for (size_t g = 0; g < groups->count; g++)
		free(stratum->groups[g].sample.keys);
	free(stratum->groups);
	stratum->groups = NULL;
	free(order);
}

void
write_report(Study *study)
{
	Output out;
	Text columns = {0}, rows = {0};
	const double *p = study->p;

	cli_output(&out, WRITES_TEXT);
	text_put(&columns, "a\tb\tn_a\tn_b\tmedian_a\tmedian_b\t"
	                   "U\tz\tp\tlog10_p\teffect\talternative\tmethod");
	text_put(&columns, study->settings.adjustment ? "\tp_adj" : "");
	adjust(study->p, study->tests, (Adjustment)study->settings.adjustment);

	Report report = {.out = &out, .columns = text_string(&columns)};

	for (Stratum *s = study->strata; s && s < study->strata + study->keys.count; s++) {
		rows.size = 0;
		for (Span rest = text_span(&s->rows); rest.size; text_char(&rows, '\n')) {
			text_add(&rows, span_cut(&rest, '\n'));
			if (study->settings.adjustment)
				text_result(&rows, *p++);
		}
		report_add(&report, &s->head, text_span(&rows));
	}
	report_finish(&report);
	text_free(&columns);
	text_free(&rows);
}
