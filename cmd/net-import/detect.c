/* detect - choose a file's reader by its content.  What could be two things is an error. */
#include "detect.h"

#include "declared.h"
#include "files.h"
#include "readers.h"

enum { LOOKED_AT = 20 }; /* rows */

#define EDGE_HEADER SOURCE_WORDS "|" TARGET_WORDS "|" WEIGHT_WORDS

/* What the first rows of a table say about its kind. */
typedef struct {
	size_t rows;
	bool empty_corner;
	bool whole_names;   /* the first two columns are whole numbers */
	bool relationships; /* and the third is -1, 0, 1 or 2, and not always positive */
	size_t words[2];    /* cells that are no number: in the first column and the second */
} Shape;

static Shape
shape_of(Sheet *sheet)
{
	Shape shape = {.whole_names = true};
	bool small_third = sheet->width > 2;
	Span line;
	double value;

	for (size_t at = 0;
	     shape.rows < MAX(sheet->width + 2, LOOKED_AT) && sheet_peek_row(sheet, &at, &line);) {
		if (shape.rows++ >= LOOKED_AT)
			continue;
		sheet_split(sheet, line);
		for (size_t c = 0; c + sheet->margin < sheet->count && c < 3; c++) {
			Span cell = sheet->cells[c + sheet->margin];

			if (c < 2)
				shape.words[c] += !any_number(cell, &value) && !is_missing(cell);
			shape.empty_corner |= shape.rows == 1 && c == 0 && !cell.size;
			shape.whole_names &= c >= 2 || (number_read(cell, &value) && value >= 0 &&
			                                value == floor(value));
			small_third &= c != 2 || span_is_word(cell, "-1|0|1|2");
			shape.relationships |= c == 2 && span_is_word(cell, "-1|0");
		}
	}
	shape.relationships &= small_third && shape.whole_names;
	return shape;
}

static Format
table_format(Sheet *sheet)
{
	const Input *in = sheet->in;
	size_t width = sheet->width;

	if (sheet_column(sheet, SOURCE_WORDS) >= 0 && sheet_column(sheet, TARGET_WORDS) >= 0 &&
	    *sheet->columns[0])
		return EDGES;

	Shape shape = shape_of(sheet);
	bool bare = !sheet->columns, square = shape.rows == width;

	if (bare && sheet->separator == '|' && width <= 4 && shape.relationships)
		return CAIDA;
	if (!bare && width > 2 && span_is(span_of(sheet->columns[1]), "data") &&
	    !strcmp(sheet->columns[0], "data"))
		return MATRIX; /* DSI Studio's */
	if (square && shape.empty_corner)
		return MATRIX;
	/* A stray word does not make a matrix a list: it is refused as an entry. */
	if (2 * shape.words[1] > MIN(shape.rows, LOOKED_AT) ||
	    (!bare && (width == 2 || shape.rows > width + 1)))
		return EDGES;
	if (square && width <= 3 && (bare || *sheet->columns[0]) && width > 1 && shape.whole_names)
		fail_at(in->name, 0,
		        "this could be a %zu by %zu matrix or a list of %zu links; say which with "
		        "--format matrix or --format edges",
		        width, width, width);
	if (!bare && width > 1 && shape.rows + 1 == width &&
	    (!*sheet->columns[0] || number_read(span_of(sheet->columns[1]), &(double){0})))
		return MATRIX;
	if (!bare && !*sheet->columns[0] && width <= 4)
		return EDGES;
	if (shape.words[0] || shape.words[1]) /* labels, if there is a row for each other column */
		return width > 4 || (width > 2 && shape.rows + 1 == width) ? MATRIX : EDGES;
	/* Fractions are hardly names, and five rows of four may have a header of numbers. */
	return square || width > 4 || (width > 2 && !shape.whole_names) ||
	                       (width == 4 && shape.rows == 5)
	               ? MATRIX
	               : EDGES;
}

static void
read_table(Draft *draft, Format format)
{
	Sheet sheet = {.in = &draft->in,
	               .known = EDGE_HEADER,
	               .least_known = 2,
	               .header_rule = (HeaderRule)settings.header,
	               .separator = settings.separator,
	               .percent_comments = true};

	if (format == MATRIX)
		sheet.known = NULL;
	sheet_start(&sheet);
	if (format == AUTO)
		format = table_format(&sheet);
	if (format == MATRIX)
		read_matrix(draft, &sheet);
	else
		read_edges(draft, &sheet, format);
	sheet_free(&sheet);
}

static void
read_text(Draft *draft, const char *path)
{
	static void (*const readers[GIRGS + 1])(Draft *) = {
		[MTX] = read_mtx, [METIS] = read_metis,     [PAJEK] = read_pajek,
		[GML] = read_gml, [GRAPHML] = read_graphml, [KONECT] = read_konect};
	Format format = (Format)settings.format;

	if (format == AUTO)
		format = declared_format(&draft->in);

	MetisFit fit = format == AUTO ? metis_fit(&draft->in) : NOT_METIS;

	if (fit == ALL_METIS || (fit != NOT_METIS && has_extension(path, "graph|metis")))
		format = METIS;
	else if (fit == METIS_OR_TABLE)
		fail_at(draft->in.name, 0,
		        "this could be a METIS graph or a table; say which with --format metis, "
		        "edges or matrix");
	if (readers[format]) {
		readers[format](draft);
	} else {
		read_table(draft, format);
		/* A list of links, unlike a matrix, has looked for --weight among its columns. */
		draft->weight_found |= !draft->listed && draft->weights;
	}
}

void
read_file(const char *path, TakeDraft *take, void *context)
{
	Draft draft = {.take = take, .context = context, .default_weight = NAN};

	open_text(&draft.in, path);
	read_text(&draft, path);
	draft_finish(&draft);
	input_close(&draft.in);
}
