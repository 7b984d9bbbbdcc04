/* distances - read a square matrix, check that it is one of distances, and keep its lower
 * triangle as graph/distance-table.h describes.  Time and memory are quadratic in the nodes. */
#include "distances.h"

#include "core/number.h"
#include "graph/distance-table.h"

#include "draft.h"
#include "files.h"
#include "grid.h"

#define ROUNDING 1e-5 /* the share by which distances saved with few digits may differ */
#define NOISE 1e-7    /* of the largest distance: what acos makes of rounding near 1 */

typedef struct {
	Coordinates *made;
	size_t n;
	double *values;
	const long *lines; /* of each row, if the file is text */
} Square;

static void
check_size(const char *file, size_t n)
{
	if (n > MAX_TABLE_NODES)
		fail_at(file, 0, "a table of distances has more than %d nodes, which is the limit",
		        MAX_TABLE_NODES);
}

static _Noreturn void
refuse_entry(const Square *s, size_t row, size_t column, const char *expected)
{
	fail_at(s->made->table.file, s->lines ? s->lines[row] : 0,
	        "row %zu, column %zu: expected %s, got %.10g", row + 1, column + 1, expected,
	        s->values[row * s->n + column]);
}

/* A triangle with nothing but 0 and NaN in it was left out.  Returns the largest distance. */
static double
mirror_lone_triangle(Square *s)
{
	size_t n = s->n;
	double most[2] = {0};

	for (size_t v = 0; v < n; v++)
		for (size_t u = 0; u < n; u++)
			if (u != v && fabs(s->values[v * n + u]) > most[u > v])
				most[u > v] = fabs(s->values[v * n + u]);
	for (size_t v = 0; (most[0] == 0) != (most[1] == 0) && v < n; v++)
		for (size_t u = 0; u < n; u++)
			if (most[u > v] == 0)
				s->values[v * n + u] = s->values[u * n + v];
	return MAX(most[0], most[1]);
}

static double
checked_entry(const Square *s, size_t row, size_t column, double noise)
{
	double value = s->values[row * s->n + column];

	if (value <= 0 && value >= -noise)
		return 0;
	if (!is_distance(value))
		refuse_entry(s, row, column, "a distance, which is 0 or from 1e-100 to 1e100");
	return value;
}

static void
make_symmetric(Square *s, double most)
{
	size_t n = s->n;
	double noise = isfinite(most) ? NOISE * most : 0;

	for (size_t v = 0; v < n; v++) {
		if (fabs(s->values[v * n + v]) > ROUNDING * most)
			refuse_entry(s, v, v, "0 as a node's distance from itself");
		s->values[v * n + v] = 0;
		for (size_t u = 0; u < v; u++) {
			double there = checked_entry(s, v, u, noise),
			       back = checked_entry(s, u, v, noise);

			if (fabs(there - back) > ROUNDING * there + noise)
				fail_at(s->made->table.file, 0,
				        "distances must be symmetric, but row %zu, column %zu has "
				        "%.10g and its mirror image %.10g",
				        v + 1, u + 1, there, back);
			s->values[v * n + u] = s->values[u * n + v] = (there + back) / 2;
		}
	}
}

/* Two nodes at one place have the same row.  If instead most nodes are 0 from one that is
 * elsewhere, 0 means "no link", as in a matrix of fibre lengths, and would steer every packet. */
static void
refuse_link_lengths(const Square *s)
{
	size_t n = s->n, odd = 0;

	for (size_t v = 0; v < n; v++) {
		const double *row = s->values + v * n;
		size_t u = 0, w = 0;

		while (u < n && (u == v || row[u] != 0))
			u++;
		while (u < n && w < n && fabs(row[w] - s->values[u * n + w]) <= ROUNDING * row[w])
			w++;
		odd += u < n && w < n;
	}
	if (2 * odd > n)
		fail_at(s->made->table.file, 0,
		        "%zu of %zu nodes have a distance of 0 to a node that lies elsewhere; "
		        "every pair needs its distance, not only those that are linked",
		        odd, n);
}

/* Else a path of length 0 could join two nodes that are apart, and their ratios be infinite. */
static void
check_zeros(const Square *s)
{
	size_t n = s->n, *place = allocate(n, sizeof *place); /* the first node 0 away from each */

	for (size_t v = 0; v < n; v++) {
		const double *row = s->values + v * n;

		while (row[place[v]] != 0)
			place[v]++;
		for (size_t u = 0; u < v; u++)
			if ((row[u] == 0) != (place[u] == place[v]))
				fail_at(s->made->table.file, 0,
				        "by rows %zu and %zu, two nodes that are both 0 from a "
				        "third are not 0 from each other",
				        u + 1, v + 1);
	}
	free(place);
}

static void
finish_square(Square *s)
{
	Table *table = &s->made->table;

	make_symmetric(s, mirror_lone_triangle(s));
	refuse_link_lengths(s);
	check_zeros(s);
	s->made->space = SPACE_TABLE;
	names_add(&table->columns, span_of(INDEX_COLUMN));
	names_add(&table->columns, span_of(DISTANCES_COLUMN));
	for (size_t v = 0; v < s->n; v++) {
		text_char(&table->text, '\t');
		text_integer(&table->text, v + 1);
		for (size_t u = 0; u <= v; u++) {
			text_char(&table->text, u ? DISTANCE_SEPARATOR : '\t');
			text_exact(&table->text, s->values[v * s->n + u]);
		}
		table_end_row(table);
	}
	free(s->values);
}

Coordinates
distances_from_array(const char *file, const Array *matrix)
{
	Coordinates made = {.table.file = file};

	check_size(file, matrix->size[0]);
	finish_square(&(Square){&made, matrix->size[0], array_doubles(matrix)});
	return made;
}

/* How many rows lie above the entries, and how many columns to their left. */
typedef struct {
	size_t top, left;
} Margins;

static bool
is_entry(const Grid *grid, size_t row, size_t column)
{
	return sheet_is_number(grid->sheet, grid_cell(grid, row, column), &(double){0});
}

/* Labels that are numbers show as a row too many, or by an empty corner on a diagonal that is
 * otherwise filled.  A table misjudged here would fail the check of its diagonal. */
static Margins
find_margins(const Grid *grid)
{
	size_t rows = grid->count, width = grid->width;
	size_t top = !grid->sheet->columns && rows > 1 &&
	             (rows == width + 1 ||
	              (rows == width && !is_entry(grid, 0, 0) && is_entry(grid, 1, 1)));
	size_t n = rows - top;

	if (!n || n > width || n + 1 < width)
		fail_at(grid->file, 0, "%zu rows of %zu columns are no square matrix of distances",
		        rows, width);
	check_size(grid->file, n);
	return (Margins){top, width - n};
}

/* Encoded; to free. */
static char *
label_above(const Grid *grid, size_t column)
{
	char **header = grid->sheet->columns;

	return span_encoded(header ? span_of(header[column]) : grid_cell(grid, 0, column));
}

/* Labels that all differ can say which node a row is. */
static void
make_key(Coordinates *made, size_t n)
{
	Key key = {KEY_OF_NAMES, .numbers = true, .rising = true};
	int64_t least = INT64_MAX, most = -1, number = 0;

	for (size_t v = 0; v < n; v++) {
		Span label = attribute_get(&made->labels, 0, v);

		if (span_is(label, "NA") || (size_t)names_add(&key.cells, label) != v) {
			names_free(&key.cells);
			return;
		}
		key.numbers = key.numbers && integer_read(label, &number);
		key.rising = key.rising && key.numbers && number > most;
		least = MIN(least, number);
		most = MAX(most, number);
	}
	key.counts = key.numbers && least <= 1 && (size_t)(most - least) + 1 == n;
	made->keys = allocate(1, sizeof *made->keys);
	made->keys[made->key_count++] = key;
}

/* A row's label wins over its column's, which R may have changed. */
static void
take_labels(Coordinates *made, const Grid *grid, Margins margins)
{
	size_t n = grid->count - margins.top;
	Names columns = {0};

	for (size_t v = 0; (margins.top || grid->sheet->columns) && v < n; v++) {
		char *label = label_above(grid, margins.left + v);

		names_add(&columns, span_of(label));
		free(label);
	}
	for (size_t v = 0; v < n; v++) {
		char *encoded = margins.left ? span_encoded(grid_cell(grid, margins.top + v, 0))
		                             : label_above(grid, v);
		Span label = span_of(*encoded ? encoded : "NA");
		int32_t column = (size_t)columns.count == n ? names_find(&columns, label) : -1;

		if (column >= 0 && (size_t)column != v && !integer_read(label, &(int64_t){0}))
			fail_at(grid->file, 0,
			        "\"%s\" is row %zu but column %d; rows and columns must be in one "
			        "order",
			        shown_decoded(label), v + 1, column + 1);
		attribute_set(&made->labels, span_of("label"), v, label);
		free(encoded);
	}
	names_free(&columns);
	make_key(made, n);
}

Coordinates
read_distances(const char *path)
{
	Input in;
	Sheet sheet = {.in = &in, .percent_comments = true};

	open_text(&in, path);
	sheet_start(&sheet);
	check_size(in.name, MAX(sheet.width, 1) - 1);

	Grid grid = grid_read(&sheet);
	Margins margins = find_margins(&grid);
	Coordinates made = {.table.file = in.name};
	size_t n = grid.count - margins.top;
	Square square = {&made, n, allocate(n * n, sizeof(double)), grid.line + margins.top};

	if (margins.top || margins.left || sheet.columns)
		take_labels(&made, &grid, margins);
	for (size_t v = 0; v < n; v++)
		for (size_t u = 0; u < n; u++)
			square.values[v * n + u] = sheet_number(
				&sheet, grid_cell(&grid, margins.top + v, margins.left + u),
				"distance");
	finish_square(&square);
	grid_free(&grid);
	sheet_close(&sheet);
	return made;
}
