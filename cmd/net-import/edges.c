/* edges - lists of links, a row each, CAIDA's among them. */
#include <stdio.h>

#include "girgs.h"
#include "readers.h"

#define NO_WEIGHTS "relationship|time|timestamp|date|year|type|id|label|length|layer|net"

typedef struct {
	int src, dst, weight, net;
	bool in_braces; /* the weight is as NetworkX writes it: {'weight': 1.5} */
	char **names;   /* encoded, for the columns kept as attributes; NULL for the others */
} Layout;

/* By the names that pandas, R and people give a first column of row numbers. */
static bool
has_row_numbers(const Sheet *sheet)
{
	return sheet->columns &&
	       span_is_word(span_of(sheet->columns[0]),
	                    "|Unnamed: 0|...1|X|index|row|no|nr|id|edge|edge_id") &&
	       sheet_column(sheet, "y") != 1;
}

/* A lone further column of numbers is the weight, unless its name says otherwise. */
static int
weight_column(const Sheet *sheet, const Layout *layout)
{
	int column =
		sheet_column(sheet, settings.weight_column ? settings.weight_column : WEIGHT_WORDS);
	double value;

	if (column < 0 && settings.weight_column)
		input_fail(sheet->in, "--weight: no column is named \"%s\"",
		           settings.weight_column);
	if (!sheet->columns)
		return sheet->width > 2 ? 2 : -1;
	if (column >= 0 || sheet->width != 3)
		return column;
	column = 3 - layout->src - layout->dst;
	if ((column == 0 && has_row_numbers(sheet)) ||
	    span_is_word(span_of(sheet->columns[column]), NO_WEIGHTS) ||
	    !sheet_is_number(sheet, sheet->cells[column], &value))
		return -1;
	return column;
}

/* Needs the first row at hand. */
static Layout
layout_of(const Sheet *sheet, Format format)
{
	Layout layout = {sheet_column(sheet, SOURCE_WORDS),
	                 sheet_column(sheet, TARGET_WORDS),
	                 -1,
	                 sheet_column(sheet, "net"),
	                 sheet->width == 4 && span_is(sheet->cells[2], "{'weight':"),
	                 allocate(sheet->width, sizeof(char *))};

	if (layout.src < 0 || layout.dst < 0) {
		layout.src = sheet->width > 2 && has_row_numbers(sheet);
		layout.dst = layout.src + 1;
	}
	if (memmem(sheet->cells[0].at, sheet->cells[0].size, " {'", 3))
		input_fail(
			sheet->in,
			"the links have several attributes in braces; have NetworkX write GraphML "
			"instead");
	if (format != CAIDA)
		layout.weight = layout.in_braces ? 3 : weight_column(sheet, &layout);
	for (int c = 0; !layout.in_braces && c < (int)sheet->width; c++) {
		char name[32] = "relationship";

		if (c == layout.src || c == layout.dst || c == layout.weight ||
		    (sheet->columns && !*sheet->columns[c]))
			continue;
		if (format != CAIDA || c != 2)
			snprintf(name, sizeof name, "column%d", c + 1);
		if (c == sheet_column(sheet, "length"))
			layout.names[c] = span_copy(span_of("length"));
		else
			layout.names[c] =
				span_encoded(span_of(sheet->columns ? sheet->columns[c] : name));
	}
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
	else if (layout->weight >= 0 && !span_is(cells[layout->weight], "{}"))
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

static bool
is_node(Draft *draft, const char *name)
{
	return names_find(&draft->ids, draft_encode(draft, span_of(name))) >= 0;
}

/* Is the first link a header in unknown words?  It may be if its ends appear nowhere else, and
 * differ only as gene1 and gene2 do, or lack the digits that all other names have. */
static bool
first_link_is_odd(const Draft *draft)
{
	if (draft->count < 3)
		return false;
	for (size_t i = 1; i < draft->count; i++)
		if (draft->ends[i].src < 2 || draft->ends[i].dst < 2)
			return false;

	Span a = names_get(&draft->ids, 0), b = names_get(&draft->ids, 1),
	     other = names_get(&draft->ids, 2);
	bool twins = a.size == b.size && a.size > 3 && !memcmp(a.at, b.at, a.size - 1) &&
	             strchr("1Aa", a.at[a.size - 1]) && b.at[a.size - 1] == a.at[a.size - 1] + 1;

	if (span_is(a, "0") && span_is(b, "1")) /* pandas numbers columns that have no names */
		return draft->weights ? draft->weights[0] == 2
		                      : !integer_read(other, &(int64_t){0});
	if (draft->weights)
		return false;
	if (twins)
		return other.size < 3 || memcmp(other.at, a.at, 3) != 0;
	for (Node v = 0; v < draft->ids.count; v++) {
		Span name = names_get(&draft->ids, v);
		bool digits = false;

		for (size_t i = 0; i < name.size; i++)
			digits |= (name.at[i] >= '0' && name.at[i] <= '9') &&
			          !(i > 0 && name.at[i - 1] == '%') &&
			          !(i > 1 && name.at[i - 2] == '%');
		if (digits == (v < 2))
			return false;
	}
	return true;
}

/* Guesses about the first row and about comments are checked against the whole file. */
static void
check_guesses(Draft *draft, const Sheet *sheet, const Layout *layout, long first_line)
{
	const char *file = draft->in.name;

	if (sheet->header_rule == HEADER_GUESS && !(sheet->columns && !*sheet->columns[0]) &&
	    (sheet->columns ? is_node(draft, sheet->columns[layout->src]) ||
	                              is_node(draft, sheet->columns[layout->dst])
	                    : first_link_is_odd(draft)))
		fail_at(file, sheet->columns ? MAX(first_line - 1, 1) : first_line,
		        "this row could be a header or a link; say which with --header yes or "
		        "--header no");
	for (Node v = 0; sheet->bare_comment && v < draft->ids.count; v++)
		if (span_starts(names_get(&draft->ids, v), "%23") ||
		    span_starts(names_get(&draft->ids, v), "%25"))
			fail_at(file, sheet->bare_comment,
			        "this row could be a comment or a link, as some names start with # "
			        "or %%; quote such names");
	if (sheet->bare_comment > first_line || (sheet->bare_comment && sheet->columns))
		note("%s:%ld: passing over this and any other row that starts with # or %%", file,
		     sheet->bare_comment);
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
read_edges(Draft *draft, Sheet *sheet, Format format)
{
	if (sheet->width < 2)
		fail_at(draft->in.name, draft->in.line + 1,
		        "expected two names in each row; for another separator, use --separator");
	if (!sheet_row(sheet))
		return;

	Layout layout = layout_of(sheet, format);
	long first_line = draft->in.line, second_line = 0;

	do {
		if (draft->count == 1)
			second_line = draft->in.line;
		add_row(draft, sheet, &layout);
	} while (sheet_row(sheet));
	respell_numbers(draft);
	check_guesses(draft, sheet, &layout, first_line);

	bool double_spaced = draft->in.line - second_line >= 2 * ((long)draft->count - 2);

	if (format == GIRGS || (sheet->width == 2 && !sheet->columns))
		take_counts(draft, format, second_line > first_line + 1 && !double_spaced);
	for (size_t c = 0; c < sheet->width; c++)
		free(layout.names[c]);
	free(layout.names);
}
