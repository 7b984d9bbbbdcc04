/* assemble - make a network of a tidy draft: name its nodes, and join them to coordinates. */
#include "assemble.h"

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
			draft->numbered = false;
			return column;
		}
	}
	return -1;
}

/* Rows without names serve an edge list if its nodes are numbered, from 0 or from 1. */
static void
match_numbers(const Draft *draft, const Table *table, Node *row)
{
	int64_t least = INT64_MAX, most = 0, number;

	for (Node v = 0; v < draft->ids.count; v++) {
		if (!integer_read(names_get(&draft->ids, v), &number))
			fail_at(table->file, 0,
			        "the rows have no names, and node \"%s\" of %s is no row number; "
			        "see --columns",
			        shown(names_get(&draft->ids, v)), draft->in.name);
		row[v] = (Node)MIN(number, MAX_NODES + 1);
		least = MIN(least, number);
		most = MAX(most, number);
	}
	if (least > 0 && most < (int64_t)table->count)
		fail_at(table->file, 0,
		        "the rows have no names, and the nodes of %s could count from 0 or from 1; "
		        "add a column of names",
		        draft->in.name);
	for (Node v = 0; v < draft->ids.count; v++) {
		row[v] -= least > 0;
		row[v] = (size_t)row[v] < table->count ? row[v] : -1;
	}
}

/* Finds each node's row of coordinates, or -1, and leaves the name of every row in `names`. */
static Node *
match_rows(const Draft *draft, const Coordinates *c, Names *names)
{
	size_t rows = c->table.count, found = 0, n = (size_t)draft->ids.count;
	bool labelled = c->labels.names.count > 0,
	     named = labelled && take_names(names, &c->labels, 0, rows);
	Node *row = allocate(n, sizeof *row);

	for (Node v = 0; named && v < (Node)n; v++)
		found += (row[v] = names_find(names, names_get(&draft->ids, v))) >= 0;
	if (named && (found == n || !draft->numbered || rows != n))
		return row;
	if (!draft->listed && labelled) {
		Names seen = {0};
		size_t v = 0;

		while (!span_is(attribute_get(&c->labels, 0, v), "NA") &&
		       (size_t)names_add(&seen, attribute_get(&c->labels, 0, v)) == v)
			v++;
		fail_at(c->table.file, table_line(&c->table, v),
		        "the name \"%s\" is missing or repeated",
		        shown(attribute_get(&c->labels, 0, v)));
	}
	if (draft->listed && rows != n)
		fail_at(c->table.file, 0, "%zu rows of coordinates, but %s has %zu nodes", rows,
		        draft->in.name, n);
	for (size_t v = 0; v < n; v++)
		row[v] = (Node)v;
	if (!draft->listed)
		match_numbers(draft, &c->table, row);
	for (size_t v = 0; !named && v < rows; v++) {
		Text number = {0};

		if (!draft->listed)
			text_integer(&number, v + (names_index(&draft->ids, "0") < 0));
		names_add(names,
		          draft->listed ? names_get(&draft->ids, (Node)v) : text_span(&number));
		text_free(&number);
	}
	return row;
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

/* The nodes become the rows of coordinates, in their order. */
static void
place_nodes(Network *net, Draft *draft, const bool *kept, const Coordinates *c, int used)
{
	Node *row = match_rows(draft, c, &net->names);
	size_t *node = allocate(c->table.count, sizeof *node), dropped = 0;

	for (size_t i = 0; i < draft->count; i++) {
		Link link = draft->ends[i];

		if (kept[i] && (row[link.src] < 0 || row[link.dst] < 0))
			fail_at(c->table.file, 0, "no coordinates for node \"%s\" of %s",
			        shown(names_get(&draft->ids,
			                        row[link.src] < 0 ? link.src : link.dst)),
			        draft->in.name);
	}
	memset(node, -1, c->table.count * sizeof *node);
	for (Node v = 0; v < draft->ids.count; v++) {
		if (row[v] >= 0)
			node[row[v]] = (size_t)v;
		dropped += row[v] < 0;
	}
	if (dropped)
		note("%s: left out %zu nodes that have neither links nor coordinates",
		     draft->in.name, dropped);
	for (int32_t i = 0; i < c->table.columns.count; i++)
		names_add(&net->nodes.columns, names_get(&c->table.columns, i));

	int *own = add_columns(&net->nodes, &draft->nodes, used, "name|r|theta|x|y|z|lat|lon");
	bool names_used = !c->labels.names.count ||
	                  span_equal(attribute_get(&c->labels, 0, 0), names_get(&net->names, 0));
	int *labels = add_columns(&net->nodes, &c->labels, names_used ? 0 : -1, "name");

	net->nodes.file = c->table.file;
	for (size_t v = 0; v < c->table.count; v++) {
		table_note_line(&net->nodes, table_line(&c->table, v));
		text_add(&net->nodes.text, table_row(&c->table, v));
		add_cells(&net->nodes, &draft->nodes, own, node[v]);
		add_cells(&net->nodes, &c->labels, labels, v);
		table_end_row(&net->nodes);
	}
	draft_renumber(draft, row);
	free(own);
	free(labels);
	free(node);
	free(row);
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

void
assemble(Network *net, Draft *draft, const bool *kept, const Coordinates *coordinates)
{
	int used = name_nodes(draft);

	net->file = draft->in.name;
	if (coordinates)
		place_nodes(net, draft, kept, coordinates, used);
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
}
