/* subjects - refuse a test in which one of several ids has several rows in a group.
 * Holds each id once, and a few bytes for each further group that it is in. */
#include "tables/subjects.h"

int
subjects_column(const Reader *reader)
{
	int column = sheet_column(&reader->sheet, "id");

	return column >= 0 ? column : sheet_column(&reader->sheet, "participant_id");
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

/* Notes that a known id has a row in a group, and tells whether it had one before. */
static bool
met_before(Subjects *subjects, int32_t id, int group)
{
	int32_t key[] = {id, group}, known = subjects->later.count;

	return subjects->first_group[id] == group ||
	       names_add(&subjects->later, (Span){(const char *)key, sizeof key}) < known;
}

void
subjects_add(Subjects *subjects, Reader *reader, int column, int group, bool can_pair)
{
	if (column < 0 || sheet_is_missing(&reader->sheet, reader->sheet.cells[column]))
		return;

	int32_t known = subjects->ids.count;
	int32_t id = names_add(&subjects->ids, reader_label(reader, column));

	if (id == known) {
		if (subjects->repeated)
			refuse(subjects, reader, column, 0, can_pair);
		subjects->first_group = grow(subjects->first_group, (size_t)known, sizeof(int));
		subjects->first_group[id] = group;
	} else if (met_before(subjects, id, group)) {
		if (known > 1)
			refuse(subjects, reader, column, id, can_pair);
		subjects->repeated = true;
	}
}

void
subjects_free(Subjects *subjects)
{
	names_free(&subjects->ids);
	names_free(&subjects->later);
	free(subjects->first_group);
	*subjects = (Subjects){0};
}
