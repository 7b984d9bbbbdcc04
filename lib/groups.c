/* groups - which group a row belongs to: by a word, a number or a range of numbers. */
#include "groups.h"

#include <math.h>

#include "number.h"

enum { MOST_GROUPS = 200, MOST_REMEMBERED = 1 << 16 };

void
groups_add(Groups *groups, Span label)
{
	Group group = {span_copy(label), NAN, NAN, NULL};

	if (number_read(label, &group.low))
		group.high = group.low;
	groups->group = grow(groups->group, groups->count, sizeof *groups->group);
	groups->group[groups->count++] = group;
}

void
groups_parse(Groups *groups, const char *list)
{
	for (Span rest = span_of(list); rest.at;) {
		Span label = span_trim(span_cut(&rest, ',')), to = label, from = span_cut(&to, ':');
		Text encoded = {0};
		double low = -INFINITY, high = INFINITY;

		text_recode(&encoded, label);
		groups_add(groups, text_span(&encoded));
		text_free(&encoded);

		Group *added = &groups->group[groups->count - 1];

		if (to.at && (!from.size || number_read(from, &low)) &&
		    (!to.size || number_read(to, &high))) {
			added->low = low;
			added->high = high;
		}
		if (!label.size || low > high)
			fail_usage("--groups: \"%s\" is no value and no rising range",
			           shown(label));
		for (const Group *other = groups->group; other < added; other++)
			if (!strcmp(other->label, added->label) ||
			    (other->low <= added->high && added->low <= other->high))
				fail_usage(
					"--groups: %s and %s overlap; a range includes both ends",
					other->label, added->label);
	}
	if (groups->count < 2)
		fail_usage("--groups: expected two or more groups with commas between, got \"%s\"",
		           list);
	groups->fixed = true;
}

/* F and f are as a rule one group, and the genotypes Aa and AA two, so the user must say. */
static int
match_letters(Groups *groups, const Input *in, Span value)
{
	int alike = -1;

	for (size_t g = 0; g < groups->count; g++) {
		if (span_is(value, groups->group[g].label) ||
		    (alike < 0 && groups->letter_case != CASE_KEEP &&
		     span_alike(value, span_of(groups->group[g].label))))
			alike = (int)g;
	}
	if (alike < 0)
		return -1;

	Group *group = &groups->group[alike];

	if (!group->spelling)
		group->spelling = span_copy(groups->fixed ? value : span_of(group->label));
	if (groups->letter_case == CASE_ASK && !span_is(value, group->spelling))
		input_fail(
			in,
			"\"%s\" and \"%s\" differ only in letter case; --case fold makes them one "
			"group, --case keep two",
			group->spelling, shown(value));
	return alike;
}

static int
match(Groups *groups, Rows *rows, int column)
{
	const Sheet *sheet = &rows->sheet;
	bool ranges = false;
	double number;
	bool is_number = sheet_is_number(sheet, sheet->cells[column], &number);

	for (size_t g = 0; g < groups->count; g++) {
		if (is_number && number >= groups->group[g].low && number <= groups->group[g].high)
			return (int)g;
		ranges |= groups->group[g].low < groups->group[g].high;
	}
	Span label = rows_label(rows, column);
	int found = match_letters(groups, sheet->in, label);

	/* A word is in no range, and is not passed over in silence. */
	if (found < 0 && ranges)
		rows_number(rows, column);
	if (found >= 0 || groups->fixed)
		return found;
	if (groups->count == MOST_GROUPS)
		input_fail(
			sheet->in,
			"%s has more than %d values; gather them with --groups, as in 7:30,55:85",
			sheet->columns[column], MOST_GROUPS);
	groups_add(groups, label);
	return (int)groups->count - 1;
}

int
groups_find(Groups *groups, Rows *rows, int column)
{
	Span cell = rows->sheet.cells[column];
	int32_t known = names_find(&groups->values, cell);

	if (known >= 0)
		return groups->group_of[known];

	int group = match(groups, rows, column);

	if (groups->values.count < MOST_REMEMBERED) {
		groups->group_of =
			grow(groups->group_of, (size_t)groups->values.count, sizeof(int));
		groups->group_of[names_add(&groups->values, cell)] = group;
	}
	return group;
}
