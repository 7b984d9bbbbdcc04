/* sheet - split a table of text into rows and cells, and find its columns. */
#include "tables/sheet.h"

enum { MOST_LINES_IN_A_CELL = 100 };

static bool
is_blank(char c)
{
	return c == ' ' || c == '\t';
}

/* Copies a quoted cell to the scratch text.  Inside it, "" is a quote, and so is R's \".
 * Returns what follows the closing quote, or NULL if there is none. */
static const char *
unquote(Sheet *sheet, const char *at, const char *end, Span *cell)
{
	char *out = sheet->scratch.at + sheet->scratch.size;

	cell->at = out;
	for (at++; at < end; *out++ = *at++) {
		if (at + 1 < end && at[1] == '"' &&
		    (*at == '"' || (*at == '\\' && sheet->separator == ' ')))
			at++;
		else if (*at == '"')
			break;
	}
	cell->size = (size_t)(out - cell->at);
	sheet->scratch.size += cell->size;
	return at < end ? at + 1 : NULL;
}

static inline const char *
cell_end(const char *at, const char *end, char separator)
{
	if (separator == ' ')
		while (at < end && !is_blank(*at))
			at++;
	else
		while (at < end && *at != separator)
			at++;
	return at;
}

bool
sheet_split(Sheet *sheet, Span line)
{
	const char *at = line.at, *end = at + line.size, separator = sheet->separator;

	sheet->count = sheet->scratch.size = 0;
	text_room(&sheet->scratch, line.size);
	for (;; at++) {
		while (at < end && is_blank(*at) && (separator == ' ' || *at != separator))
			at++;
		if (separator == ' ' &&
		    (at == end || (*at == '#' && (at + 1 == end || is_blank(at[1])))))
			return true;
		if (sheet->count == sheet->room)
			sheet->cells = reallocate(sheet->cells, sheet->room = 2 * sheet->room + 8,
			                          sizeof(Span));

		Span *cell = &sheet->cells[sheet->count++];
		const char *start = at, *closed = NULL;

		if (at < end && *at == '"' && !(at = closed = unquote(sheet, at, end, cell)))
			return false;
		at = cell_end(at, end, separator);
		if (!closed || span_trim((Span){closed, (size_t)(at - closed)}).size)
			*cell = span_trim((Span){start, (size_t)(at - start)});
		if (at == end)
			return true;
	}
}

bool
sheet_is_comment(const Sheet *sheet, Span line)
{
	if (sheet->exact)
		return false;
	while (line.size && *line.at == ' ')
		line = span_after(line, 1);
	if (line.size && *line.at == '#')
		return !span_starts(line, "#N/A");
	return (span_starts(line, "%") && sheet->percent_comments) || span_starts(line, "```");
}

bool
sheet_is_empty(Span line)
{
	while (line.size && strchr(" \t,;|", *line.at))
		line = span_after(line, 1);
	return !line.size;
}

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

bool
sheet_any_row(Sheet *sheet)
{
	for (Span line; input_line(sheet->in, &line);) {
		if (sheet_is_comment(sheet, line)) {
			if (!sheet->bare_comment && line.size > 1 && !is_blank(line.at[1]))
				sheet->bare_comment = sheet->in->line;
			continue;
		}
		if (!sheet_split(sheet, line))
			split_across_lines(sheet, line);
		for (size_t i = 0; i < sheet->count; i++) {
			if (!sheet->cells[i].size)
				continue;
			if (sheet->margin && i >= sheet->margin) {
				sheet->count -= sheet->margin;
				memmove(sheet->cells, sheet->cells + sheet->margin,
				        sheet->count * sizeof(Span));
			}
			return true;
		}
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
