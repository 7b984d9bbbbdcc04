/* coords - a file of nodes and their coordinates, by named columns or by a known layout. */
#include "coords.h"

#include "core/number.h"
#include "tables/sheet.h"

#include "files.h"
#include "geometry.h"
#include "settings.h"

#define COORDINATES "r|theta|x|y|z|lat|lon"
#define NAME_WORDS                                                                                 \
	"name|node|vertex|id|node_id|nodeid|region_id|roi_id|label|region|roi|roi name|roi_name"

/* Each column that hypnet knows, and then what others call it. */
static const char *const aliases[] = {"r|radius|rho|radial|Inf.Hyp.Rad.|Hyp.Rad.",
                                      "theta|angle|angular|phi|θ|Inf.Theta",
                                      "kappa|κ|Inf.Kappa",
                                      "x|x.mni|mni_x",
                                      "y|y.mni|mni_y",
                                      "z|z.mni|mni_z",
                                      "lat|latitude",
                                      "lon|longitude|lng|long"};

static bool
is_number(const Sheet *sheet, size_t column)
{
	return sheet_is_number(sheet, sheet->cells[column], &(double){0});
}

/* Do all rows have a whole number first, and never the same one?  It may then be a name. */
static bool
first_column_counts(const Sheet *sheet)
{
	Sheet ahead = {.in = sheet->in, .separator = sheet->separator};
	Names seen = {0};
	Span line;
	bool counts = true;

	for (size_t at = 0; counts && input_peek_line(sheet->in, &at, &line);) {
		int32_t before = seen.count;

		if (!sheet_is_comment(sheet, line) && sheet_split(&ahead, line) &&
		    ahead.count > sheet->margin && ahead.cells[sheet->margin].size)
			counts = integer_read(ahead.cells[sheet->margin], &(int64_t){0}) &&
			         names_add(&seen, ahead.cells[sheet->margin]) == before;
	}
	names_free(&seen);
	sheet_free(&ahead);
	return counts;
}

/* For a file without a header, whose first row is at hand. */
static const char *
guess_columns(const Sheet *sheet, const char *path, bool counted)
{
	bool named = !is_number(sheet, 0);
	const SpaceType *space = &space_types[MAX(settings.space, 0)];
	bool flat = !strcmp(space->needed, "x|y");

	if (sheet->width == 2 && has_extension(path, "hyp"))
		return "r,theta";
	if (!named && (sheet->width == 5 || sheet->width == 6) &&
	    (has_extension(path, "node") || !is_number(sheet, sheet->width - 1)))
		return sheet->width == 6 ? "x,y,z,color,size,label" : "x,y,z,color,size";
	if (sheet->width == 3 && !named && !counted && !span_is_word(span_of("r"), space->needed))
		return "x,y,z";
	if (flat && sheet->width == 2)
		return "x,y";
	if (flat && sheet->width == 3U + !named && (named || counted))
		return named ? "name,x,y" : "name,x,y,z";
	if (flat && sheet->width == 4 && named)
		return "name,x,y,z";
	input_fail(
		sheet->in,
		"the %zu columns have no header; name them with --columns, as in name,r,theta or "
		"x,y,z",
		sheet->width);
}

/* The name of each column as the stream will have it; NULL for one to leave out. */
static char **
names_from_list(const Sheet *sheet, const char *list)
{
	char **names = allocate(sheet->width, sizeof *names);
	size_t count = 0;

	for (Span rest = span_of(list); rest.at; count++) {
		Span name = span_trim(span_cut(&rest, ','));

		for (size_t a = 0; a < LENGTH(aliases); a++)
			name = span_is_word(name, aliases[a]) ? word_at(aliases[a], 0) : name;
		if (count < sheet->width && !span_is_word(name, "|-"))
			names[count] =
				span_encoded(span_is_word(name, "name") ? span_of("name") : name);
	}
	if (count != sheet->width)
		input_fail(sheet->in,
		           "--columns names %zu columns, but the file has %zu; write - for one to "
		           "leave out",
		           count, sheet->width);
	return names;
}

static void
rename_column(char **names, int column, Span name)
{
	if (column >= 0) {
		free(names[column]);
		names[column] = span_copy(name);
	}
}

static char **
names_from_header(const Sheet *sheet)
{
	char **names = allocate(sheet->width, sizeof *names);
	int key = sheet_column(sheet, NAME_WORDS);
	bool right_anterior_superior = sheet_column(sheet, "r") >= 0 &&
	                               sheet_column(sheet, "a") >= 0 &&
	                               sheet_column(sheet, "s") >= 0;

	for (size_t c = 0; c < sheet->width; c++)
		names[c] = *sheet->columns[c] ? span_encoded(span_of(sheet->columns[c])) : NULL;
	for (size_t a = 0; a < LENGTH(aliases); a++)
		rename_column(names, sheet_column(sheet, aliases[a]), word_at(aliases[a], 0));
	for (int axis = 0; right_anterior_superior && axis < 3; axis++)
		rename_column(names, sheet_column(sheet, (const char *[]){"r", "a", "s"}[axis]),
		              word_at("x|y|z", axis));
	/* Better than by their order, nodes are named by a first column that is no coordinate. */
	if (key < 0 && (!names[0] || !is_number(sheet, 0) ||
	                (!span_is_word(span_of(names[0]), COORDINATES "|kappa") &&
	                 integer_read(sheet->cells[0], &(int64_t){0}))))
		key = 0;
	rename_column(names, key, span_of("name"));
	return names;
}

static void
add_coordinate(const Sheet *sheet, Span cell, const char *name, Text *text)
{
	double value = sheet_number(sheet, cell, name);

	if (!strcmp(name, "theta") && settings.degrees)
		value *= PI / 180;
	else if (!strcmp(name, "theta") && fabs(value) > 2 * PI + 0.01)
		input_fail(
			sheet->in,
			"theta: %s is more than a full turn in radians; for degrees, use --degrees",
			shown(cell));
	text_exact(text, value);
}

static void
add_row(Coordinates *c, const Sheet *sheet, char *const *names)
{
	Text *text = &c->table.text;

	table_note_line(&c->table, sheet->in->line);
	for (size_t i = 0; i < sheet->width; i++) {
		if (!names[i])
			continue;
		if (!strcmp(names[i], "name")) {
			size_t start = text->size;

			text_encode(text, sheet->cells[i]);
			attribute_set(&c->labels, span_of("label"), c->table.count,
			              span_after(text_span(text), start));
			text->size = start;
			continue;
		}
		text_char(text, '\t');
		if (span_is_word(span_of(names[i]), COORDINATES))
			add_coordinate(sheet, sheet->cells[i], names[i], text);
		else
			sheet_value(sheet, sheet->cells[i], text);
	}
	table_end_row(&c->table);
}

static Coordinates
read_sheet(Sheet *sheet, const char *path)
{
	Coordinates c = {0};

	sheet_start(sheet);
	c.table.file = sheet->in->name;

	bool counted = !sheet->columns && first_column_counts(sheet);

	if (!sheet_row(sheet))
		input_fail(sheet->in, "the file has no rows");

	const char *list = settings.coordinate_columns ? settings.coordinate_columns
	                   : sheet->columns            ? NULL
	                                               : guess_columns(sheet, path, counted);
	char **names = list ? names_from_list(sheet, list) : names_from_header(sheet);

	for (size_t i = 0; i < sheet->width; i++)
		if (names[i] && strcmp(names[i], "name") != 0)
			names_add_header(&c.table.columns, span_of(names[i]), sheet->in->name,
			                 sheet->in->line);
	do
		add_row(&c, sheet, names);
	while (sheet_row(sheet));
	c.space = find_geometry(&c.table, &c.zeta);
	for (size_t i = 0; i < sheet->width; i++)
		free(names[i]);
	free(names);
	return c;
}

Coordinates
read_coordinates(const char *path)
{
	Input in;
	Sheet sheet = {.in = &in,
	               .known = NAME_WORDS "|r|theta|x|y|z|lat|lon|latitude|longitude|Inf.Theta",
	               .least_known = 2,
	               .percent_comments = true};

	open_text(&in, path);

	Coordinates c = read_sheet(&sheet, path);

	sheet_close(&sheet);
	return c;
}

Coordinates
coordinates_from_numbers(const char *file, const double *values, size_t rows, size_t columns)
{
	Input in = {.name = file, .ended = true, .newline = '\n'};
	Sheet sheet = {.in = &in, .separator = '\t', .header_rule = HEADER_NO};

	for (size_t i = 0; i < rows * columns; i++) {
		text_exact(&in.text, values[i]);
		text_char(&in.text, (i + 1) % columns ? '\t' : '\n');
	}
	Coordinates c = read_sheet(&sheet, file);

	sheet_free(&sheet);
	text_free(&in.text);
	return c;
}

void
coordinates_free(Coordinates *coordinates)
{
	attributes_free(&coordinates->labels);
	table_free(&coordinates->table);
}
