/* matrix - a square table of weights, with or without labels above it and beside it.
 * The rows are counted first, for the columns left over are the labels. */
#include "readers.h"

enum { MOST_LABEL_COLUMNS = 2 }; /* DSI Studio has each region's total before its name */

/* How many rows lie ahead, and how the first two start. */
typedef struct {
	size_t rows;
	bool counting; /* the first is 0, 1, 2, ... or 1, 2, 3, ... */
	bool distinct; /* or, past its corner, has no repeat and no fraction */
	bool rising;   /* or there has whole numbers that rise too steadily for weights */
	char *first[2], *second[2];
} Preview;

static bool
is_counting(const Span *cells, size_t count)
{
	int64_t first, next;
	bool counting = integer_read(cells[0], &first) && first <= 1;

	for (size_t c = 1; counting && c < count; c++)
		counting = integer_read(cells[c], &next) && next == first + (int64_t)c;
	return counting;
}

static bool
could_be_labels(const Span *cells, size_t count)
{
	Names seen = {0};
	double value;
	size_t c = 0;

	while (c < count && (size_t)names_add(&seen, cells[c]) == c &&
	       !(any_number(cells[c], &value) && value != floor(value)))
		c++;
	names_free(&seen);
	return c == count;
}

static bool
is_rising(const Span *cells, size_t count)
{
	int64_t last = -1, next;
	size_t c = 0;

	for (; c < count && integer_read(cells[c], &next) && next > last; c++)
		last = next;
	return c == count && (count >= 5 || (count >= 3 && last >= 100 &&
	                                     cells[0].size == cells[count - 1].size));
}

static Preview
preview(Sheet *sheet)
{
	Preview p = {0};
	Span line;

	for (size_t at = 0; p.rows < sheet->width + 2 && sheet_peek_row(sheet, &at, &line);
	     p.rows++) {
		if (p.rows >= 2 || !sheet_split_row(sheet, line) ||
		    sheet->count < MAX(sheet->width, 2))
			continue;

		const Span *cells = sheet->cells;

		for (size_t c = 0; c < 2; c++)
			(p.rows ? p.second : p.first)[c] = span_copy(cells[c]);
		if (p.rows == 0) {
			p.distinct = could_be_labels(cells + 1, sheet->width - 1);
			p.rising = is_rising(cells + 1, sheet->width - 1);
			p.counting = is_counting(cells, sheet->width);
		}
	}
	return p;
}

static bool
is_entry(const Sheet *sheet, const char *cell)
{
	return sheet_is_number(sheet, span_of(cell), &(double){0}) ||
	       is_truth_value(span_of(cell)) || (*cell && is_missing(span_of(cell)));
}

/* Numbers above the columns look like data.  They are labels if they count the columns in a row
 * too many, or if the corner is no entry and the first of them also starts the next row. */
static bool
first_row_is_labels(const Sheet *sheet, const Preview *p)
{
	if (sheet->columns || sheet->header_rule != HEADER_GUESS || !p->first[0] || !p->second[0])
		return false;
	if (p->rows == sheet->width + 1)
		return p->counting;
	if (p->rows == sheet->width && p->rising && is_entry(sheet, p->first[0]) &&
	    !strcmp(p->first[1], p->second[0]))
		fail_at(sheet->in->name, sheet->in->line + 1,
		        "the first row and column could be labels or weights; say which with "
		        "--header yes or --header no");
	return p->rows == sheet->width && p->distinct && !is_entry(sheet, p->first[0]) &&
	       *p->second[1] && !strcmp(p->first[1], p->second[0]);
}

/* Takes any header that was missed, and returns the number of nodes. */
static size_t
find_size(Sheet *sheet)
{
	Preview p = preview(sheet);
	size_t width = sheet->width;
	char **lead = p.first;

	if (first_row_is_labels(sheet, &p) && sheet_row(sheet)) {
		sheet_take_header(sheet);
		p.rows--;
		lead = p.second;
	}
	size_t skip = width - p.rows;

	/* Numbers beside the rows are labels only under a header: else rows have gone missing. */
	if (!p.rows || p.rows > width || skip > MOST_LABEL_COLUMNS ||
	    (skip && lead[0] && is_entry(sheet, lead[skip - 1]) &&
	     (!sheet->columns ||
	      (*sheet->columns[0] && strcmp(lead[skip - 1], sheet->columns[skip]) != 0))))
		fail_at(sheet->in->name, 0,
		        "%s%zu rows of %zu columns are no square matrix; if rows or columns were "
		        "lost, restore them, and if each row is a link, name its ends' columns "
		        "with --ends",
		        p.rows > width + 1 ? "at least " : "", p.rows, width);
	for (size_t c = 0; c < 2; c++) {
		free(p.first[c]);
		free(p.second[c]);
	}
	return p.rows;
}

/* A row's label wins over its column's, which R may have changed.  Labels may repeat. */
static void
take_label(Draft *draft, const Sheet *sheet, const Names *columns, size_t v, size_t skip)
{
	Span label = skip ? sheet->cells[skip - 1] : span_of(sheet->columns[v]);
	int32_t column = columns->count == draft->ids.count ? names_find(columns, label) : -1;

	if (column >= 0 && (size_t)column != v && !integer_read(label, &(int64_t){0}))
		input_fail(&draft->in,
		           "\"%s\" is row %zu but column %d; rows and columns must be in one order",
		           shown(label), v + 1, column + 1);
	if (v + 1 == (size_t)draft->ids.count &&
	    span_is_word(label, "total|totals|sum|grand total"))
		input_fail(
			&draft->in,
			"\"%s\" looks like a row of totals, not a node; remove it and its column, "
			"or rename it",
			shown(label));
	draft_set(draft, &draft->nodes, span_of("label"), v, label);
}

static inline double
entry_of(const Sheet *sheet, Span cell, const char *what)
{
	if (!cell.size || span_is(cell, "0"))
		return 0;
	if (*cell.at > '9' && is_truth_value(cell))
		return span_is_word(cell, "true");
	return sheet_number(sheet, cell, what);
}

void
read_matrix(Draft *draft, Sheet *sheet)
{
	size_t count = find_size(sheet), skip = sheet->width - count, v = 0;
	Names columns = {0};

	draft_number_nodes(draft, 1, (int64_t)count);
	for (size_t c = skip; sheet->columns && c < sheet->width; c++)
		names_add(&columns, span_of(sheet->columns[c]));
	for (; v < count && sheet_row(sheet); v++) {
		if (skip || sheet->columns)
			take_label(draft, sheet, &columns, v, skip);
		for (size_t u = 0; u < count; u++) {
			Span cell = sheet->cells[skip + u];
			const char *what = u ? "entry" : "entry (or, with a row too many, label)";
			double weight = entry_of(sheet, cell, what);

			if (!cell.size && sheet->padded && !sheet->columns)
				input_fail(
					&draft->in,
					"with empty entries and an empty column, the matrix could "
					"start in two places; fill its diagonal with 0");
			if (weight != 0) {
				draft_link(draft, (Node)v, (Node)u);
				draft_weigh_last(draft, weight);
			}
		}
	}
	if (v < count || sheet_any_row(sheet))
		input_fail(&draft->in, "expected %zu rows in all", count);
	finish_matrix(draft);
	names_free(&columns);
}
