/* edges - lists of links, a row each, CAIDA's among them. */
#include <stdio.h>

#include "doubts.h"
#include "girgs.h"
#include "readers.h"
#include "weights.h"

#define NO_WEIGHTS "relationship|time|timestamp|date|year|type|id|label|length|layer|net"

typedef struct {
	int src, dst, weight, net;
	bool in_braces; /* the weight is as NetworkX writes it: {'weight': 1.5} */
	char **names;   /* encoded, for the columns kept as attributes; NULL for the others */
} Layout;

/* Is there a number in this column, in the next few rows? */
static bool
has_numbers(Sheet *sheet, size_t column)
{
	enum { LOOKED_AT = 100 };
	Span line;

	for (size_t at = 0, rows = 0; rows < LOOKED_AT && sheet_peek_row(sheet, &at, &line); rows++)
		if (sheet_split_row(sheet, line) && column < sheet->count &&
		    any_number(sheet->cells[column], &(double){0}))
			return true;
	return false;
}

/* Without a name that says so, the weight is the column of numbers behind the ends: in a table with
 * a header, only if it is the last and its name does not say otherwise. */
static int
weight_column(Sheet *sheet, Reading reading)
{
	const char *given = settings.weight_column;
	bool none = weights_unwanted();
	int named = given && !none ? column_meant(sheet, span_of(given))
	                           : sheet_column(sheet, WEIGHT_WORDS);
	int next = MAX(reading.src, reading.dst) + 1;

	if (given && !none && (named < 0 || named == reading.src || named == reading.dst))
		fail_at(sheet->in->name, 0, "--weight: no column beside the ends is named \"%s\"",
		        given);
	if (named >= 0 && named != reading.src && named != reading.dst)
		return named;
	if (reading.format == CAIDA || (size_t)next == sheet->width)
		return -1;
	/* A number behind the first end, such as its layer or its code, has its like behind the
	 * second. */
	if (!sheet->columns && abs(reading.dst - reading.src) == 2 &&
	    has_numbers(sheet, (size_t)next - 2)) {
		next++;
		if ((size_t)next + 1 != sheet->width)
			return -1;
	}
	if (sheet->columns && (none || (size_t)next + 1 < sheet->width || next > 3 ||
	                       span_is_word(span_of(sheet->columns[next]), NO_WEIGHTS)))
		return -1;
	return has_numbers(sheet, (size_t)next) ? next : -1;
}

/* The names of the columns that are kept as they are. */
static void
name_columns(Layout *layout, const Sheet *sheet, Format format)
{
	for (int c = 0; c < (int)sheet->width; c++) {
		char numbered[32];
		Span name = span_of(sheet->columns ? sheet->columns[c] : "relationship");

		if (c == layout->src || c == layout->dst || c == layout->weight || !name.size)
			continue;
		snprintf(numbered, sizeof numbered, "column%d", c + 1);
		if (!sheet->columns && (format != CAIDA || c != 2))
			name = span_of(numbered);
		if (span_is_word(name, "length|relationship"))
			name = word_at("length|relationship",
			               span_place(name, "length|relationship"));
		layout->names[c] = span_encoded(name);
	}
}

/* Also reads the first row; `names` is NULL if there is none. */
static Layout
layout_of(Sheet *sheet, Reading reading)
{
	Layout layout = {reading.src, reading.dst, weight_column(sheet, reading),
	                 sheet_column(sheet, "net")};

	sheet_column(sheet, "length"); /* refuses two of that name */
	if (!sheet_row(sheet))
		return layout;
	if (memmem(sheet->cells[0].at, sheet->cells[0].size, " {'", 3))
		input_fail(
			sheet->in,
			"the links have several attributes in braces; have NetworkX write GraphML "
			"instead");
	layout.names = allocate(sheet->width, sizeof(char *));
	layout.in_braces = sheet->width == 4 && span_is(sheet->cells[2], "{'weight':");
	if (sheet->width == 3 && span_is(sheet->cells[2], "{}"))
		layout.weight = 2;
	if (!layout.in_braces)
		name_columns(&layout, sheet, reading.format);
	return layout;
}

static void
add_row(Draft *draft, const Sheet *sheet, const Layout *layout)
{
	const Span *cells = sheet->cells;
	Node src = draft_node(draft, cells[layout->src]);

	draft_link(draft, src, draft_node(draft, cells[layout->dst]));
	if (layout->in_braces && cells[3].size)
		draft_weigh_last(draft, sheet_number(sheet, (Span){cells[3].at, cells[3].size - 1},
		                                     "weight"));
	else if (layout->weight >= 0 && !weights_unwanted() &&
	         !span_is(cells[layout->weight], "{}"))
		draft_weigh_last(draft, sheet_number(sheet, cells[layout->weight], "weight"));
	for (size_t c = 0; sheet->width > 2 && c < sheet->width; c++) {
		if (!layout->names[c])
			continue;
		draft->scratch.size = 0;
		sheet_value(sheet, cells[c], &draft->scratch);
		attribute_set(&draft->links, span_of(layout->names[c]), draft->count - 1,
		              text_span(&draft->scratch));
	}
	if (layout->net >= 0 && layout->names[layout->net]) {
		int column = names_index(&draft->links.names, layout->names[layout->net]);

		if (!span_equal(attribute_get(&draft->links, column, 0),
		                attribute_get(&draft->links, column, draft->count - 1)))
			input_fail(&draft->in,
			           "column net changes here: the file holds several networks; give "
			           "each a file");
	}
}

/* MATLAB, pandas and R write node 100000 as 1.0000000e+05, 100000.0 or 1e+05.  Where every name
 * is a whole number, those become plain digits. */
static void
respell_numbers(Draft *draft)
{
	bool any = false;
	double value;

	for (Node v = 0; v < draft->ids.count; v++) {
		Span name = names_get(&draft->ids, v);

		if (!number_read(name, &value) || value != floor(value) || value < 0 ||
		    value > 0x1p53)
			return;
		any |= !integer_read(name, &(int64_t){0});
	}
	if (!any)
		return;

	Names old = draft->ids;
	Node *number = allocate((size_t)old.count, sizeof *number);

	draft->ids = (Names){0};
	for (Node v = 0; v < old.count; v++) {
		Span name = names_get(&old, v);

		draft->scratch.size = 0;
		if ((memchr(name.at, '.', name.size) || memchr(name.at, '+', name.size)) &&
		    number_read(name, &value))
			text_integer(&draft->scratch, (uint64_t)value);
		number[v] = names_add(&draft->ids,
		                      draft->scratch.size ? text_span(&draft->scratch) : name);
	}
	draft_renumber(draft, number);
	names_free(&old);
	free(number);
}

void
read_edges(Draft *draft, Sheet *sheet, Reading reading)
{
	if (sheet->width < 2)
		fail_at(draft->in.name, draft->in.line + 1,
		        "expected two names in each row; for another separator, use --separator");

	Layout layout = layout_of(sheet, reading);
	long first_line = draft->in.line, second_line = 0;

	draft->weight_found = layout.weight >= 0;
	if (!layout.names)
		return;
	do {
		if (draft->count == 1)
			second_line = draft->in.line;
		add_row(draft, sheet, &layout);
	} while (sheet_row(sheet));
	respell_numbers(draft);
	check_header(draft, sheet, reading, first_line);
	check_comments(draft, sheet);
	sheet_note_marks(sheet);

	bool double_spaced = draft->in.line - second_line >= 2 * ((long)draft->count - 2);

	if (reading.format == GIRGS || (sheet->width == 2 && !sheet->columns))
		take_counts(draft, reading.format, second_line > first_line + 1 && !double_spaced);
	for (size_t c = 0; c < sheet->width; c++)
		free(layout.names[c]);
	free(layout.names);
}
