/* geometry - which space a table of coordinates is in: by --space, by a column that says so in
 * every row, as net-export's do, or by the names of its columns.  Places in the Poincaré disk
 * become native ones. */
#include "geometry.h"

#include "core/number.h"

#include "settings.h"

/* The cell that a column has in all its rows; or nothing. */
static Span
constant_of(const Table *table, const char *name)
{
	int column = names_index(&table->columns, name);

	for (size_t row = 1; column >= 0 && row < table->count; row++)
		if (!span_equal(table_cell(table, row, column), table_cell(table, 0, column)))
			column = -1;
	return column < 0 ? span_of("") : table_cell(table, 0, column);
}

static void
drop_column(Table *table, const char *name)
{
	int column = names_index(&table->columns, name);
	Table rest = {0};

	for (int c = 0; c < table->columns.count; c++)
		if (c != column)
			names_add(&rest.columns, names_get(&table->columns, c));
	for (size_t i = 0; i < table->count; i++) {
		Span row = table_row(table, i), cell = table_cell(table, i, column);
		size_t start = (size_t)(cell.at - row.at);

		table_note_line(&rest, table_line(table, i));
		text_add(&rest.text, (Span){row.at, start - 1});
		text_add(&rest.text, span_after(row, start + cell.size));
		table_end_row(&rest);
	}
	rest.file = table->file;
	table_free(table);
	*table = rest;
}

static SpaceKind
space_from_columns(const Names *columns, const char *file)
{
	SpaceKind rival, found = space_of_columns(columns, &rival);

	if (rival != SPACE_NONE)
		fail_at(file, 0, "there are coordinates for both %s and %s; choose with --space",
		        shown(word_at(SPACE_NAMES, (int)found)),
		        shown(word_at(SPACE_NAMES, (int)rival)));
	if (found == SPACE_NONE)
		fail_at(file, 0,
		        "found no columns r and theta, x and y, or lat and lon; name them with "
		        "--columns, or say --space none");
	return found;
}

static void
add_column(Table *table, const char *name, const double *values)
{
	Table wider = {.columns = table->columns, .file = table->file};

	names_add_header(&wider.columns, span_of(name), table->file, 0);
	for (size_t i = 0; i < table->count; i++) {
		table_note_line(&wider, table_line(table, i));
		text_add(&wider.text, table_row(table, i));
		text_char(&wider.text, '\t');
		text_exact(&wider.text, values[i]);
		table_end_row(&wider);
	}
	table->columns = (Names){0};
	table_free(table);
	*table = wider;
}

static bool
has_columns(const Table *table, const char *one, const char *other)
{
	return names_index(&table->columns, one) >= 0 && names_index(&table->columns, other) >= 0;
}

/* Removes a column, and returns its numbers; to free. */
static double *
take_column(Table *table, const char *name)
{
	double *values = table_numbers(table, names_index(&table->columns, name));

	drop_column(table, name);
	return values;
}

/* A point at radius p in the Poincaré disk is 2 artanh(p) / zeta from its centre. */
static void
leave_poincare_disk(Table *table, double zeta)
{
	bool polar = has_columns(table, "r", "theta");

	if (!polar && (!has_columns(table, "x", "y") || names_index(&table->columns, "z") >= 0))
		fail_at(table->file, 0,
		        "--poincare needs the columns r and theta, or x and y and no z");

	double *r = take_column(table, polar ? "r" : "x");
	double *theta = take_column(table, polar ? "theta" : "y");

	for (size_t i = 0; i < table->count; i++) {
		double radius = polar ? r[i] : hypot(r[i], theta[i]);

		if (radius < 0 || radius >= 1)
			fail_at(table->file, table_line(table, i),
			        "a radius of %.10g is not inside the Poincaré disk", radius);
		theta[i] = polar ? theta[i] : atan2(theta[i], r[i]);
		theta[i] += !polar && theta[i] < 0 ? 2 * PI : 0;
		r[i] = 2 * atanh(radius) / zeta;
	}
	add_column(table, "r", r);
	add_column(table, "theta", theta);
	free(r);
	free(theta);
}

static void
ask_if_poincare(const Table *table)
{
	int r = names_index(&table->columns, "r");

	for (size_t i = 0; i < table->count; i++)
		if (table_number(table, i, r, table_cell(table, i, r)) >= 1)
			return;
	fail_at(table->file, 0,
	        "every r is below 1; if these are radii in the Poincaré disk, say --poincare, and "
	        "if they are hyperbolic distances from the centre, say --space h2");
}

SpaceKind
find_geometry(Table *table, double *zeta)
{
	int stated = span_place(constant_of(table, "space"), SPACE_NAMES);

	if (stated >= 0)
		drop_column(table, "space");
	if (settings.space >= 0)
		stated = settings.space;
	if (settings.poincare && settings.space >= 0 && settings.space != SPACE_H2)
		fail_usage("--poincare gives the space h2, and no other");
	if (settings.poincare)
		stated = SPACE_H2;

	SpaceKind kind =
		stated >= 0 ? (SpaceKind)stated : space_from_columns(&table->columns, table->file);

	*zeta = 0;
	if (space_types[kind].axes == POLAR_AXES && number_read(constant_of(table, "zeta"), zeta) &&
	    *zeta != 0)
		drop_column(table, "zeta");
	if (settings.poincare)
		leave_poincare_disk(table, *zeta > 0 ? *zeta : 1);
	else if (kind == SPACE_H2 && stated < 0)
		ask_if_poincare(table);
	return kind;
}
