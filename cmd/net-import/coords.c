/* coords - read a table of nodes: their names, their coordinates in native form, and the columns
 * by which its rows can be joined to a network.  The table is held whole. */
#include "coords.h"

#include "core/number.h"

#include "files.h"
#include "geometry.h"
#include "headings.h"
#include "settings.h"

#define HEADER_WORDS NAME_WORDS "|" COORDINATES "|index|latitude|longitude|Inf.Theta|Inf.Kappa"

static bool
is_named(const char *heading, const char *name)
{
	return heading && !strcmp(heading, name);
}

/* A whole number is one name, whether it is written 1, 1.0 or 1e+00; but 007 is not 7. */
static void
add_name(Text *text, Span cell, bool whole)
{
	double value;

	if (whole && integer_read(cell, &(int64_t){0}))
		text_add(text, cell);
	else if (whole && any_number(cell, &value))
		text_integer(text, (uint64_t)value);
	else
		text_encode(text, cell);
}

/* `place` is the column's in the table that is made of the grid. */
static void
add_key(Coordinates *c, const Grid *grid, size_t column, int place, bool unsure)
{
	/* A constant column, such as net-export's net, is not worth reading through. */
	if (place != KEY_OF_NAMES && grid->count > 1 &&
	    span_equal(grid_cell(grid, 0, column), grid_cell(grid, 1, column)))
		return;

	Traits traits = grid_traits(grid, column);
	Key key = {place, traits.whole, traits.counts, traits.rising, unsure};
	Text name = {0};

	for (size_t row = 0; row < grid->count && (traits.distinct || place == KEY_OF_NAMES);
	     row++) {
		name.size = 0;
		add_name(&name, grid_cell(grid, row, column), traits.whole);
		if (place == KEY_OF_NAMES)
			attribute_set(&c->labels, span_of("label"), row, text_span(&name));
		if (name.size)
			names_add(&key.cells, text_span(&name));
	}
	text_free(&name);
	if ((size_t)key.cells.count < grid->count) {
		names_free(&key.cells);
		return;
	}
	c->keys = grow(c->keys, c->key_count, sizeof *c->keys);
	c->keys[c->key_count++] = key;
}

/* It runs last, when the table has all the columns that it will keep. */
static void
find_keys(Coordinates *c, const Grid *grid, char *const *names)
{
	for (size_t i = 0; i < grid->width; i++) {
		if (is_named(names[i], "name") && c->labels.names.count)
			fail_at(grid->file, 0, "two columns are named \"name\"");
		if (is_named(names[i], "name"))
			add_key(c, grid, i, KEY_OF_NAMES, false);
	}
	for (size_t i = 0; i < grid->width; i++) {
		int place = names[i] ? names_index(&c->table.columns, names[i]) : -1;

		if (place >= 0 && heads_a_key(names[i]))
			add_key(c, grid, i, place, false);
		else if (!i && !settings.coordinate_columns && !names[i])
			add_key(c, grid, i, KEY_UNHEADED, true);
		else if (!i && !settings.coordinate_columns && place >= 0 &&
		         !span_is_word(span_of(names[i]), COORDINATES "|kappa"))
			add_key(c, grid, i, place, true);
	}
}

/* An angle beyond a full turn is in degrees, or is no angle at all. */
static _Noreturn void
refuse_angle(const Grid *grid, char *const *names, size_t row, size_t column)
{
	bool swapped = false;

	for (size_t i = 0; i < grid->width; i++)
		swapped |= is_named(names[i], "r") && grid_traits(grid, i).most < 2 * PI + 0.01;
	fail_at(grid->file, grid->line[row],
	        "theta: %s is more than a full turn in radians; %sif it is in degrees, use "
	        "--degrees",
	        shown(grid_cell(grid, row, column)),
	        swapped ? "if it is the radius and r the angle, swap the two in --columns; " : "");
}

static void
add_rows(Table *table, const Grid *grid, char *const *names)
{
	enum { LEFT_OUT, VALUE, COORDINATE, ANGLE } *kind = allocate(grid->width, sizeof *kind);

	for (size_t i = 0; i < grid->width; i++) {
		if (!names[i] || is_named(names[i], "name"))
			continue;
		names_add_header(&table->columns, span_of(names[i]), grid->file, grid->line[0]);
		kind[i] = is_named(names[i], "theta")                    ? ANGLE
		          : span_is_word(span_of(names[i]), COORDINATES) ? COORDINATE
		                                                         : VALUE;
	}
	for (size_t row = 0; row < grid->count; row++) {
		table_note_line(table, grid->line[row]);
		for (size_t i = 0; i < grid->width; i++) {
			if (kind[i] == LEFT_OUT)
				continue;

			Span cell = grid_cell(grid, row, i);

			text_char(&table->text, '\t');
			if (kind[i] == VALUE) {
				sheet_value(grid->sheet, cell, &table->text);
				continue;
			}

			double value = sheet_number(grid->sheet, cell, names[i]);

			if (kind[i] == ANGLE && settings.degrees)
				value *= PI / 180;
			else if (kind[i] == ANGLE && fabs(value) > 2 * PI + 0.01)
				refuse_angle(grid, names, row, i);
			text_exact(&table->text, value);
		}
		table_end_row(table);
	}
	free(kind);
}

/* `stated` is the number of rows that the file says it has, or -1. */
static Coordinates
read_sheet(Sheet *sheet, int64_t stated)
{
	Coordinates c = {.table.file = sheet->in->name};

	sheet_start(sheet);

	Grid grid = grid_read(sheet);

	if (!grid.count)
		input_fail(sheet->in, "the file has no rows");
	if (stated >= 0 && (size_t)stated != grid.count)
		fail_at(grid.file, 0, "%zu rows, but its n is %lld", grid.count, (long long)stated);

	char **names = find_headings(&grid, &c.by_place);

	add_rows(&c.table, &grid, names);
	c.space = find_geometry(&c.table, &c.zeta);
	find_keys(&c, &grid, names);
	for (size_t i = 0; i < grid.width; i++)
		free(names[i]);
	free(names);
	grid_free(&grid);
	return c;
}

/* The hyperbolic embedder of Bläsius and others puts a table of its parameters, n R alpha T,
 * above that of the nodes.  Returns its n, or -1 in any other file. */
static int64_t
skip_parameters(Input *in)
{
	Sheet sheet = {.in = in, .separator = ' '};
	Span line;
	int64_t count = -1;

	if (sheet_peek_row(&sheet, &(size_t){0}, &line) && sheet_split(&sheet, line) &&
	    sheet.count == 4 && span_is(sheet.cells[0], "n") && span_is(sheet.cells[1], "R") &&
	    span_is(sheet.cells[2], "alpha") && sheet_any_row(&sheet) &&
	    !(sheet_any_row(&sheet) && integer_read(sheet.cells[0], &count)))
		input_fail(in, "expected the values of n, R, alpha and T");
	sheet_free(&sheet);
	return count;
}

Coordinates
read_coordinates(const char *path)
{
	Input in;
	Sheet sheet = {
		.in = &in, .known = HEADER_WORDS, .least_known = 2, .percent_comments = true};

	open_text(&in, path);

	int64_t stated = skip_parameters(&in);
	Coordinates c = read_sheet(&sheet, stated);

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
	Coordinates c = read_sheet(&sheet, -1);

	sheet_free(&sheet);
	text_free(&in.text);
	return c;
}

void
coordinates_free(Coordinates *coordinates)
{
	attributes_free(&coordinates->labels);
	table_free(&coordinates->table);
	for (size_t k = 0; k < coordinates->key_count; k++)
		names_free(&coordinates->keys[k].cells);
	free(coordinates->keys);
}
