/* pair-matrix - one column of a pair table, held as a square table.
 * Rows may come in any order, so all are held: 8 bytes for each pair, or each ordered pair. */
#include "pair-matrix.h"

#include <math.h>

#include "core/number.h"

/* The columns for the way from src to dst and for the way back; -1 if there are none. */
typedef struct {
	int there, back;
} Ways;

static int
column_with(const Network *net, const char *name, const char *ending)
{
	Text full = {0};

	text_format(&full, "%s%s", name, ending);

	int column = names_find(&net->pair_columns, text_span(&full));

	text_free(&full);
	return column;
}

static Ways
ways_of(const Network *net, const char *name)
{
	Ways ways = {column_with(net, name, "_ij"), column_with(net, name, "_ji")};

	if (ways.there < 0 || ways.back < 0)
		ways.there = ways.back = column_with(net, name, "");
	return ways;
}

bool
has_pair_values(const Network *net, const char *name)
{
	return ways_of(net, name).there >= 0;
}

static double *
new_triangle(size_t nodes)
{
	size_t count = nodes * (nodes - 1) / 2;
	double *triangle = allocate(count, sizeof *triangle);

	for (size_t i = 0; i < count; i++)
		triangle[i] = NAN;
	return triangle;
}

static double *
place_of(const PairMatrix *matrix, Node from, Node to)
{
	size_t high = (size_t)MAX(from, to), low = (size_t)MIN(from, to);

	return (from > to ? matrix->below : matrix->above) + high * (high - 1) / 2 + low;
}

PairMatrix
pair_matrix_read(const Network *net, Stream *stream, const char *name)
{
	Span stem = span_of(name);

	if (stem.size > 3 && span_is_word(span_after(stem, stem.size - 3), "_ij|_ji"))
		fail_usage("-v: %s goes one way only; -v %.*s takes both", name, (int)stem.size - 3,
		           name);

	Ways ways = ways_of(net, name);
	PairMatrix matrix = {new_triangle(net->nodes.count), NULL};
	size_t width = (size_t)net->pair_columns.count;
	int src = column_with(net, "src", ""), dst = column_with(net, "dst", "");
	Span *cells = allocate(width, sizeof *cells), row;
	Table here = {.columns = net->pair_columns, .file = net->file}; /* for messages */

	matrix.above = ways.there == ways.back ? matrix.below : new_triangle(net->nodes.count);
	while (stream_pair_row(stream, &row)) {
		here.line = stream->in.line;
		if (span_split(row, cells, width) != width)
			fail_at(here.file, here.line, "expected %zu tab-separated fields", width);

		Link pair = network_pair(net, cells[src], cells[dst], &here, 0);
		double *there = place_of(&matrix, pair.src, pair.dst);

		if (!isnan(*there))
			fail_at(here.file, here.line, "this pair has a row already");
		*there = table_number(&here, 0, ways.there, cells[ways.there]);
		if (ways.back != ways.there)
			*place_of(&matrix, pair.dst, pair.src) =
				table_number(&here, 0, ways.back, cells[ways.back]);
	}
	free(cells);
	return matrix;
}

double
pair_matrix_entry(const PairMatrix *matrix, Node from, Node to)
{
	return from == to ? 0 : *place_of(matrix, from, to);
}

void
pair_matrix_free(PairMatrix *matrix)
{
	if (matrix->above != matrix->below)
		free(matrix->above);
	free(matrix->below);
}
