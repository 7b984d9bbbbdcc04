/* modify - new columns for a network, and parts of it. */
#include "edit/modify.h"

#include "core/number.h"

void
refuse_pair_table(const Network *net)
{
	if (net->pair_columns.count)
		fail_at(net->file, net->line,
		        "the network has a pair table, which would go stale; run %s before the "
		        "pair filters",
		        program_name);
}

static Table
empty_like(const Table *table)
{
	Table like = {.file = table->file};

	for (int32_t c = 0; c < table->columns.count; c++)
		names_add(&like.columns, names_get(&table->columns, c));
	return like;
}

void
table_set(Table *table, const char *name, const double *values)
{
	Table changed = empty_like(table);
	int column = names_add(&changed.columns, span_of(name));

	for (size_t i = 0; i < table->count; i++) {
		Span row = table_row(table, i), old = {row.at + row.size, 0};

		if (column < table->columns.count)
			old = table_cell(table, i, column);
		text_add(&changed.text, (Span){row.at, (size_t)(old.at - row.at)});
		if (column == table->columns.count)
			text_char(&changed.text, '\t');
		text_exact(&changed.text, values[i]);
		text_add(&changed.text, span_after(row, (size_t)(old.at - row.at) + old.size));
		table_end_row(&changed);
	}
	changed.line = table->line;
	changed.gaps = table->gaps;
	changed.gap_count = table->gap_count;
	table->gaps = NULL;
	table_free(table);
	*table = changed;
}

void
table_rename(Table *table, const char *name, const char *new_name)
{
	Names renamed = {0};
	Text free_name = {0};

	text_put(&free_name, new_name);
	for (int number = 2; names_find(&table->columns, text_span(&free_name)) >= 0; number++) {
		free_name.size = 0;
		text_format(&free_name, "%s_%d", new_name, number);
	}
	for (int32_t c = 0; c < table->columns.count; c++) {
		Span old = names_get(&table->columns, c);

		names_add(&renamed, span_is(old, name) ? text_span(&free_name) : old);
	}
	names_free(&table->columns);
	table->columns = renamed;
	text_free(&free_name);
}

/* Marks the columns that are among names such as "a|b"; NULL if there is none. */
static bool *
mark_columns(const Table *table, const char *names)
{
	bool *marked = NULL;

	for (Span rest = span_of(names); rest.at;) {
		int column = names_find(&table->columns, span_cut(&rest, '|'));

		if (column >= 0 && !marked)
			marked = allocate((size_t)table->columns.count, sizeof *marked);
		if (column >= 0)
			marked[column] = true;
	}
	return marked;
}

/* The named columns take their cells from the rows in `order`, or without one are left out.
 * Cells move as text, for they need not be single numbers. */
static void
rebuild(Table *table, const char *names, const uint32_t *order)
{
	bool *marked = mark_columns(table, names);
	Table built = {.file = table->file};

	if (!marked)
		return;
	for (int c = 0; c < table->columns.count; c++)
		if (order || !marked[c])
			names_add(&built.columns, names_get(&table->columns, c));
	for (size_t i = 0; i < table->count; i++) {
		Span own = span_after(table_row(table, i), 1);
		Span other = span_after(table_row(table, order ? order[i] : i), 1);

		for (int c = 0; c < table->columns.count; c++) {
			Span kept = span_cut(&own, '\t'), moved = span_cut(&other, '\t');

			if (order || !marked[c]) {
				text_char(&built.text, '\t');
				text_add(&built.text, marked[c] ? moved : kept);
			}
		}
		table_end_row(&built);
	}
	table_free(table);
	*table = built;
	free(marked);
}

void
table_deal(Table *table, const char *names, const uint32_t *order)
{
	rebuild(table, names, order);
}

void
table_remove(Table *table, const char *names)
{
	rebuild(table, names, NULL);
}

/* A whole copy keeps its rows' line numbers; in a part they would mislead. */
Network
network_part(const Network *net, const bool *nodes, const bool *links)
{
	Network part = {.place = net->place,
	                .announced = net->announced,
	                .file = net->file,
	                .line = net->line,
	                .nodes = empty_like(&net->nodes),
	                .links = empty_like(&net->links)};
	Node *number = allocate(net->nodes.count, sizeof *number);

	text_add(&part.commands, text_span(&net->commands));
	tags_copy(&part.tags, &net->tags);
	for (Node v = 0; v < net->names.count; v++) {
		number[v] =
			!nodes || nodes[v] ? names_add(&part.names, names_get(&net->names, v)) : -1;
		if (number[v] >= 0) {
			text_add(&part.nodes.text, table_row(&net->nodes, (size_t)v));
			table_end_row(&part.nodes);
		}
	}
	for (size_t i = 0; i < net->links.count; i++) {
		Link link = {number[net->ends[i].src], number[net->ends[i].dst]};

		if ((!links || links[i]) && link.src >= 0 && link.dst >= 0) {
			text_add(&part.links.text, table_row(&net->links, i));
			network_add_link(&part, link.src, link.dst);
		}
	}
	part.nodes.line = nodes || net->nodes.gap_count ? 0 : net->nodes.line;
	part.links.line = nodes || links || net->links.gap_count ? 0 : net->links.line;
	free(number);
	return part;
}

void
network_keep(Network *net, const bool *nodes, const bool *links)
{
	Network part = network_part(net, nodes, links);

	network_free(net);
	*net = part;
}

const char *
shown_id(const Network *net)
{
	const char *id = tags_get(&net->tags, "id");

	return shown(span_of(id ? id : "NA"));
}
