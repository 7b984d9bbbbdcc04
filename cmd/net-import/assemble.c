/* assemble - make a network of a tidy draft: name its nodes, and join them to coordinates. */
#include "assemble.h"

#include "join.h"

/* Adds a column's values as names, if all are there and no two alike. */
static bool
take_names(Names *names, const Attributes *attributes, int column, size_t count)
{
	for (size_t v = 0; column >= 0 && v < count; v++) {
		Span name = attribute_get(attributes, column, v);

		if (span_is(name, "NA") || (size_t)names_add(names, name) != v)
			column = -1;
	}
	if (column < 0)
		names_free(names);
	return column >= 0;
}

/* Names or labels replace the file's own ids where they can.  Returns the column used, or -1. */
static int
name_nodes(Draft *draft)
{
	for (int i = 0; i < (draft->ids_are_names ? 1 : 2); i++) {
		int column = names_find(&draft->nodes.names, word_at("name|label", i));
		Names names = {0};

		if (take_names(&names, &draft->nodes, column, (size_t)draft->ids.count)) {
			names_free(&draft->ids);
			draft->ids = names;
			return column;
		}
	}
	return -1;
}

/* Adds the attributes' columns, but for one that is used up and those that the table has.
 * Reserved names get file_ before them, so that a drawing's z is not taken for a coordinate.
 * Returns the place of each column added, and then -1. */
static int *
add_columns(Table *table, const Attributes *attributes, int used, const char *reserved)
{
	int *places = allocate((size_t)attributes->names.count + 1, sizeof *places), count = 0;

	for (int c = 0; c < attributes->names.count; c++) {
		Span name = names_get(&attributes->names, c);
		Text own = {0};

		text_put(&own, span_is_word(name, reserved) ? "file_" : "");
		text_add(&own, name);
		if (c != used && name.size && names_find(&table->columns, text_span(&own)) < 0) {
			names_add(&table->columns, text_span(&own));
			places[count++] = c;
		}
		text_free(&own);
	}
	places[count] = -1;
	return places;
}

static void
add_cells(Table *table, const Attributes *attributes, const int *places, size_t row)
{
	for (; *places >= 0; places++) {
		text_char(&table->text, '\t');
		text_add(&table->text, attribute_get(attributes, *places, row));
	}
}

/* Are all the coordinates of a row missing? */
static bool
is_nowhere(const Coordinates *c, size_t row)
{
	if (!*space_types[c->space].needed)
		return false;
	for (Span rest = span_of(space_types[c->space].needed); rest.at;) {
		int column = names_find(&c->table.columns, span_cut(&rest, '|'));

		if (column < 0 || !span_is(table_cell(&c->table, row, column), "NA"))
			return false;
	}
	return true;
}

/* The nodes become the rows of coordinates, in their order.  Those that have neither links nor
 * a place are left out; returns how many. */
static size_t
place_nodes(Network *net, Draft *draft, const bool *kept, const Coordinates *c, int used)
{
	bool *linked = allocate((size_t)draft->ids.count, sizeof *linked);

	for (size_t i = 0; i < draft->count; i++)
		if (kept[i])
			linked[draft->ends[i].src] = linked[draft->ends[i].dst] = true;

	Join join = join_rows(draft, used >= 0, linked, c);
	const Names *names = join.key ? &join.key->cells : &join.names;
	bool names_used = join.key && join.key->column == KEY_OF_NAMES;
	size_t *node = allocate(c->table.count, sizeof *node), rowless = 0;

	memset(node, -1, c->table.count * sizeof *node);
	for (Node v = 0; v < draft->ids.count; v++) {
		if (join.row[v] >= 0)
			node[join.row[v]] = (size_t)v;
		rowless += join.row[v] < 0;
	}
	for (int32_t i = 0; i < c->table.columns.count; i++)
		names_add(&net->nodes.columns, names_get(&c->table.columns, i));

	int *own = add_columns(&net->nodes, &draft->nodes, used, "name|r|theta|x|y|z|lat|lon");
	int *labels = add_columns(&net->nodes, &c->labels, names_used ? 0 : -1,
	                          names_index(&c->table.columns, "label") < 0 ? "name" : "label");

	net->nodes.file = c->table.file;
	for (size_t row = 0; row < c->table.count; row++) {
		bool matched = node[row] != SIZE_MAX;

		if (!(matched && linked[node[row]]) && is_nowhere(c, row))
			continue;
		if (matched)
			join.row[node[row]] = net->names.count;
		names_add(&net->names, names_get(names, (Node)row));
		table_note_line(&net->nodes, table_line(&c->table, row));
		text_add(&net->nodes.text, table_row(&c->table, row));
		add_cells(&net->nodes, &draft->nodes, own, node[row]);
		add_cells(&net->nodes, &c->labels, labels, row);
		table_end_row(&net->nodes);
	}
	draft_renumber(draft, join.row);
	names_free(&join.names);
	free(join.row);
	free(own);
	free(labels);
	free(node);
	free(linked);
	return rowless + c->table.count - net->nodes.count;
}

static void
copy_nodes(Network *net, Draft *draft, int used)
{
	int *places = add_columns(&net->nodes, &draft->nodes, used, "name");

	net->names = draft->ids;
	draft->ids = (Names){0};
	for (size_t v = 0; v < (size_t)net->names.count; v++) {
		add_cells(&net->nodes, &draft->nodes, places, v);
		table_end_row(&net->nodes);
	}
	free(places);
}

size_t
assemble(Network *net, Draft *draft, const bool *kept, const Coordinates *coordinates)
{
	int used = name_nodes(draft);
	size_t left_out = 0;

	net->file = draft->in.name;
	if (coordinates)
		left_out = place_nodes(net, draft, kept, coordinates, used);
	else
		copy_nodes(net, draft, used);
	if (draft->weights)
		names_add(&net->links.columns, span_of("weight"));

	int *places = add_columns(&net->links, &draft->links, -1, "src|dst|weight");

	for (size_t i = 0; i < draft->count; i++) {
		if (!kept[i])
			continue;
		if (draft->weights) {
			text_char(&net->links.text, '\t');
			text_exact(&net->links.text, draft->weights[i]);
		}
		add_cells(&net->links, &draft->links, places, i);
		network_add_link(net, draft->ends[i].src, draft->ends[i].dst);
	}
	free(places);
	return left_out;
}
