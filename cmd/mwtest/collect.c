/* collect - sort a table's values into strata and groups.
 * Holds eight bytes a value; a pair table's values are let go once it has been tested. */
#include <math.h>

#include "mwtest.h"
#include "sort.h"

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

/* A file of bare numbers is one column or one row. */
static void
read_numbers(Study *study, Rows *rows, Stratum *stratum, int group)
{
	const Sheet *sheet = &rows->sheet;

	if (sheet->columns && sheet->width == 1 && strspn(sheet->columns[0], "0123456789+-.<>"))
		input_fail(
			sheet->in,
			"\"%s\" could be a header or a damaged number; mend it, or name it with -v",
			shown(span_of(sheet->columns[0])));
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
	return rows->net.place && !settings.per_list &&
	       (settings.x_name || (settings.by_name && rows_column(rows, settings.by_name) <
	                                                        rows->net.pair_columns.count));
}

void
read_table(Study *study, Rows *rows, int file)
{
	if (!settings.x_name && !settings.value_name) {
		read_numbers(study, rows, stratum_of_row(study, rows, NULL, 0, false), file);
		return;
	}
	size_t per_count = 0;
	int *per = settings.per_list ? rows_columns(rows, settings.per_list, &per_count) : NULL;
	bool alone = stands_alone(rows);
	Stratum *whole = per ? NULL : stratum_of_row(study, rows, NULL, 0, alone);
	int value = rows_column(rows, settings.x_name ? settings.x_name : settings.value_name);
	int other =
		settings.y_name || settings.by_name
			? rows_column(rows, settings.y_name ? settings.y_name : settings.by_name)
			: -1;

	while (rows_next(rows)) {
		int group = settings.x_name ? 0 : file;

		if (settings.by_name && is_missing(rows->sheet.cells[other])) {
			study->ungrouped++;
		} else if (settings.by_name &&
		           (group = groups_find(&study->groups, rows, other)) < 0) {
			study->outside++;
		} else {
			Stratum *stratum =
				whole ? whole : stratum_of_row(study, rows, per, per_count, false);

			add_value(study, stratum, group, rows_number(rows, value));
			if (settings.y_name)
				add_value(study, stratum, 1, rows_number(rows, other));
		}
	}
	if (alone && whole)
		test_stratum(study, whole);
	free(per);
}
