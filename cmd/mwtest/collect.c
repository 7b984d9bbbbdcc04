/* collect - sort a table's values into strata and groups.
 * Holds eight bytes a value; a pair table's values are let go once it has been tested. */
#include "collect.h"

#include <math.h>

/* Where a table has what the options name; -1 or NULL if they do not. */
typedef struct {
	int value, y, by;
	SubjectColumns subject;
	int *per, *pair;
	size_t per_count, pair_count;
} Columns;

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

/* Files a value under the present row's labels in the columns of --paired. */
static void
add_partner(Study *study, Stratum *stratum, int group, double value, Reader *reader,
            const Columns *columns)
{
	Member *member = &stratum->groups[group];

	for (size_t i = 0; i < columns->pair_count; i++)
		if (sheet_is_missing(&reader->sheet, reader->sheet.cells[columns->pair[i]])) {
			study->unmatched++;
			return;
		}
	Span key = reader_key(reader, columns->pair, columns->pair_count);
	size_t partner = (size_t)names_add(&stratum->partners, key);

	while (member->partner_count <= partner) {
		member->by_partner =
			grow(member->by_partner, member->partner_count, sizeof(double));
		member->by_partner[member->partner_count++] = NAN;
	}
	if (!isnan(member->by_partner[partner]))
		input_fail(reader->sheet.in,
		           "group \"%s\" has a second row with this %s, so --paired cannot match "
		           "them; test them apart with --per, or average them with tab-mean",
		           study->groups.group[group].label, study->settings.pair_list);
	member->by_partner[partner] = value;
}

/* Adds the present row's number in a column. */
static void
add_value(Study *study, Stratum *stratum, int group, Reader *reader, int column,
          const Columns *columns)
{
	double value = reader_number(reader, column);

	widen(stratum, (size_t)group + 1);
	stratum->groups[group].met = true;
	if (isnan(value)) {
		study->missing++;
		return;
	}
	if (columns->pair)
		add_partner(study, stratum, group, value, reader, columns);
	else
		sample_add(&stratum->groups[group].sample, value);
	subjects_add(&stratum->subjects, reader, columns->subject, group, !columns->pair);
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
			add_value(study, stratum, group, reader, (int)c,
			          &(Columns){.subject = {-1, -1}});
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

static Columns
find_columns(const Settings *settings, const Reader *reader)
{
	Columns c = {
		reader_column(reader, settings->x_name ? settings->x_name : settings->value_name),
		settings->y_name ? reader_column(reader, settings->y_name) : -1,
		settings->by_name ? reader_column(reader, settings->by_name) : -1,
		settings->pool ? (SubjectColumns){-1, -1} : subjects_columns(reader)};

	if (settings->per_list)
		c.per = reader_columns(reader, settings->per_list, &c.per_count);
	if (settings->pair_list)
		c.pair = reader_columns(reader, settings->pair_list, &c.pair_count);
	return c;
}

/* Or -1 for a row that is left out.  Rows without a label are a group if --groups names NA. */
static int
group_of_row(Study *study, Reader *reader, int by)
{
	Groups *groups = &study->groups;

	if (!sheet_is_missing(&reader->sheet, reader->sheet.cells[by])) {
		int group = groups_find(groups, reader, by);

		study->outside += group < 0;
		return group;
	}
	for (size_t g = 0; groups->fixed && g < groups->count; g++)
		if (!strcmp(groups->group[g].label, "NA"))
			return (int)g;
	study->ungrouped++;
	return -1;
}

void
read_table(Study *study, Reader *reader, int file)
{
	const Settings *settings = &study->settings;

	if (!settings->x_name && !settings->value_name) {
		read_numbers(study, reader, stratum_of_row(study, reader, NULL, 0, false), file);
		return;
	}
	Columns c = find_columns(settings, reader);
	bool alone = stands_alone(settings, reader);
	Stratum *whole = c.per ? NULL : stratum_of_row(study, reader, NULL, 0, alone);

	while (reader_next_row(reader)) {
		int group = c.by >= 0 ? group_of_row(study, reader, c.by) : c.y >= 0 ? 0 : file;

		if (group < 0)
			continue;

		Stratum *stratum =
			whole ? whole : stratum_of_row(study, reader, c.per, c.per_count, false);

		add_value(study, stratum, group, reader, c.value, &c);
		if (c.y >= 0)
			add_value(study, stratum, 1, reader, c.y, &c);
	}
	if (alone && whole)
		test_stratum(study, whole);
	free(c.per);
	free(c.pair);
}
