/* markup - a network as GML or GraphML, with its tags and all its columns. */
#include <ctype.h>
#include <math.h>

#include "draw/xml.h"

#include "export.h"

/* Only what reads back as the same value counts: 007 and a 20-digit id stay text. */
static bool
is_plain_number(Span cell)
{
	double value;
	Span digits = span_after(cell, span_starts(cell, "-"));

	return number_read(cell, &value) && isfinite(value) && isdigit((unsigned char)*digits.at) &&
	       !(digits.size > 1 && *digits.at == '0' && digits.at[1] != '.') &&
	       (digits.size < 10 || memchr(digits.at, '.', digits.size) ||
	        memchr(digits.at, 'e', digits.size));
}

/* Weights and coordinates are numbers whatever their digits. */
static bool *
numeric_columns(const Table *table)
{
	bool *numeric = allocate((size_t)table->columns.count, sizeof *numeric);

	for (int c = 0; c < table->columns.count; c++) {
		bool measured = span_is_word(names_get(&table->columns, c),
		                             "weight|length|r|theta|kappa|x|y|z|lat|lon");

		numeric[c] = true;
		for (size_t row = 0; numeric[c] && row < table->count; row++) {
			Span cell = table_cell(table, row, c);
			double value;

			numeric[c] = span_is(cell, "NA") || is_plain_number(cell) ||
			             (measured && number_read(cell, &value) && isfinite(value));
		}
	}
	return numeric;
}

/* A GML key is letters and digits, and must not be one that the format uses itself. */
static void
put_gml_key(Text *text, Span encoded, const char *reserved)
{
	Text raw = {0};

	text_decode(&raw, encoded);
	if (!raw.size || !isalpha((unsigned char)*raw.at) || span_is_word(encoded, reserved))
		text_put(text, "my_");
	for (size_t i = 0; i < raw.size; i++)
		text_char(text, (char)(isalnum((unsigned char)raw.at[i]) ? raw.at[i] : '_'));
	text_free(&raw);
}

/* A GML real has a point, and an integer fits 32 bits. */
static void
put_gml_value(Text *text, Span cell, bool numeric)
{
	text_char(text, ' ');
	if (!numeric) {
		text_char(text, '"');
		xml_text(text, cell, true);
		text_char(text, '"');
		return;
	}
	Span exponent = cell,
	     mantissa = span_cut(&exponent, memchr(cell.at, 'E', cell.size) ? 'E' : 'e');

	text_add(text, mantissa);
	if (!memchr(mantissa.at, '.', mantissa.size) && (exponent.at || mantissa.size > 9))
		text_put(text, ".0");
	text_add(text, span_after(cell, mantissa.size));
}

static void
put_gml_cells(Output *out, const Table *table, size_t row, const bool *numeric,
              const char *reserved)
{
	for (int c = 0; c < table->columns.count; c++) {
		Span cell = table_cell(table, row, c);

		if (span_is(cell, "NA"))
			continue;
		text_char(&out->text, ' ');
		put_gml_key(&out->text, names_get(&table->columns, c), reserved);
		put_gml_value(&out->text, cell, numeric[c]);
	}
	text_put(&out->text, " ]\n");
	output_spill(out);
}

void
write_gml(Output *out, const Network *net)
{
	bool *of_nodes = numeric_columns(&net->nodes), *of_links = numeric_columns(&net->links);
	Text *text = &out->text;

	text_put(text, "graph [\n  directed 0\n");
	for (int32_t i = 0; i < net->tags.keys.count; i++) {
		Span key = names_get(&net->tags.keys, i), value = span_of(net->tags.values[i]);

		if (span_is(value, "NA") || span_is(key, "id"))
			continue;
		text_put(text, "  ");
		put_gml_key(text, key, "node|edge|directed|multigraph");
		put_gml_value(text, value, is_plain_number(value));
		text_char(text, '\n');
	}
	for (Node v = 0; v < net->names.count; v++) {
		text_format(text, "  node [ id %d label", v);
		put_gml_value(text, names_get(&net->names, v), false);
		put_gml_cells(out, &net->nodes, (size_t)v, of_nodes, "id|label");
	}
	for (size_t i = 0; i < net->links.count; i++) {
		text_put(text, "  edge [ source ");
		text_integer(text, (uint64_t)net->ends[i].src);
		text_put(text, " target ");
		text_integer(text, (uint64_t)net->ends[i].dst);
		put_gml_cells(out, &net->links, i, of_links, "source|target");
	}
	text_put(text, "]\n");
	free(of_nodes);
	free(of_links);
}

/* A key's id is the first letter of its domain, and its place. */
static void
put_key(Text *text, const char *domain, int place, Span name, bool numeric)
{
	text_format(text, "  <key id=\"%c%d\" for=\"%s\" attr.name=\"", *domain, place, domain);
	xml_text(text, name, false);
	text_format(text, "\" attr.type=\"%s\"/>\n", numeric ? "double" : "string");
}

static void
put_data(Text *text, char domain, int place, Span cell)
{
	if (span_is(cell, "NA"))
		return;
	text_put(text, "<data key=\"");
	text_char(text, domain);
	text_integer(text, (uint64_t)place);
	text_put(text, "\">");
	xml_text(text, cell, false);
	text_put(text, "</data>");
}

static void
put_keys(Text *text, const char *domain, const Table *table)
{
	bool *numeric = numeric_columns(table);

	for (int c = 0; c < table->columns.count; c++)
		put_key(text, domain, c, names_get(&table->columns, c), numeric[c]);
	free(numeric);
}

static void
end_element(Output *out, const char *element, const Table *table, size_t row)
{
	text_put(&out->text, "\">");
	for (int c = 0; c < table->columns.count; c++)
		put_data(&out->text, *element, c, table_cell(table, row, c));
	text_put(&out->text, "</");
	text_put(&out->text, element);
	text_put(&out->text, ">\n");
	output_spill(out);
}

void
write_graphml(Output *out, const Network *net)
{
	const Tags *tags = &net->tags;
	Text *text = &out->text;

	text_put(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
	               "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
	for (int32_t i = 0; i < tags->keys.count; i++)
		put_key(text, "graph", i, names_get(&tags->keys, i),
		        is_plain_number(span_of(tags->values[i])));
	put_keys(text, "node", &net->nodes);
	put_keys(text, "edge", &net->links);
	text_put(text, "  <graph edgedefault=\"undirected\">\n    ");
	for (int32_t i = 0; i < tags->keys.count; i++)
		put_data(text, 'g', i, span_of(tags->values[i]));
	text_char(text, '\n');
	for (Node v = 0; v < net->names.count; v++) {
		text_put(text, "    <node id=\"");
		xml_text(text, names_get(&net->names, v), false);
		end_element(out, "node", &net->nodes, (size_t)v);
	}
	for (size_t i = 0; i < net->links.count; i++) {
		text_put(text, "    <edge source=\"");
		xml_text(text, names_get(&net->names, net->ends[i].src), false);
		text_put(text, "\" target=\"");
		xml_text(text, names_get(&net->names, net->ends[i].dst), false);
		end_element(out, "edge", &net->links, i);
	}
	text_put(text, "  </graph>\n</graphml>\n");
}
