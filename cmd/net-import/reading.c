/* reading - the one place that decides how a table is read.
 *
 * A reading is taken only if no other ordinary one fits the evidence.  Otherwise the program stops,
 * shows the readings, and names the option that chooses.  First comes the shape, matrix or list;
 * then, for a list, which columns are its ends. */
#include "reading.h"

#include <math.h>

#include "core/number.h"

#include "ends.h"

enum { SAMPLED_ROWS = 1000, MATRIX_ROWS = 6, WIDEST_LIST = 8 };

int
column_meant(const Sheet *sheet, Span name)
{
	char *copy = span_copy(name);
	int column = name.size ? sheet_column(sheet, copy) : -1;
	int64_t number;

	if (column < 0 && integer_read(name, &number) && number >= 1 &&
	    (size_t)number <= sheet->width)
		column = (int)number - 1;
	free(copy);
	return column;
}

/* Counts no further than it takes to tell that the table is not square. */
static size_t
count_rows(const Sheet *sheet)
{
	size_t rows = 0;
	Span line;

	for (size_t at = 0; rows < sheet->width + 2 && sheet_peek_row(sheet, &at, &line);)
		rows++;
	return rows;
}

/* Of a small table of numbers: is the square after `skip` rows symmetric, or a triangle, or alike
 * all along its diagonal?  A list of links would be none of these but by chance. */
static bool
has_matrix_pattern(Sheet *sheet, size_t skip)
{
	double entry[WIDEST_LIST][WIDEST_LIST] = {0};
	size_t n = sheet->width;
	bool symmetric = true, even_diagonal = true, empty[2] = {true, true};
	Span line;

	for (size_t at = 0, row = 0; row < n + skip && sheet_peek_row(sheet, &at, &line); row++) {
		sheet_split_row(sheet, line);
		for (size_t c = 0; row >= skip && c < n && c < sheet->count; c++)
			any_number(sheet->cells[c], &entry[row - skip][c]);
	}
	for (size_t i = 0; i < n; i++) {
		even_diagonal &= entry[i][i] == entry[0][0];
		for (size_t j = 0; j < i; j++) {
			symmetric &= entry[i][j] == entry[j][i];
			empty[0] &= entry[i][j] == 0;
			empty[1] &= entry[j][i] == 0;
		}
	}
	return symmetric || even_diagonal || empty[0] || empty[1];
}

static bool
is_caida(const Sheet *sheet, const Evidence *e)
{
	if (sheet->columns || sheet->separator != '|' || sheet->width < 3 || sheet->width > 4)
		return false;

	const Names *third = &e->columns[2].values;

	for (int32_t i = 0; i < third->count; i++)
		if (!span_is_word(names_get(third, i), "-1|0|1|2"))
			return false;
	return (names_index(third, "-1") >= 0 || names_index(third, "0") >= 0) &&
	       e->columns[0].wholes == e->rows && e->columns[1].wholes == e->rows;
}

/* Is there just one column of words, and does it have most of the header's names? */
static bool
repeats_header(const Sheet *sheet, const Evidence *e)
{
	const Column *labels = NULL;
	size_t repeated = 0;

	for (const Column *column = e->columns; column < e->columns + e->count; column++) {
		if (is_wordy(column) && labels)
			return false;
		labels = is_wordy(column) ? column : labels;
	}
	for (size_t c = 0; labels && c < sheet->width; c++)
		repeated += names_index(&labels->values, sheet->columns[c]) >= 0;
	return labels && repeated >= MAX((size_t)labels->values.count / 2, 2);
}

/* Labels above a matrix, beside it or both leave it square but for them. */
static bool
is_labelled_matrix(const Sheet *sheet, const Evidence *e, size_t rows)
{
	char *const *header = sheet->columns;
	size_t width = sheet->width;

	if (header && width > 2 && !strcmp(header[0], "data") && !strcmp(header[1], "data"))
		return true; /* DSI Studio's, with two rows and two columns of labels */
	if (rows == width && e->empty_corner)
		return true;
	if (header && width > 2 && rows <= width + 1 && repeats_header(sheet, e))
		return true;
	if (is_wordy(&e->columns[1]))
		return false;
	if (header && rows + 1 == width && width > 2 &&
	    (!*header[0] || number_read(span_of(header[1]), &(double){0})))
		return true;
	/* A stray word does not make a matrix a list: it is refused as an entry. */
	return (e->columns[0].words || e->columns[1].words) && width > 2 && rows <= width + 1 &&
	       (rows + 1 == width || (width > 4 && rows + 2 >= width));
}

static _Noreturn void
ask_shape(const Sheet *sheet, size_t rows)
{
	if (rows == sheet->width)
		fail_at(sheet->in->name, 0,
		        "this could be a %zu by %zu matrix or a list of %zu links; say which with "
		        "--format matrix or --format edges",
		        rows, rows, rows);
	fail_at(sheet->in->name, 0,
	        "%s%zu rows of %zu columns are no square matrix; if rows or columns were lost, "
	        "restore them, and if each row is a link, name its ends' columns with --ends",
	        rows > sheet->width + 1 ? "at least " : "", rows, sheet->width);
}

static bool
is_matrix(Sheet *sheet, const Evidence *e)
{
	size_t width = sheet->width, rows = count_rows(sheet);
	const Column *first = &e->columns[0], *second = &e->columns[MIN(width - 1, 1)];
	bool bare = !sheet->columns, numbers = !first->words && !second->words;
	bool could_be_names =
		!first->fractions && !second->fractions && !first->gaps && !second->gaps;

	if (width == 1)
		return rows == 1;
	if (is_labelled_matrix(sheet, e, rows))
		return true;
	if (!numbers ||
	    (!bare && (width == 2 || rows > width + 1 || (!*sheet->columns[0] && width <= 4))))
		return false;
	if (rows == width) {
		if (could_be_names &&
		    (width <= 3 || (width <= WIDEST_LIST && !has_matrix_pattern(sheet, 0))))
			ask_shape(sheet, rows);
		return true;
	}
	/* One row too many may number the columns. */
	if (bare && rows == width + 1 && width > 3 &&
	    (width > WIDEST_LIST || has_matrix_pattern(sheet, 1)))
		return true;
	/* A list names few links twice; a table of counts or of 0 and 1 would. */
	if (width > 2 && (!could_be_names ||
	                  (width > 4 && bare &&
	                   (width > WIDEST_LIST || 2 * (size_t)e->first_pairs.count <= e->rows ||
	                    rows + 1 == width))))
		ask_shape(sheet, rows);
	return false;
}

static Reading
given_ends(const Sheet *sheet, Format format)
{
	Span second = span_of(settings.ends), first = span_cut(&second, ',');
	Reading reading = {format == AUTO ? EDGES : format, column_meant(sheet, span_trim(first)),
	                   column_meant(sheet, span_trim(second))};

	if (reading.src < 0 || reading.dst < 0)
		fail_at(sheet->in->name, 0,
		        "--ends: none of the %zu columns has the name or number \"%s\"",
		        sheet->width, shown(reading.src < 0 ? first : second));
	if (reading.src == reading.dst)
		fail_at(sheet->in->name, 0, "--ends: both are column %d", reading.src + 1);
	return reading;
}

Reading
choose_reading(Sheet *sheet, Format format)
{
	if (format == MATRIX || format == CAIDA || format == GIRGS)
		return (Reading){format, 0, 1};
	take_commented_header(sheet);
	if (settings.ends)
		return given_ends(sheet, format);

	Reading reading = {EDGES, sheet_column(sheet, SOURCE_WORDS),
	                   sheet_column(sheet, TARGET_WORDS)};

	if (reading.src >= 0 && reading.dst >= 0 &&
	    (format == EDGES || *sheet->columns[0] || count_rows(sheet) + 1 != sheet->width ||
	     sheet->width <= 4))
		return reading;

	Evidence e = evidence_of(sheet, sheet->width > WIDEST_LIST ? MATRIX_ROWS : SAMPLED_ROWS);

	if (format == AUTO && is_caida(sheet, &e)) {
		reading = (Reading){CAIDA, 0, 1};
	} else if (format == AUTO && is_matrix(sheet, &e)) {
		reading.format = MATRIX;
	} else {
		if (sheet->width > WIDEST_LIST && !e.all_rows) { /* enough for the shape only */
			evidence_free(&e);
			e = evidence_of(sheet, SAMPLED_ROWS);
		}

		Ends ends = choose_ends(sheet, &e);

		reading = (Reading){EDGES, ends.src, ends.dst};
	}
	evidence_free(&e);
	return reading;
}
