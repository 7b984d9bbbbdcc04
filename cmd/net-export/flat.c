/* flat - links, nodes or pairs as one tab-separated table with a header row.
 * Text that would mislead a reader is quoted as in CSV. */
#include "graph/space.h"

#include "export.h"

/* A spreadsheet takes what starts with = + - or @ for a formula, unless an apostrophe stands before
 * it.  hypnet's readers drop that apostrophe, so text that has some there already needs one
 * more. */
static bool
needs_apostrophe(Span raw)
{
	size_t i = 0;

	while (i < raw.size && raw.at[i] == '\'')
		i++;
	return i < raw.size && starts_formula(raw.at[i]) && !number_read(raw, &(double){0});
}

void
put_cell(Text *text, Span encoded)
{
	size_t start = text->size;
	bool plain = !needs_apostrophe(encoded);

	for (size_t i = 0; i < encoded.size; i++)
		plain &= encoded.at[i] != '%' && encoded.at[i] != ',' && encoded.at[i] != ';' &&
		         encoded.at[i] != '|';
	if (plain) {
		text_add(text, encoded);
		return;
	}
	text_decode(text, encoded);

	Span raw = span_after(text_span(text), start);
	char *copy = span_copy(raw);
	bool marked = needs_apostrophe(raw);

	text->size = start;
	text_put(text, marked ? "\"'" : "\"");
	for (size_t i = 0; i < raw.size; i++) {
		if (copy[i] == '"')
			text_char(text, '"');
		text_char(text, copy[i]);
	}
	text_char(text, '"');
	free(copy);
}

/* The tags that end a lone network's nodes: r and theta alone would be read back as the disk of
 * curvature -1. */
static Tags
tail_of(const Flat *flat, const Network *net)
{
	const Names *columns = &net->nodes.columns;
	Tags tail = {0};
	SpaceKind kind = space_kind(net), rival;

	if (flat->target != NODES || flat->tagged || names_index(columns, "r") < 0)
		return tail;
	if (kind != SPACE_NONE && kind != space_of_columns(columns, &rival) &&
	    names_index(columns, "space") < 0)
		tags_set(&tail, span_of("space"), word_at(SPACE_NAMES, (int)kind));
	if (space_zeta(net) != 1 && names_index(columns, "zeta") < 0)
		tags_set_number(&tail, "zeta", space_zeta(net));
	return tail;
}

/* A network's columns: its place and tags if wanted, those of its table, and the tail. */
static Names
columns_of(const Flat *flat, const Network *net, const Tags *tail)
{
	Text header = {0};
	Names columns = {0};

	text_put(&header, flat->tagged ? "\tnet" : "");
	if (flat->tagged)
		names_write(&header, &net->tags.keys);
	text_put(&header, flat->target == EDGES   ? "\tsrc\tdst"
	                  : flat->target == NODES ? "\tname"
	                                          : "");
	names_write(&header, flat->target == EDGES   ? &net->links.columns
	                     : flat->target == NODES ? &net->nodes.columns
	                                             : &net->pair_columns);
	names_write(&header, &tail->keys);
	names_add_header(&columns, span_after(text_span(&header), 1), net->file, net->line);
	text_free(&header);
	return columns;
}

/* A network with a column that the header lacks starts a new header, as in joined reports.
 * Returns the network's column for each of the header's, or -1. */
static int *
match_header(Flat *flat, const Names *own)
{
	int32_t known = flat->columns.count;

	for (int32_t c = 0; c < own->count; c++)
		names_add(&flat->columns, names_get(own, c));
	if (known && flat->columns.count > known)
		note("a later network has more columns, so a second header row follows");

	int *from = allocate((size_t)flat->columns.count, sizeof *from);

	for (int32_t c = 0; c < flat->columns.count; c++) {
		from[c] = names_find(own, names_get(&flat->columns, c));
		if (flat->columns.count > known) {
			put_cell(&flat->out->text, names_get(&flat->columns, c));
			text_char(&flat->out->text, c + 1 < flat->columns.count ? '\t' : '\n');
		}
	}
	return from;
}

static bool
next_row(Target target, const Network *net, Stream *stream, size_t i, Text *scratch, Span *row)
{
	const Table *table = target == EDGES ? &net->links : &net->nodes;

	if (target == PAIRS)
		return stream_pair_row(stream, row);
	if (i == table->count)
		return false;
	scratch->size = 0;
	if (target == EDGES)
		network_write_pair(scratch, net, net->ends[i]);
	else
		text_add(scratch, names_get(&net->names, (Node)i));
	text_add(scratch, table_row(table, i));
	*row = text_span(scratch);
	return true;
}

void
write_flat(Flat *flat, const Network *net, Stream *stream)
{
	if (flat->target == PAIRS && !net->pair_columns.count)
		fail_at(net->file, net->line,
		        "the network has no pair table; make one with net-pairs, hdist or tsp-all");

	Tags tail = tail_of(flat, net);
	Names own = columns_of(flat, net, &tail);
	size_t lead = flat->tagged ? 1 + (size_t)net->tags.keys.count : 0,
	       width = (size_t)(own.count - tail.keys.count) - lead;
	Span *cells = allocate((size_t)own.count, sizeof *cells), row;
	int *from = match_header(flat, &own);
	Text place = {0}, scratch = {0}, *text = &flat->out->text;

	text_integer(&place, (uint64_t)net->place);
	for (size_t c = 0; c < lead; c++)
		cells[c] = c ? span_of(net->tags.values[c - 1]) : text_span(&place);
	for (size_t c = 0; c < (size_t)tail.keys.count; c++)
		cells[lead + width + c] = span_of(tail.values[c]);
	for (size_t i = 0; next_row(flat->target, net, stream, i, &scratch, &row); i++) {
		if (span_split(row, cells + lead, width) != width)
			fail_at(net->file, stream->in.line, "expected %zu tab-separated fields",
			        width);
		for (int32_t c = 0; c < flat->columns.count; c++) {
			put_cell(text, from[c] < 0 ? span_of("NA") : cells[from[c]]);
			text_char(text, c + 1 < flat->columns.count ? '\t' : '\n');
		}
		output_spill(flat->out);
	}
	tags_free(&tail);
	names_free(&own);
	text_free(&place);
	text_free(&scratch);
	free(cells);
	free(from);
}
