/* geometry - which space a table of coordinates is in: by --space, by a column that says so in
 * every row, as net-export's do, or by the names of its columns. */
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

SpaceKind
find_geometry(Table *table, double *zeta)
{
	int stated = span_place(constant_of(table, "space"), SPACE_NAMES);

	if (stated >= 0)
		drop_column(table, "space");
	if (settings.space >= 0)
		stated = settings.space;

	SpaceKind kind =
		stated >= 0 ? (SpaceKind)stated : space_from_columns(&table->columns, table->file);

	*zeta = 0;
	if (space_types[kind].axes == POLAR_AXES && number_read(constant_of(table, "zeta"), zeta) &&
	    *zeta != 0)
		drop_column(table, "zeta");
	return kind;
}
