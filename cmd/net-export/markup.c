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

/* A table as it is written.  Each row is split once, so that time is linear in the columns. */
typedef struct {
	const Table *table;
	int count;
	bool *numeric;
	Span *cells; /* of the present row */
	char **keys; /* for GML */
} Columns;

static void
split_row(Columns *columns, size_t row)
{
	if (columns->count)
		span_split(span_after(table_row(columns->table, row), 1), columns->cells,
		           (size_t)columns->count);
}

/* An infinity as XML Schema spells it; empty for any other cell. */
static Span
infinity_of(Span cell)
{
	double value;

	if (!cell.size || !isalpha((unsigned char)cell.at[cell.size - 1]) ||
	    !number_read(cell, &value))
		return span_of("");
	return span_of(value > 0 ? "INF" : "-INF");
}

/* Weights and coordinates are numbers whatever their digits. */
static Columns
columns_of(const Table *table)
{
	size_t count = (size_t)table->columns.count;
	Columns columns = {table, (int)count, allocate(count, sizeof(bool)),
	                   allocate(count, sizeof(Span)), allocate(count, sizeof(char *))};
	bool *measured = allocate(count, sizeof *measured);
	double value;

	for (int c = 0; c < columns.count; c++) {
		measured[c] = span_is_word(names_get(&table->columns, c),
		                           "weight|length|r|theta|kappa|x|y|z|lat|lon");
		columns.numeric[c] = true;
	}
	for (size_t row = 0; row < table->count; row++) {
		split_row(&columns, row);
		for (int c = 0; c < columns.count; c++) {
			Span cell = columns.cells[c];

			columns.numeric[c] =
				columns.numeric[c] &&
				(span_is(cell, "NA") || span_is(cell, "inf") ||
			         span_is(cell, "-inf") ||
			         (measured[c] ? number_read(cell, &value) : is_plain_number(cell)));
		}
	}
	free(measured);
	return columns;
}

static void
columns_free(Columns *columns)
{
	for (int c = 0; c < columns->count; c++)
		free(columns->keys[c]);
	free(columns->keys);
	free(columns->numeric);
	free(columns->cells);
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

/* Distinct keys, each to free.  A name that had to change gives way, by adding its place. */
static void
make_gml_keys(char **keys, const Names *names, const char *reserved)
{
	Names taken = {0};
	Text key = {0};

	for (int32_t c = 0; c < names->count; c++) {
		key.size = 0;
		put_gml_key(&key, names_get(names, c), reserved);
		if (!span_equal(text_span(&key), names_get(names, c)))
			while (names_find(names, text_span(&key)) >= 0 ||
			       names_find(&taken, text_span(&key)) >= 0)
				text_format(&key, "_%d", c + 1);
		names_add(&taken, text_span(&key));
		keys[c] = span_copy(text_span(&key));
	}
	names_free(&taken);
	text_free(&key);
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
	if (infinity_of(cell).size) { /* without a sign it would be a key */
		text_put(text, *cell.at == '-' ? "-INF" : "+INF");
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
put_gml_cells(Output *out, Columns *columns, size_t row)
{
	split_row(columns, row);
	for (int c = 0; c < columns->count; c++) {
		if (span_is(columns->cells[c], "NA"))
			continue;
		text_char(&out->text, ' ');
		text_put(&out->text, columns->keys[c]);
		put_gml_value(&out->text, columns->cells[c], columns->numeric[c]);
	}
	text_put(&out->text, " ]\n");
	output_spill(out);
}

static void
put_gml_tags(Text *text, const Tags *tags)
{
	char **keys = allocate((size_t)tags->keys.count, sizeof *keys);

	make_gml_keys(keys, &tags->keys, "node|edge|directed|multigraph");
	for (int32_t i = 0; i < tags->keys.count; i++) {
		Span value = span_of(tags->values[i]);

		if (!span_is(value, "NA") && strcmp(keys[i], "id") != 0) {
			text_format(text, "  %s", keys[i]);
			put_gml_value(text, value, is_plain_number(value));
			text_char(text, '\n');
		}
		free(keys[i]);
	}
	free(keys);
}

void
write_gml(Output *out, const Network *net)
{
	Columns nodes = columns_of(&net->nodes), links = columns_of(&net->links);
	Text *text = &out->text;

	make_gml_keys(nodes.keys, &net->nodes.columns, "id|label");
	make_gml_keys(links.keys, &net->links.columns, "source|target");
	text_put(text, "graph [\n  directed 0\n");
	put_gml_tags(text, &net->tags);
	for (Node v = 0; v < net->names.count; v++) {
		text_format(text, "  node [ id %d label", v);
		put_gml_value(text, names_get(&net->names, v), false);
		put_gml_cells(out, &nodes, (size_t)v);
	}
	for (size_t i = 0; i < net->links.count; i++) {
		text_put(text, "  edge [ source ");
		text_integer(text, (uint64_t)net->ends[i].src);
		text_put(text, " target ");
		text_integer(text, (uint64_t)net->ends[i].dst);
		put_gml_cells(out, &links, i);
	}
	text_put(text, "]\n");
	columns_free(&nodes);
	columns_free(&links);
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
put_keys(Text *text, const char *domain, const Columns *columns)
{
	for (int c = 0; c < columns->count; c++)
		put_key(text, domain, c, names_get(&columns->table->columns, c),
		        columns->numeric[c]);
}

static void
end_element(Output *out, const char *element, Columns *columns, size_t row)
{
	text_put(&out->text, "\">");
	split_row(columns, row);
	for (int c = 0; c < columns->count; c++) {
		Span cell = columns->cells[c];

		put_data(&out->text, *element, c,
		         columns->numeric[c] && infinity_of(cell).size ? infinity_of(cell) : cell);
	}
	text_put(&out->text, "</");
	text_put(&out->text, element);
	text_put(&out->text, ">\n");
	output_spill(out);
}

void
write_graphml(Output *out, const Network *net)
{
	Columns nodes = columns_of(&net->nodes), links = columns_of(&net->links);
	const Tags *tags = &net->tags;
	Text *text = &out->text;

	text_put(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
	               "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
	for (int32_t i = 0; i < tags->keys.count; i++)
		put_key(text, "graph", i, names_get(&tags->keys, i),
		        is_plain_number(span_of(tags->values[i])));
	put_keys(text, "node", &nodes);
	put_keys(text, "edge", &links);
	text_put(text, "  <graph edgedefault=\"undirected\">\n    ");
	for (int32_t i = 0; i < tags->keys.count; i++)
		put_data(text, 'g', i, span_of(tags->values[i]));
	text_char(text, '\n');
	for (Node v = 0; v < net->names.count; v++) {
		text_put(text, "    <node id=\"");
		xml_text(text, names_get(&net->names, v), false);
		end_element(out, "node", &nodes, (size_t)v);
	}
	for (size_t i = 0; i < net->links.count; i++) {
		text_put(text, "    <edge source=\"");
		xml_text(text, names_get(&net->names, net->ends[i].src), false);
		text_put(text, "\" target=\"");
		xml_text(text, names_get(&net->names, net->ends[i].dst), false);
		end_element(out, "edge", &links, i);
	}
	text_put(text, "  </graph>\n</graphml>\n");
	columns_free(&nodes);
	columns_free(&links);
}
