/* matrix - a network as a full table with labels, or in Matrix Market's sparse form.
 * An entry is the column that -v names; by default the link's weight, or else its length, or 1. */
#include "graph/graph.h"

#include "export.h"

enum { MOST_MATRIX_NODES = 50000 };

static int
default_column(const Network *net)
{
	int weight = names_index(&net->links.columns, "weight");

	return weight >= 0 ? weight : names_index(&net->links.columns, "length");
}

Entries
choose_entries(const Network *net, Stream *stream, Target target, const char *name)
{
	if (target == MATRIX && net->names.count > MOST_MATRIX_NODES)
		fail_at(net->file, net->line,
		        "a full matrix is limited to %d nodes; use --to mtx, or --to pairs",
		        MOST_MATRIX_NODES);
	if (!name && net->pair_columns.count)
		fail_at(net->file, net->line,
		        "the network has a pair table; say what the matrix holds with -v: a column "
		        "of the %s, or adjacency",
		        target == MATRIX ? "pairs or of the links" : "links");
	if (!name)
		return (Entries){.link_column = default_column(net)};

	char *encoded = span_encoded(span_of(name));
	Entries entries = {.link_column = names_index(&net->links.columns, encoded)};
	bool of_pairs = entries.link_column < 0 && has_pair_values(net, encoded);

	if (of_pairs && target == MTX)
		fail_at(net->file, net->line,
		        "-v: %s is a column of the pairs, which fill a table; use --to matrix",
		        name);
	if (of_pairs)
		entries.pairs = pair_matrix_read(net, stream, encoded);
	else if (entries.link_column < 0 && strcmp(name, "adjacency") != 0)
		fail_at(net->file, net->line,
		        "-v: neither the links nor the pairs have a column named \"%s\"", name);
	free(encoded);
	return entries;
}

static double
link_entry(const Network *net, size_t link, int column)
{
	return column < 0 ? 1
	                  : table_number(&net->links, link, column,
	                                 table_cell(&net->links, link, column));
}

static void
put_entry(Text *text, double value)
{
	if (isnan(value))
		text_put(text, "NaN");
	else
		text_exact(text, value);
}

void
write_matrix(Output *out, const Network *net, const Entries *entries)
{
	Text *text = &out->text;
	long zeros = 0;
	Graph graph = graph_of(net);

	for (Node v = 0; v < graph.count; v++) {
		text_char(text, '\t');
		put_cell(text, names_get(&net->names, v));
	}
	text_char(text, '\n');
	for (Node v = 0; v < graph.count; v++) {
		Arc a = graph.first[v];

		put_cell(text, names_get(&net->names, v));
		for (Node u = 0; u < graph.count; u++) {
			text_char(text, '\t');
			if (entries->pairs.below) {
				put_entry(text, pair_matrix_entry(&entries->pairs, v, u));
			} else if (a < graph.first[v + 1] && graph.to[a] == u) {
				double value =
					link_entry(net, graph.link[a++], entries->link_column);

				put_entry(text, value);
				zeros += u < v && value == 0;
			} else {
				text_char(text, '0');
			}
		}
		text_char(text, '\n');
		output_spill(out);
	}
	if (zeros)
		note("%ld links have the entry 0, and look like no link; --to mtx keeps them",
		     zeros);
	graph_free(&graph);
}

/* The format wants the lower triangle of a symmetric matrix, and has no place for names. */
void
write_mtx(Output *out, const Network *net, const Entries *entries)
{
	int column = entries->link_column;
	Text *text = &out->text;

	text_format(text, "%%%%MatrixMarket matrix coordinate %s symmetric\n",
	            column < 0 ? "pattern" : "real");
	for (Node v = 0; v < net->names.count; v++) {
		text_put(text, "% node ");
		text_add(text, names_get(&net->names, v));
		text_char(text, '\n');
		output_spill(out);
	}
	text_format(text, "%zu %zu %zu\n", net->nodes.count, net->nodes.count, net->links.count);
	for (size_t i = 0; i < net->links.count; i++) {
		text_integer(text, (uint64_t)MAX(net->ends[i].src, net->ends[i].dst) + 1);
		text_char(text, ' ');
		text_integer(text, (uint64_t)MIN(net->ends[i].src, net->ends[i].dst) + 1);
		if (column >= 0) {
			text_char(text, ' ');
			put_entry(text, link_entry(net, i, column));
		}
		text_char(text, '\n');
		output_spill(out);
	}
}
