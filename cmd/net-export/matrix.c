/* matrix - a network as a full table with labels, or in Matrix Market's sparse form.
 * An entry is the link's weight, or else its length, or else 1. */
#include "graph/graph.h"

#include "export.h"

enum { MOST_MATRIX_NODES = 50000 };

static int
entry_column(const Network *net)
{
	int weight = names_index(&net->links.columns, "weight");

	return weight >= 0 ? weight : names_index(&net->links.columns, "length");
}

static void
put_entry(Text *text, const Network *net, size_t link, int column)
{
	double value = column < 0 ? 1
	                          : table_number(&net->links, link, column,
	                                         table_cell(&net->links, link, column));

	if (isnan(value))
		text_put(text, "NaN");
	else
		text_exact(text, value);
}

void
write_matrix(Output *out, const Network *net)
{
	int column = entry_column(net);
	Text *text = &out->text;
	long zeros = 0;

	if (net->names.count > MOST_MATRIX_NODES)
		fail_at(net->file, net->line, "a full matrix is limited to %d nodes; use --to mtx",
		        MOST_MATRIX_NODES);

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
			if (a < graph.first[v + 1] && graph.to[a] == u) {
				put_entry(text, net, graph.link[a++], column);
				zeros += u < v && !memcmp(text->at + text->size - 2, "\t0", 2);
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
write_mtx(Output *out, const Network *net)
{
	int column = entry_column(net);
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
			put_entry(text, net, i, column);
		}
		text_char(text, '\n');
		output_spill(out);
	}
}
