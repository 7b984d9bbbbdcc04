/* evidence - count what is in a table's columns.  Nothing is decided here. */
#include "evidence.h"

#include <ctype.h>
#include <math.h>

#include "core/number.h"

static void
add_cell(Column *column, Span cell, size_t row, Text *scratch)
{
	double value = NAN;
	bool whole = any_number(cell, &value) && fabs(value) <= 0x1p53 && value == floor(value);

	column->running = whole && (!row || (column->running && value == column->last + 1));
	column->rising = whole && (!row || (column->rising && value > column->last));
	column->last = value;
	if (isnan(value) && is_missing(cell)) {
		column->gaps++;
		return;
	}
	if (whole) { /* 1.0 and 1 are one node */
		column->wholes++;
		scratch->size = 0;
		text_number(scratch, value + 0.0, 17);
		cell = text_span(scratch);
	} else if (isnan(value)) {
		column->words += !is_truth_value(cell);
		column->fractions += is_truth_value(cell);
	} else {
		column->fractions++;
	}
	names_add(&column->values, cell);
}

static void
add_row(Evidence *e, const Span *cells, size_t count, Text *scratch)
{
	for (size_t c = 0; c < count; c++) {
		add_cell(&e->columns[c], cells[c], e->rows, scratch);
		for (size_t earlier = 0; earlier < c; earlier++)
			e->columns[c].equals[earlier] += span_equal(cells[c], cells[earlier]);
	}
	e->empty_corner |= !e->rows && count && !cells[0].size;
	scratch->size = 0;
	for (size_t c = 0; c < MIN(count, 2); c++) {
		text_add(scratch, cells[c]);
		text_char(scratch, '\n');
	}
	names_add(&e->first_pairs, text_span(scratch));
	e->rows++;
}

Evidence
evidence_of(Sheet *sheet, size_t most)
{
	Evidence e = {.count = MIN(sheet->width, JUDGED_COLUMNS), .all_rows = true};
	Text scratch = {0};
	Span line;

	e.columns = allocate(e.count, sizeof *e.columns);
	for (size_t at = 0; sheet_peek_row(sheet, &at, &line);) {
		if (e.rows == most) {
			e.all_rows = false;
			break;
		}
		sheet_split_row(sheet, line);
		add_row(&e, sheet->cells, MIN(sheet->count, e.count), &scratch);
	}
	text_free(&scratch);
	return e;
}

void
evidence_free(Evidence *evidence)
{
	for (size_t c = 0; c < evidence->count; c++)
		names_free(&evidence->columns[c].values);
	free(evidence->columns);
	names_free(&evidence->first_pairs);
}

double
shared_values(const Evidence *evidence, int a, int b)
{
	const Names *one = &evidence->columns[a].values, *other = &evidence->columns[b].values;
	double both = 0;

	for (int32_t i = 0; i < one->count; i++)
		both += names_find(other, names_get(one, i)) >= 0;
	return both / fmax(one->count + other->count - both, 1);
}

/* Does a word end or start here?  It does at any change between letters, digits and the rest, and
 * before a capital that follows a small letter. */
static bool
is_break(Span name, size_t at)
{
	if (at == 0 || at == name.size)
		return true;

	unsigned char before = (unsigned char)name.at[at - 1], after = (unsigned char)name.at[at];

	return !isalpha(before) || !isalpha(after) || (islower(before) && isupper(after));
}

bool
are_like_names(Span a, Span b)
{
	static const char *const first = "1|a|i|u|x|from|source|src|start|pre|left|one",
				 *const second = "2|b|j|v|y|to|target|dst|end|post|right|two";
	size_t least = MIN(a.size, b.size), start = 0, tail = 0;

	while (start < least && a.at[start] == b.at[start])
		start++;
	while (!is_break(a, start) || !is_break(b, start))
		start--;
	while (start + tail < least && a.at[a.size - 1 - tail] == b.at[b.size - 1 - tail])
		tail++;
	while (!is_break(a, a.size - tail) || !is_break(b, b.size - tail))
		tail--;

	Span own_a = {a.at + start, a.size - start - tail},
	     own_b = {b.at + start, b.size - start - tail};

	return start + tail > 0 && span_place(own_a, first) >= 0 &&
	       span_place(own_a, first) == span_place(own_b, second);
}
