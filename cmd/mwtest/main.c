/* mwtest - Mann-Whitney tests of two columns, of a column by group, or of two files.
 * Holds eight bytes a value; a pair table's values are let go once it has been tested. */
#include <math.h>

#include "job.h"
#include "mwtest.h"
#include "number.h"
#include "report.h"
#include "sort.h"

static const char *x_name, *y_name, *value_name, *by_name, *group_list, *per_list;
static int alternative, method, adjustment, letter_case;

static const Option options[] = {
	{"x", 'x', "COL", "compare this column", .text = &x_name},
	{"y", 'y', "COL", "with this one", .text = &y_name},
	{"value", 'v', "COL", "compare this column between groups, or between two files",
         .text = &value_name},
	{"by", 0, "COL", "the column that says which group a row is in", .text = &by_name},
	{"groups", 0, "LIST", "the groups, as values or ranges: male,female or 7:30,55:85",
         .text = &group_list},
	{"case", 0, CASE_NAMES, "for values that differ only in letter case (default ask)",
         .choice = &letter_case},
	{"per", 0, "COLS", "test apart for each combination of these columns", .text = &per_list},
	{"alternative", 0, ALTERNATIVE_NAMES,
         "what group a is, compared with b (default two-sided)", .choice = &alternative},
	{"method", 0, METHOD_NAMES, "auto is exact while both groups are under 50",
         .choice = &method},
	{"adjust", 0, ADJUSTMENT_NAMES, "add p_adj, corrected over all rows",
         .choice = &adjustment},
	{0}};

static const Program program = {
	"mwtest", "[FILE...]",
	"Mann-Whitney test: -x COL -y COL, or -v COL --by COL, or two files of numbers.", options};

/* The rows that are tested together. */
typedef struct {
	Network head; /* the place and tags that lead its rows in the report */
	struct Member {
		Sample sample;
		bool met; /* a row was in this group, even if its value was missing */
	} * groups;
	size_t group_count;
	Text rows;
} Stratum;

typedef struct {
	Groups groups;
	Names keys;
	Stratum *strata;
	double *p;
	size_t tests;
	long missing, ungrouped, outside;
} Study;

/* By the present row's `per` columns or, for a pair table that stands alone, by its network. */
static Stratum *
stratum_of_row(Study *study, Rows *rows, const int *per, size_t count, bool alone)
{
	int32_t known = study->keys.count;
	int32_t place =
		names_add(&study->keys, alone ? span_of(rows->place) : rows_key(rows, per, count));

	if (place == known) {
		study->strata = grow(study->strata, (size_t)known, sizeof *study->strata);
		study->strata[place] = (Stratum){.head = {.place = alone ? rows->net.place : 0,
		                                          .tags = rows_tags(rows, per, count)}};
		if (alone)
			tags_copy(&study->strata[place].head.tags, &rows->net.tags);
	}
	return &study->strata[place];
}

static void
widen(Stratum *stratum, size_t group_count)
{
	for (; stratum->group_count < group_count; stratum->group_count++) {
		stratum->groups =
			grow(stratum->groups, stratum->group_count, sizeof *stratum->groups);
		stratum->groups[stratum->group_count] = (struct Member){0};
	}
}

static void
add_value(Study *study, Stratum *stratum, int group, double value)
{
	widen(stratum, (size_t)group + 1);

	Sample *sample = &stratum->groups[group].sample;

	stratum->groups[group].met = true;
	if (isnan(value)) {
		study->missing++;
		return;
	}
	sample->keys = grow(sample->keys, sample->count, sizeof *sample->keys);
	sample->keys[sample->count++] = key_from_number(value);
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
	Result r = mann_whitney(first, second, (Alternative)alternative, (Method)method);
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
	text_format(row, "\t%s", shown(word_at(ALTERNATIVE_NAMES, alternative)));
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

static bool
comes_before(const Group *a, const Group *b)
{
	if (isnan(a->low) != isnan(b->low))
		return isnan(b->low);
	return isnan(a->low) ? strcmp(a->label, b->label) < 0 : a->low < b->low;
}

/* As --groups names them, or else sorted. */
static void
groups_order(const Groups *groups, int *numbers, size_t count)
{
	for (size_t i = 1; !groups->fixed && i < count; i++) {
		int number = numbers[i];
		size_t j = i;

		for (;
		     j > 0 && comes_before(&groups->group[number], &groups->group[numbers[j - 1]]);
		     j--)
			numbers[j] = numbers[j - 1];
		numbers[j] = number;
	}
}

static void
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
		fail("%s has %s%s; a test needs two", by_name,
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

/* A file of bare numbers is one column or one row. */
static void
read_numbers(Study *study, Rows *rows, Stratum *stratum, int group)
{
	const Sheet *sheet = &rows->sheet;

	for (size_t count = 0; rows_next(rows); count++) {
		if (sheet->width > 1 && (count || sheet->columns))
			input_fail(sheet->in,
			           "expected one column of numbers, got %zu; pick one with -v, or "
			           "save decimals with points",
			           sheet->width);
		for (size_t c = 0; c < sheet->width; c++)
			add_value(study, stratum, group, rows_number(rows, (int)c));
	}
}

/* A pair table is tested by itself, unless it is the networks that are being grouped. */
static bool
stands_alone(const Rows *rows)
{
	return rows->net.place && !per_list &&
	       (x_name || (by_name && rows_column(rows, by_name) < rows->net.pair_columns.count));
}

static void
read_table(Study *study, Rows *rows, int file)
{
	if (!x_name && !value_name) {
		read_numbers(study, rows, stratum_of_row(study, rows, NULL, 0, false), file);
		return;
	}
	size_t per_count = 0;
	int *per = per_list ? rows_columns(rows, per_list, &per_count) : NULL;
	bool alone = stands_alone(rows);
	Stratum *whole = per ? NULL : stratum_of_row(study, rows, NULL, 0, alone);
	int value = rows_column(rows, x_name ? x_name : value_name);
	int other = y_name || by_name ? rows_column(rows, y_name ? y_name : by_name) : -1;

	while (rows_next(rows)) {
		int group = x_name ? 0 : file;

		if (by_name && is_missing(rows->sheet.cells[other])) {
			study->ungrouped++;
		} else if (by_name && (group = groups_find(&study->groups, rows, other)) < 0) {
			study->outside++;
		} else {
			Stratum *stratum =
				whole ? whole : stratum_of_row(study, rows, per, per_count, false);

			add_value(study, stratum, group, rows_number(rows, value));
			if (y_name)
				add_value(study, stratum, 1, rows_number(rows, other));
		}
	}
	if (alone && whole)
		test_stratum(study, whole);
	free(per);
}

static void
write_report(Study *study)
{
	Output out;
	Text columns = {0}, rows = {0};
	const double *p = study->p;

	cli_output(&out, WRITES_TEXT);
	text_put(&columns, "a\tb\tn_a\tn_b\tmedian_a\tmedian_b\tU\tz\tp\tlog10_"
	                   "p\teffect\talternative\tmethod");
	text_put(&columns, adjustment ? "\tp_adj" : "");
	adjust(study->p, study->tests, (Adjustment)adjustment);

	Report report = {.out = &out, .columns = text_string(&columns)};

	for (Stratum *s = study->strata; s && s < study->strata + study->keys.count; s++) {
		rows.size = 0;
		for (Span rest = text_span(&s->rows); rest.size; text_char(&rows, '\n')) {
			text_add(&rows, span_cut(&rest, '\n'));
			if (adjustment)
				text_result(&rows, *p++);
		}
		report_add(&report, &s->head, text_span(&rows));
	}
	report_finish(&report);
	text_free(&columns);
	text_free(&rows);
}

static void
name_groups(Groups *groups, const Cli *cli)
{
	cli_require(cli, "x", "y");
	cli_require(cli, "y", "x");
	cli_require(cli, "by", "value");
	cli_require(cli, "groups|case", "by");
	cli_exclude(cli, "x", "value");
	if (!x_name && !by_name && (cli->file_count != 2 || (per_list && !value_name)))
		fail_usage("say what to compare: -x COL -y COL, or -v COL --by COL, or two files");
	groups->letter_case = (CaseRule)letter_case;
	if (group_list)
		groups_parse(groups, group_list);
	for (int i = 0; !by_name && i < 2; i++) {
		char *label = span_encoded(span_of(!x_name ? cli->files[i] : i ? y_name : x_name));

		groups_add(groups, span_of(label));
		groups->fixed = true;
		free(label);
	}
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	static Study study;

	name_groups(&study.groups, cli);

	Rows rows = rows_open(cli, (const char *[]){x_name, y_name, value_name, by_name}, 4);

	while (rows_table(&rows))
		read_table(&study, &rows, cli->file_count - rows.stream.file_count - 1);
	if (!study.keys.count)
		fail("no row is in any of the groups");
	for (Stratum *s = study.strata; s && s < study.strata + study.keys.count; s++)
		if (!s->rows.size)
			test_stratum(&study, s);
	if (study.missing)
		note("left out %ld missing values", study.missing);
	if (study.ungrouped)
		note("left out %ld rows whose %s is missing", study.ungrouped, by_name);
	if (study.outside)
		note("left out %ld rows that are in none of the groups", study.outside);
	write_report(&study);
	return 0;
}
