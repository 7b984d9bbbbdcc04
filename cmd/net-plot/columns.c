/* columns - the nodes' own columns, and those of a table with a row for each node.
 * Rows are matched to nodes by name.  A column that both have is taken from the table. */
#include "tables/reader.h"

#include "plot.h"

static void
read_rows(NodeTable *joined, Reader *reader, const char *const wanted[2])
{
	int key = sheet_column(&reader->sheet, "name"), places[2] = {0};
	Table *table = &joined->table;

	if (key < 0 && (key = sheet_column(&reader->sheet, "node|region|label")) < 0)
		key = reader_column(reader, "name");
	for (int i = 0; i < 2; i++) {
		int place = wanted[i] ? sheet_column(&reader->sheet, wanted[i]) : -1;

		if (place >= 0)
			places[names_add(&table->columns, span_of(wanted[i]))] = place;
	}
	if (!table->columns.count)
		reader_column(reader, wanted[0] ? wanted[0] : wanted[1]); /* says which there are */
	while (reader_next_row(reader)) {
		Span name = reader_label(reader, key);

		if ((size_t)names_add(&joined->names, name) < table->count)
			input_fail(reader->sheet.in,
			           "a second row for the node \"%s\"; --nodes takes one row for "
			           "each node, so of one measure and one stratum",
			           shown(name));
		for (int32_t i = 0; i < table->columns.count; i++) {
			text_char(&table->text, '\t');
			text_add(&table->text, reader_label(reader, places[i]));
		}
		table_note_line(table, reader->sheet.in->line);
		table_end_row(table);
	}
}

NodeTable
node_table_read(const char *path, const char *const wanted[2])
{
	char *file = span_copy(span_of(path));
	Reader reader =
		reader_open(&(Cli){.files = &file, .file_count = 1},
	                    (const char *[]){"name,node,region,label", wanted[0], wanted[1]}, 3);
	NodeTable joined = {path, .table.file = path};

	if (reader_next_table(&reader))
		read_rows(&joined, &reader, wanted);
	if (reader_next_table(&reader))
		input_fail(reader.sheet.in, "a second table starts here; --nodes takes one");
	free(file);
	return joined;
}

void
node_table_check(const NodeTable *joined, const Network *net)
{
	int32_t matched = 0, stray = -1;

	for (int32_t row = joined->names.count - 1; row >= 0; row--) {
		if (names_find(&net->names, names_get(&joined->names, row)) >= 0)
			matched++;
		else
			stray = row;
	}
	if (!matched)
		fail_at(net->file, net->line, "--nodes: no row of %s names a node of this network",
		        joined->path);
	if (stray >= 0)
		note("%d rows of %s name no node, such as \"%s\"", joined->names.count - matched,
		     joined->path, shown(names_get(&joined->names, stray)));
	if (matched < net->names.count)
		note("%d nodes have no row in %s", net->names.count - matched, joined->path);
}

Column
column_of(const NodeTable *joined, const Network *net, const char *name)
{
	Column column = {net, joined, names_index(&joined->table.columns, name)};

	if (column.place < 0) {
		char *encoded = span_encoded(span_of(name));

		column = (Column){net, NULL, names_index(&net->nodes.columns, encoded)};
		free(encoded);
	}
	if (column.place < 0)
		fail_at(net->file, net->line, "the nodes have no column named \"%s\"%s%s", name,
		        joined->path ? ", nor has " : "", joined->path ? joined->path : "");
	return column;
}

static const Table *
table_of(const Column *column)
{
	return column->joined ? &column->joined->table : &column->net->nodes;
}

static int32_t
row_of(const Column *column, Node v)
{
	return column->joined
	               ? names_find(&column->joined->names, names_get(&column->net->names, v))
	               : v;
}

Span
column_cell(const Column *column, Node v)
{
	int32_t row = row_of(column, v);

	return row < 0 ? span_of("NA") : table_cell(table_of(column), (size_t)row, column->place);
}

double
column_number(const Column *column, Node v)
{
	int32_t row = row_of(column, v);

	return row < 0 ? NAN
	               : table_number(table_of(column), (size_t)row, column->place,
	                              column_cell(column, v));
}
