/* sheet - read a table of text row by row, and find its columns. */
#include "tables/sheet-sample.h"

enum { MOST_LINES_IN_A_CELL = 100 };

bool
sheet_peek_row(const Sheet *sheet, size_t *ahead, Span *line)
{
	while (input_peek_line(sheet->in, ahead, line))
		if (!sheet_is_comment(sheet, *line) && !sheet_is_empty(*line))
			return true;
	return false;
}

/* A quoted cell may hold line breaks. */
static void
split_across_lines(Sheet *sheet, Span line)
{
	Text joined = {0};
	long first = sheet->in->line;

	do {
		if (!joined.size)
			text_add(&joined, line);
		if (sheet->in->line - first == MOST_LINES_IN_A_CELL ||
		    !input_line(sheet->in, &line))
			fail_at(sheet->in->name, first, "a quote is never closed");
		text_char(&joined, '\n');
		text_add(&joined, line);
	} while (!sheet_split(sheet, text_span(&joined)));
	text_free(&sheet->joined);
	sheet->joined = joined;
}

/* A row that has something in the margin keeps it, and so is too long. */
static inline void
drop_margin(Sheet *sheet)
{
	size_t empty = 0;

	while (empty < MIN(sheet->margin, sheet->count) && !sheet->cells[empty].size)
		empty++;
	if (empty && empty == sheet->margin) {
		sheet->count -= empty;
		memmove(sheet->cells, sheet->cells + empty, sheet->count * sizeof(Span));
	}
}

bool
sheet_split_row(Sheet *sheet, Span line)
{
	bool closed = sheet_split(sheet, line);

	drop_margin(sheet);
	return closed;
}

/* Of a line that starts with a mark. */
static bool
passes_over(Sheet *sheet, Span line)
{
	bool comment = sheet_is_comment(sheet, line);
	long *first = comment ? &sheet->bare_comment : &sheet->marked_row;

	if (!*first && has_bare_mark(sheet, line))
		*first = sheet->in->line;
	return comment;
}

bool
sheet_any_row(Sheet *sheet)
{
	for (Span line; input_line(sheet->in, &line);) {
		if (comment_mark(sheet, line) && passes_over(sheet, line))
			continue;
		if (!sheet_split(sheet, line))
			split_across_lines(sheet, line);
		drop_margin(sheet);
		for (size_t i = 0; i < sheet->count; i++)
			if (sheet->cells[i].size)
				return true;
	}
	return false;
}

void
sheet_check_width(Sheet *sheet)
{
	while (sheet->count > sheet->width && !sheet->cells[sheet->count - 1].size)
		sheet->count--;
	if (sheet->count != sheet->width)
		input_fail(sheet->in, "expected %zu fields like the other rows, got %zu",
		           sheet->width, sheet->count);
}

bool
sheet_row(Sheet *sheet)
{
	if (!sheet_any_row(sheet))
		return false;
	sheet_check_width(sheet);
	return true;
}

static void
free_columns(Sheet *sheet)
{
	for (size_t i = 0; sheet->columns && sheet->columns[i]; i++)
		free(sheet->columns[i]);
	free(sheet->columns);
}

/* A header one field short leaves the first column, R's row names, without a name. */
void
sheet_take_header(Sheet *sheet)
{
	size_t unnamed = sheet->count < sheet->width;

	free_columns(sheet);
	sheet->columns = allocate(sheet->width + 1, sizeof *sheet->columns);
	for (size_t i = 0; i < sheet->width; i++)
		sheet->columns[i] = span_copy(i < unnamed || i - unnamed >= sheet->count
		                                      ? span_of("")
		                                      : sheet->cells[i - unnamed]);
}

void
sheet_free(Sheet *sheet)
{
	free_columns(sheet);
	free(sheet->numbers);
	free(sheet->comment);
	free(sheet->cells);
	text_free(&sheet->scratch);
	text_free(&sheet->joined);
}

void
sheet_close(Sheet *sheet)
{
	input_close(sheet->in);
	sheet_free(sheet);
}

int
sheet_column(const Sheet *sheet, const char *names)
{
	for (Span rest = span_of(names); sheet->columns && rest.at;) {
		Span name = span_cut(&rest, '|');
		int found[2] = {-1, -1}, times[2] = {0}; /* exactly, and in any letter case */

		for (int i = 0; sheet->columns[i]; i++) {
			if (span_alike(name, span_of(sheet->columns[i]))) {
				bool loosely = !span_is(name, sheet->columns[i]);

				found[loosely] = i;
				times[loosely]++;
			}
		}
		if (times[!times[0]] > 1)
			fail_at(sheet->in->name, 0, "two columns are named \"%s\"", shown(name));
		if (times[!times[0]])
			return found[!times[0]];
	}
	return -1;
}
