/* mtx - Matrix Market, coordinate or array.
 * An entry that is given twice is the sum of the two, as in SciPy and MATLAB.
 * The format has no names; net-export keeps them in comments, "% node NAME", read back here. */
#include "readers.h"

typedef struct {
	bool array, pattern, symmetric;
} Banner;

static Banner
read_banner(Draft *draft, Sheet *sheet)
{
	Span line = {0};

	while (input_line(&draft->in, &line) && !span_trim(line).size)
		continue;
	sheet_split(sheet, line);

	const Span *word = sheet->cells;

	if (sheet->count < 5 || !span_is_word(word[1], "matrix") ||
	    !span_is_word(word[2], "coordinate|array") ||
	    !span_is_word(word[3], "real|double|integer|unsigned-integer|pattern") ||
	    !span_is_word(word[4], "general|symmetric|hermitian"))
		input_fail(&draft->in,
		           "expected %%%%MatrixMarket matrix, then coordinate or array, "
		           "real, integer or pattern, and general or symmetric; got \"%s\"",
		           shown(line));
	return (Banner){span_is_word(word[2], "array"), span_is_word(word[3], "pattern"),
	                !span_is_word(word[4], "general")};
}

static void
read_names(Draft *draft)
{
	Span line;

	for (size_t v = 0;
	     span_starts(input_peek(&draft->in, 1), "%") && input_line(&draft->in, &line);) {
		if (!span_starts(line, "% node ") || memchr(line.at + 7, ' ', line.size - 7))
			continue;
		draft->scratch.size = 0;
		text_recode(&draft->scratch, span_after(line, 7));
		attribute_set(&draft->nodes, span_of("label"), v++, text_span(&draft->scratch));
	}
}

static void
next_row(Sheet *sheet, size_t width)
{
	sheet->width = width;
	if (!sheet_row(sheet))
		input_fail(sheet->in, "the file ends before all the entries that it promises");
}

void
read_mtx(Draft *draft)
{
	Sheet sheet = {.in = &draft->in, .separator = ' ', .percent_comments = true};
	Banner banner = read_banner(draft, &sheet);

	read_names(draft);
	if (!sheet_any_row(&sheet) || sheet.count != (banner.array ? 2 : 3))
		input_fail(&draft->in, "the size row is missing: expected the counts of %s",
		           banner.array ? "rows and columns" : "rows, columns and entries");

	int64_t n = draft_integer(draft, sheet.cells[0], "rows", 0, MAX_NODES), row = 0, column = 0;
	int64_t entries = banner.symmetric ? n * (n + 1) / 2 : n * n;

	if (draft_integer(draft, sheet.cells[1], "columns", 0, MAX_NODES) != n)
		input_fail(&draft->in, "the matrix is not square, or its size row is missing");
	if (!banner.array)
		entries = draft_integer(draft, sheet.cells[2], "entries", 0, MAX_LINKS);
	for (; entries > 0; entries--) {
		next_row(&sheet, banner.array ? 1 : banner.pattern ? 2 : 3);
		if (!banner.array) {
			row = draft_integer(draft, sheet.cells[0], "row", 1, n) - 1;
			column = draft_integer(draft, sheet.cells[1], "column", 1, n) - 1;
		}
		double weight = banner.pattern ? 1
		                               : sheet_number(&sheet, sheet.cells[sheet.width - 1],
		                                              "entry");

		/* Only in a symmetric list can a 0 be meant as a link. */
		if (weight != 0 || (banner.symmetric && !banner.array)) {
			draft_link(draft, (Node)row, (Node)column);
			if (!banner.pattern)
				draft_weigh_last(draft, weight);
		}
		/* An array goes down each column, a symmetric one from the diagonal. */
		if (++row == n)
			row = ++column * banner.symmetric;
	}
	if (sheet_any_row(&sheet))
		input_fail(&draft->in, "more entries than the file promises");
	draft_number_nodes(draft, 1, n);
	draft->zeros_implied = !banner.symmetric && !banner.pattern;
	draft->entries_add_up = true;
	sheet_free(&sheet);
}
