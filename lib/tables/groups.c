/* groups - which group a row belongs to: by its label, or by a range of numbers.
 * Labels differ as labels.h says.  But --groups may spell one in another way, f for F or 1 for 1.0,
 * so long as the table has only one such spelling. */
#include "tables/groups.h"

#include <math.h>

#include "core/number.h"
#include "tables/spelling.h"

enum { MOST_GROUPS = 200, MOST_REMEMBERED = 1 << 16 };

void
groups_add(Groups *groups, Span label)
{
	groups->group = grow(groups->group, groups->count, sizeof *groups->group);
	groups->group[groups->count++] = (Group){span_copy(label), NAN, NAN, NULL};
}

static bool
in_range(const Group *group, Span label)
{
	double value;

	return number_read(label, &value) && value >= group->low && value <= group->high;
}

static bool
overlap(const Group *a, const Group *b)
{
	return !strcmp(a->label, b->label) || (a->low <= b->high && b->low <= a->high) ||
	       in_range(a, span_of(b->label)) || in_range(b, span_of(a->label));
}

void
groups_parse(Groups *groups, const char *list)
{
	for (Span rest = span_of(list); rest.at;) {
		Span label = span_trim(span_cut(&rest, ',')), to = label, from = span_cut(&to, ':');
		Text encoded = {0};
		double low = -INFINITY, high = INFINITY;

		if (span_is(label, "NA")) /* the missing label, not the word */
			text_add(&encoded, label);
		else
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
			if (overlap(other, added))
				fail_usage(
					"--groups: %s and %s overlap; a range includes both ends",
					other->label, added->label);
	}
	if (groups->count < 2)
		fail_usage("--groups: expected two or more groups with commas between, got \"%s\"",
		           list);
	groups->fixed = true;
}

static bool
same_number(Span a, Span b)
{
	double x, y;

	return number_read(a, &x) && number_read(b, &y) && x == y;
}

/* The group with just this label, or else the first that it may be a spelling of; or -1. */
static int
find_spelling(const Groups *groups, Span label)
{
	int alike = -1;

	for (int g = (int)groups->count - 1; g >= 0; g--) {
		Span own = span_of(groups->group[g].label);

		if (span_equal(label, own))
			return g;
		if ((groups->letter_case != CASE_KEEP && span_alike(label, own)) ||
		    (groups->fixed && same_number(label, own)))
			alike = g;
	}
	return alike;
}

/* F and f are as a rule one group, and the genotypes Aa and AA two, so the user must say. */
static void
check_spelling(const Groups *groups, Group *group, const Input *in, Span label)
{
	if (!group->spelling)
		group->spelling = span_copy(groups->fixed ? label : span_of(group->label));
	if (!span_alike(label, span_of(group->spelling)))
		input_fail(
			in,
			"\"%s\" and \"%s\" are two spellings of one number; name both in --groups "
			"to keep them apart, or the range %s:%s to join them",
			group->spelling, shown(label), group->label, group->label);
	if (groups->letter_case == CASE_ASK && !span_is(label, group->spelling))
		input_fail(
			in,
			"\"%s\" and \"%s\" differ only in letter case; --case fold makes them one "
			"group, --case keep two",
			group->spelling, shown(label));
}

static int
match(Groups *groups, Reader *reader, int column)
{
	const Sheet *sheet = &reader->sheet;
	bool ranges = false;
	double number;
	bool is_number = sheet_is_number(sheet, sheet->cells[column], &number);

	for (size_t g = 0; g < groups->count; g++) {
		if (is_number && number >= groups->group[g].low && number <= groups->group[g].high)
			return (int)g;
		ranges |= !isnan(groups->group[g].low);
	}
	Span label = reader_label(reader, column);
	int found = find_spelling(groups, label);

	if (found >= 0)
		check_spelling(groups, &groups->group[found], sheet->in, label);
	/* A word is in no range, and is not passed over in silence. */
	if (found < 0 && ranges)
		reader_number(reader, column);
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
groups_find(Groups *groups, Reader *reader, int column)
{
	Span cell = reader->sheet.cells[column];
	int32_t known = names_find(&groups->values, cell);

	if (known >= 0)
		return groups->group_of[known];

	int group = match(groups, reader, column);

	if (groups->values.count < MOST_REMEMBERED) {
		groups->group_of =
			grow(groups->group_of, (size_t)groups->values.count, sizeof(int));
		groups->group_of[names_add(&groups->values, cell)] = group;
	}
	return group;
}
