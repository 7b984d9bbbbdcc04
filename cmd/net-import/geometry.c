/* geometry - which space a table of coordinates is in: by --space, by a column that says so in
 * every row, as net-export's do, or by the names of its columns. */
#include "import.h"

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
	SpaceKind found = SPACE_NONE;

	for (SpaceKind kind = SPACE_H2; kind <= SPACE_SPHERE; kind++) {
		bool complete = !(kind == SPACE_S1 && found == SPACE_H2);

		for (Span rest = span_of(space_columns(kind)); rest.at;)
			complete &= names_find(columns, span_cut(&rest, '|')) >= 0;
		if (complete && found != SPACE_NONE)
			fail_at(file, 0,
			        "there are coordinates for both %s and %s; choose with --space",
			        shown(word_at(SPACE_NAMES, (int)found)),
			        shown(word_at(SPACE_NAMES, (int)kind)));
		found = complete ? kind : found;
	}
	if (found == SPACE_NONE)
		fail_at(file, 0,
		        "found no columns r and theta, x and y, or lat and lon; name them with "
		        "--columns, or say --space none");
	return found;
}

void
find_geometry(Coordinates *c)
{
	int space = span_place(constant_of(&c->table, "space"), SPACE_NAMES);

	if (space >= 0)
		drop_column(&c->table, "space");
	if (settings.space >= 0)
		space = settings.space;
	c->space = space >= 0 ? (SpaceKind)space
	                      : space_from_columns(&c->table.columns, c->table.file);
	if ((c->space == SPACE_H2 || c->space == SPACE_S1) &&
	    number_read(constant_of(&c->table, "zeta"), &c->zeta) && c->zeta != 0)
		drop_column(&c->table, "zeta");
}
