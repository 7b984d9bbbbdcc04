/* gml - the Graph Modelling Language; a network for each graph.
 * A file is a list of keys and values, and a value is a number, a string or a [ list ].  A key in
 * a list inside a node or an edge is named by its path, as in LabelGraphics.x.  The values of a
 * repeated key are joined by commas. */
#include <ctype.h>

#include "markup.h"
#include "readers.h"
#include "weights.h"

typedef enum { OUTSIDE, GRAPH, NODE, EDGE, IGNORED } Scope;

/* What the present node or edge has under one key. */
typedef struct {
	Text value;
	long line;
	size_t times;
} Field;

typedef struct {
	Markup markup;
	bool quoted; /* the last token was a string */
	Text path;   /* the lists that are open inside the present node or edge */
	Names keys;  /* of all nodes and edges so far; each has a field */
	Field *fields;
	int32_t *present; /* the keys of the present one */
	size_t present_count;
} Gml;

static _Noreturn void
malformed(const Gml *gml, const char *cause)
{
	input_fail(&gml->markup.draft->in, "%s", cause);
}

/* As isspace, which would look up a table for every byte of the file. */
static bool
is_space(char c)
{
	return (unsigned char)c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r'));
}

/* Empty and not quoted at the end of the file. */
static Span
next_token(Gml *gml)
{
	Markup *m = &gml->markup;
	const char *at = m->at, *end;

	for (bool in_comment = false; at < m->end && (is_space(*at) || *at == '#' || in_comment);
	     at++) {
		in_comment = *at != '\n' && (in_comment || *at == '#');
		if (*at == '\n')
			m->draft->in.line++;
	}
	m->at = at;
	gml->quoted = at < m->end && *at == '"';
	if (gml->quoted) {
		if (!(end = memchr(at + 1, '"', (size_t)(m->end - at - 1))))
			malformed(gml, "a quote is never closed");
		markup_advance(m, end + 1);
		m->text.size = 0;
		markup_unescape(&m->text, (Span){at + 1, (size_t)(end - at - 1)});
		return text_span(&m->text);
	}
	for (end = at; end < m->end && !is_space(*end) && *end != '[' && *end != ']';)
		end++;
	m->at = end == at && at < m->end ? at + 1 : end;
	return (Span){at, (size_t)(m->at - at)};
}

/* Reals lose the .0 that GML makes them carry. */
static Span
plain_number(Gml *gml, bool in_edge, Span key, Span token)
{
	Text *text = &gml->markup.text;
	double value;

	/* A link's weight is read as a number later, and need not be spelled anew. */
	if (in_edge && span_is(key, "weight"))
		return token;
	if (!memchr(token.at, '.', token.size) || !number_read(token, &value))
		return markup_number(token);
	text->size = 0;
	text_exact(text, value);
	return text_span(text);
}

static void
add_field(Gml *gml, Span key, Span value)
{
	size_t path_size = gml->path.size;
	int32_t count = gml->keys.count;

	if (path_size) {
		text_add(&gml->path, key);
		key = text_span(&gml->path);
	}
	int32_t place = names_add(&gml->keys, key);

	gml->path.size = path_size;
	if (place == count) {
		gml->fields = grow(gml->fields, (size_t)count, sizeof *gml->fields);
		gml->present = grow(gml->present, (size_t)count, sizeof *gml->present);
		gml->fields[place] = (Field){0};
	}
	Field *field = &gml->fields[place];

	if (field->times++)
		text_char(&field->value, ',');
	else
		gml->present[gml->present_count++] = place;
	text_add(&field->value, value);
	field->line = gml->markup.draft->in.line;
}

/* Takes the value of one of the format's own keys, which then makes no column.  Another letter
 * case will do where the exact key is absent.  `at` is NULL if there is neither. */
static Span
take_own(Gml *gml, const char *key)
{
	Input *in = &gml->markup.draft->in;
	Span wanted = span_of(key);
	Field *found = NULL;

	for (size_t i = 0; i < gml->present_count; i++) {
		Span name = names_get(&gml->keys, gml->present[i]);

		if (name.size == wanted.size &&
		    (span_equal(name, wanted) || (!found && span_alike(name, wanted))))
			found = &gml->fields[gml->present[i]];
	}
	if (!found)
		return (Span){NULL, 0};
	in->line = found->line;
	if (found->times > 1)
		input_fail(in, "the %s is given twice", key);
	found->times = 0;
	return text_span(&found->value);
}

static Node
take_end(Gml *gml, const char *key)
{
	Span id = take_own(gml, key);

	if (!id.at)
		malformed(gml, "an edge lacks its source or its target");
	return markup_mention(&gml->markup, id);
}

/* A node that no edge names needs no id. */
static Node
take_node(Gml *gml)
{
	Span id = take_own(gml, "id");
	Text *text = &gml->markup.text;

	if (!id.at) {
		text->size = 0;
		text_format(text, "unnamed-%d", gml->markup.draft->ids.count + 1);
		id = text_span(text);
	}
	return markup_declare(&gml->markup, id);
}

static void
finish_item(Gml *gml, Scope scope)
{
	Draft *draft = gml->markup.draft;
	long line = draft->in.line;
	size_t row = scope == NODE ? (size_t)take_node(gml) : draft->count;

	if (scope == EDGE) {
		Node src = take_end(gml, "source");

		draft_link(draft, src, take_end(gml, "target"));
	}
	for (size_t i = 0; i < gml->present_count; i++) {
		Field *field = &gml->fields[gml->present[i]];
		Span key = names_get(&gml->keys, gml->present[i]);

		draft->in.line = field->line;
		if (field->times && scope == NODE)
			draft_set(draft, &draft->nodes, key, row, text_span(&field->value));
		else if (field->times)
			set_on_link(draft, row, key, text_span(&field->value));
		field->times = field->value.size = 0;
	}
	gml->present_count = 0;
	draft->in.line = line;
}

/* graphics.x becomes x, unless that name is taken or would change what the network is. */
static void
shorten_graphics(Attributes *attributes)
{
	Names names = {0};

	for (int32_t c = 0; c < attributes->names.count; c++) {
		Span name = names_get(&attributes->names, c), key = name;
		bool drawn = span_is_word(span_cut(&key, '.'), "graphics") && key.size;

		if (span_starts(key, "center."))
			span_cut(&key, '.');
		drawn = drawn && key.size && !memchr(key.at, '.', key.size) &&
		        !span_is_word(key, "id|name|label|source|target|weight|value|length") &&
		        names_find(&attributes->names, key) < 0 && names_find(&names, key) < 0;
		names_add(&names, drawn ? key : name);
	}
	names_free(&attributes->names);
	attributes->names = names;
}

static void
finish_graph(Gml *gml)
{
	Draft *draft = gml->markup.draft;

	shorten_graphics(&draft->nodes);
	shorten_graphics(&draft->links);
	weigh_if_numbers(draft, "value");
	markup_end_graph(&gml->markup);
}

static void
take_value(Gml *gml, Scope scope, Span key, Span value)
{
	/* NetworkX puts this mark before the item of a list of one. */
	if (span_is(value, "_networkx_list_start"))
		return;
	if (scope == NODE || scope == EDGE)
		add_field(gml, key, value);
	else if (scope == GRAPH && !span_is_word(key, "directed|multigraph|hierarchic|id"))
		draft_tag(gml->markup.draft, key, value);
}

static Scope
enter(Gml *gml, Scope scope, Span key)
{
	if (scope == NODE || scope == EDGE) {
		text_add(&gml->path, key);
		text_char(&gml->path, '.');
		return scope;
	}
	if (scope == OUTSIDE && span_is_word(key, "graph")) {
		markup_start_graph(&gml->markup);
		return GRAPH;
	}
	if (scope == GRAPH && span_is_word(key, "edge"))
		return EDGE;
	return scope == GRAPH && span_is_word(key, "node") ? NODE : IGNORED;
}

static void
gml_free(Gml *gml)
{
	for (int32_t i = 0; i < gml->keys.count; i++)
		text_free(&gml->fields[i].value);
	free(gml->fields);
	free(gml->present);
	names_free(&gml->keys);
	text_free(&gml->path);
	text_free(&gml->markup.text);
}

void
read_gml(Draft *draft)
{
	Gml gml = {.markup = markup_open(draft)};
	struct {
		Scope scope;
		size_t path_size; /* outside the list */
	} open[MAX_NESTING + 1] = {{OUTSIDE, 0}};
	int depth = 0;

	for (Span key; key = next_token(&gml), key.size || gml.quoted;) {
		Scope scope = open[depth].scope;

		if (!gml.quoted && span_is(key, "]") && depth > 0) {
			gml.path.size = open[depth].path_size;
			if (scope == GRAPH)
				finish_graph(&gml);
			if (depth-- == 2 && scope != IGNORED)
				finish_item(&gml, scope);
			continue;
		}
		if (gml.quoted || (!isalpha((unsigned char)*key.at) && *key.at != '_'))
			input_fail(&draft->in, "expected a key, got \"%s\"", shown(key));

		Span value = next_token(&gml);

		if (!gml.quoted && (!value.size || span_is(value, "]")))
			input_fail(&draft->in, "%s has no value", shown(key));
		if (gml.quoted || !span_is(value, "[")) {
			take_value(&gml, scope, key,
			           gml.quoted ? value
			                      : plain_number(&gml, scope == EDGE, key, value));
			continue;
		}
		if (depth++ == MAX_NESTING)
			malformed(&gml, "lists are nested deeper than the limit of 64");
		open[depth].path_size = gml.path.size;
		open[depth].scope = enter(&gml, scope, key);
	}
	if (depth > 0 || !gml.markup.graphs)
		malformed(&gml, depth ? "the file ends inside a list" : "the file has no graph");
	gml_free(&gml);
}
