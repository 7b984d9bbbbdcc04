/* subjects - refuse a test in which one of several ids has several rows in a group.
 * Holds each id once, with the groups that it is in. */
#include "tables/subjects.h"

#include <limits.h>

SubjectColumns
subjects_columns(const Reader *reader)
{
	int id = sheet_column(&reader->sheet, "id");

	return (SubjectColumns){id >= 0 ? id : sheet_column(&reader->sheet, "participant_id"),
	                        sheet_column(&reader->sheet, "fit_sample")};
}

static _Noreturn void
refuse(const Subjects *subjects, const Reader *reader, int column, int32_t id, bool can_pair)
{
	const char *name = reader->sheet.columns[column];

	input_fail(reader->sheet.in,
	           "%s %s has several rows, which would count as so many subjects; test sessions, "
	           "densities or regions apart with --per, %saverage each subject's rows with "
	           "tab-mean --by %s and the other columns that you need, or give --pool if the "
	           "rows are independent",
	           name, shown(names_get(&subjects->ids, id)),
	           can_pair ? "compare two of them with --by and --paired, " : "", name);
}

/* Notes that an id has a row in a group, and tells whether it had one before. */
static bool
met_before(Subjects *subjects, int32_t id, int group)
{
	if (group < CHAR_BIT) {
		bool met = subjects->first_groups[id] >> group & 1;

		subjects->first_groups[id] |= (unsigned char)(1 << group);
		return met;
	}
	int32_t key[] = {id, group}, known = subjects->later_groups.count;

	return names_add(&subjects->later_groups, (Span){(const char *)key, sizeof key}) < known;
}

int32_t
subjects_count(Subjects *subjects, Span name, int group)
{
	int32_t known = subjects->ids.count, id = names_add(&subjects->ids, name);

	if (id == known) {
		subjects->first_groups = grow(subjects->first_groups, (size_t)known, 1);
		subjects->first_groups[id] = 0;
	}
	if (subjects->repeated && id > 0)
		return 0;
	subjects->repeated |= met_before(subjects, id, group);
	return subjects->repeated && subjects->ids.count > 1 ? id : -1;
}

/* Draws tell how well one network is known.  With enough of them, any two networks would differ. */
static void
refuse_second_draw(Subjects *subjects, const Reader *reader, Span draw)
{
	if (sheet_is_missing(&reader->sheet, draw))
		return;
	if (!subjects->draw.size)
		text_add(&subjects->draw, draw);
	if (!span_equal(draw, text_span(&subjects->draw)))
		input_fail(reader->sheet.in,
		           "the rows are several draws of hembed for one network (see fit_sample), "
		           "which would count as so many networks; average each network's draws "
		           "with tab-mean first, as hembed(1) shows, or give --pool to describe "
		           "the draws themselves");
}

void
subjects_add(Subjects *subjects, Reader *reader, SubjectColumns columns, int group, bool can_pair)
{
	int column = columns.id;

	if (columns.draw >= 0)
		refuse_second_draw(subjects, reader, reader->sheet.cells[columns.draw]);
	if (column < 0)
		return;

	Span cell = reader->sheet.cells[column];

	/* The many rows of a pair table take the first way out. */
	if ((subjects->repeated && span_equal(cell, names_get(&subjects->ids, 0))) ||
	    sheet_is_missing(&reader->sheet, cell))
		return;

	int32_t repeated = subjects_count(subjects, reader_label(reader, column), group);

	if (repeated >= 0)
		refuse(subjects, reader, column, repeated, can_pair);
}

void
subjects_free(Subjects *subjects)
{
	names_free(&subjects->ids);
	names_free(&subjects->later_groups);
	free(subjects->first_groups);
	text_free(&subjects->draw);
	*subjects = (Subjects){0};
}
