/* collect - sort a table's values into strata and groups.
 * Holds eight bytes a value; a pair table's values are let go once it has been tested. */
#include "collect.h"

#include <math.h>

#include "core/sort.h"

/* By the present row's `per` columns or, for a pair table that stands alone, by its network. */
static Stratum *
stratum_of_row(Study *study, Reader *reader, const int *per, size_t count, bool alone)
{
	int32_t known = study->keys.count;
	int32_t place = names_add(&study->keys,
	                          alone ? span_of(reader->place) : reader_key(reader, per, count));

	if (place == known) {
		study->strata = grow(study->strata, (size_t)known, sizeof *study->strata);
		study->strata[place] = (Stratum){.head = {.place = alone ? reader->net.place : 0,
		                                          .tags = reader_tags(reader, per, count)}};
		if (alone)
			tags_copy(&study->strata[place].head.tags, &reader->net.tags);
	}
	return &study->strata[place];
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
read_numbers(Study *study, Reader *reader, Stratum *stratum, int group)
{
	const Sheet *sheet = &reader->sheet;

	if (sheet->columns && sheet->width == 1 && strspn(sheet->columns[0], "0123456789+-.<>"))
		input_fail(
			sheet->in,
			"\"%s\" could be a header or a damaged number; mend it, or name it with -v",
			shown(span_of(sheet->columns[0])));
	for (size_t count = 0; reader_next_row(reader); count++) {
		if (sheet->width > 1 && (count || sheet->columns))
			input_fail(sheet->in,
			           "expected one column of numbers, got %zu; pick one with -v, or "
			           "save decimals with points",
			           sheet->width);
		for (size_t c = 0; c < sheet->width; c++)
			add_value(study, stratum, group, reader_number(reader, (int)c));
	}
}

/* A pair table is tested by itself, unless it is the networks that are being grouped. */
static bool
stands_alone(const Settings *settings, const Reader *reader)
{
	return reader->net.place && !settings->per_list &&
	       (settings->x_name || (settings->by_name && reader_column(reader, settings->by_name) <
	                                                          reader->net.pair_columns.count));
}

void
read_table(Study *study, Reader *reader, int file)
{
	const Settings *settings = &study->settings;

	if (!settings->x_name && !settings->value_name) {
		read_numbers(study, reader, stratum_of_row(study, reader, NULL, 0, false), file);
		return;
	}
	size_t per_count = 0;
	int *per =
		settings->per_list ? reader_columns(reader, settings->per_list, &per_count) : NULL;
	bool alone = stands_alone(settings, reader);
	Stratum *whole = per ? NULL : stratum_of_row(study, reader, NULL, 0, alone);
	int value =
		reader_column(reader, settings->x_name ? settings->x_name : settings->value_name);
	int other = settings->y_name || settings->by_name
	                    ? reader_column(reader,
	                                    settings->y_name ? settings->y_name : settings->by_name)
	                    : -1;

	while (reader_next_row(reader)) {
		int group = settings->x_name ? 0 : file;

		if (settings->by_name &&
		    sheet_is_missing(&reader->sheet, reader->sheet.cells[other])) {
			study->ungrouped++;
		} else if (settings->by_name &&
		           (group = groups_find(&study->groups, reader, other)) < 0) {
			study->outside++;
		} else {
			Stratum *stratum =
				whole ? whole
				      : stratum_of_row(study, reader, per, per_count, false);

			add_value(study, stratum, group, reader_number(reader, value));
			if (settings->y_name)
				add_value(study, stratum, 1, reader_number(reader, other));
		}
	}
	if (alone && whole)
		test_stratum(study, whole);
	free(per);
}
