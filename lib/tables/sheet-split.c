/* sheet-split - split one line of a table into cells. */
#include "core/number.h"
#include "tables/sheet.h"

static bool
is_blank(char c)
{
	return c == ' ' || c == '\t';
}

/* net-export puts an apostrophe before text that a spreadsheet would take for a formula. */
static bool
is_guarded_formula(Span cell)
{
	size_t guards = 0;

	while (guards < cell.size && cell.at[guards] == '\'')
		guards++;
	return guards > 0 && guards < cell.size && strchr("=+-@", cell.at[guards]) &&
	       !number_read(span_after(cell, guards), &(double){0});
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
	if (is_guarded_formula(*cell))
		*cell = span_after(*cell, 1);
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

		const char *stop = at;

		while (stop > start && is_blank(stop[-1]))
			stop--;
		if (!closed || stop > closed)
			*cell = (Span){start, (size_t)(stop - start)};
		if (at == end)
			return true;
	}
}

bool
sheet_is_empty(Span line)
{
	while (line.size && strchr(" \t,;|", *line.at))
		line = span_after(line, 1);
	return !line.size;
}
