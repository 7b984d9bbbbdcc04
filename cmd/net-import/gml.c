/* gml - the Graph Modelling Language.
 * A file is a list of keys and values, and a value is a number, a string or a [ list ].  Lists
 * inside a node or an edge are flattened: the x in its graphics becomes its x. */
#include <ctype.h>

#include "markup.h"
#include "readers.h"

typedef enum { OUTSIDE, GRAPH, NODE, EDGE, IGNORED } Scope;

typedef struct {
	Markup markup;
	int graphs;
	Node node;   /* the one being read */
	bool quoted; /* the last token was a string */
} Gml;

static _Noreturn void
malformed(const Gml *gml, const char *cause)
{
	input_fail(&gml->markup.draft->in, "%s", cause);
}

/* Empty and not quoted at the end of the file. */
static Span
next_token(Gml *gml)
{
	Markup *m = &gml->markup;
	const char *at = m->at, *end;

	while (at < m->end && (isspace((unsigned char)*at) || *at == '#')) {
		end = *at == '#' ? memchr(at, '\n', (size_t)(m->end - at)) : at + 1;
		at = end ? end : m->end;
	}
	markup_advance(m, at);
	gml->quoted = at < m->end && *at == '"';
	if (gml->quoted) {
		if (!(end = memchr(at + 1, '"', (size_t)(m->end - at - 1))))
			malformed(gml, "a quote is never closed");
		markup_advance(m, end + 1);
		m->text.size = 0;
		markup_unescape(&m->text, (Span){at + 1, (size_t)(end - at - 1)});
		return text_span(&m->text);
	}
	for (end = at; end < m->end && !isspace((unsigned char)*end) && *end != '[' && *end != ']';)
		end++;
	m->at = end == at && at < m->end ? at + 1 : end;
	return (Span){at, (size_t)(m->at - at)};
}

/* Reals lose the .0 that GML makes them carry. */
static Span
plain_number(Gml *gml, Span token)
{
	Text *text = &gml->markup.text;
	double value;

	if (!memchr(token.at, '.', token.size) || !number_read(token, &value))
		return span_is_word(token, "NaN") ? span_of("") : token;
	text->size = 0;
	text_exact(text, value);
	return text_span(text);
}

static void
take_value(Gml *gml, Scope scope, bool nested, Span key, Span value)
{
	Draft *draft = gml->markup.draft;
	Link *link = scope == EDGE ? &draft->ends[draft->count - 1] : NULL;
	int own = span_place(key, scope == NODE ? "id|name|label" : "source|target|weight|value");
	double number;

	if (scope == GRAPH && !span_is_word(key, "directed|multigraph|hierarchic|id"))
		draft_tag(draft, key, value);
	if ((scope != NODE && scope != EDGE) || (nested && own >= 0))
		return;
	if (scope == NODE && own == 0) {
		if (markup_declare(&gml->markup, value) != gml->node)
			malformed(gml, "a node has two ids");
	} else if (scope == NODE) {
		draft_set(draft, &draft->nodes, key, (size_t)gml->node, value);
	} else if (own == 0 || own == 1) {
		*(own ? &link->dst : &link->src) = markup_mention(&gml->markup, value);
	} else if (own == 3 && !settings.weight_column && number_read(value, &number) &&
	           (!draft->weights || isnan(draft->weights[draft->count - 1]))) {
		/* "value" is the weight, in a file that has no other. */
		draft_weigh_last(draft, number);
	} else {
		draft_set_on_last(draft, key, value);
	}
}

static Scope
enter(Gml *gml, Scope scope, Span key)
{
	Draft *draft = gml->markup.draft;

	if (scope == OUTSIDE && span_is_word(key, "graph")) {
		if (gml->graphs++)
			malformed(gml, "a second graph; give each a file");
		return GRAPH;
	}
	if (scope == GRAPH && span_is_word(key, "node")) {
		gml->node = draft->ids.count;
		return NODE;
	}
	if (scope == GRAPH && span_is_word(key, "edge")) {
		draft_link(draft, -1, -1);
		return EDGE;
	}
	return scope == NODE || scope == EDGE ? scope : IGNORED;
}

static void
leave(const Gml *gml, Scope scope)
{
	const Draft *draft = gml->markup.draft;

	if (scope == NODE && draft->ids.count == gml->node)
		malformed(gml, "a node has no id");
	if (scope == EDGE &&
	    (draft->ends[draft->count - 1].src < 0 || draft->ends[draft->count - 1].dst < 0))
		malformed(gml, "an edge lacks its source or its target");
}

void
read_gml(Draft *draft)
{
	Gml gml = {.markup = markup_open(draft)};
	Scope scopes[MAX_NESTING + 1] = {OUTSIDE};
	int depth = 0;

	for (Span key; key = next_token(&gml), key.size || gml.quoted;) {
		if (!gml.quoted && span_is(key, "]") && depth > 0) {
			if (depth-- == 2)
				leave(&gml, scopes[2]);
			continue;
		}
		if (gml.quoted || (!isalpha((unsigned char)*key.at) && *key.at != '_'))
			input_fail(&draft->in, "expected a key, got \"%s\"", shown(key));

		Span value = next_token(&gml);

		if (!gml.quoted && (!value.size || span_is(value, "]")))
			input_fail(&draft->in, "%s has no value", shown(key));
		if (gml.quoted || !span_is(value, "[")) {
			take_value(&gml, scopes[depth], depth > 2, key,
			           gml.quoted ? value : plain_number(&gml, value));
			continue;
		}
		if (depth == MAX_NESTING)
			malformed(&gml, "lists are nested deeper than the limit of 64");
		scopes[depth + 1] = enter(&gml, scopes[depth], key);
		depth++;
	}
	if (depth > 0 || !gml.graphs)
		malformed(&gml, depth ? "the file ends inside a list" : "the file has no graph");
	markup_close(&gml.markup);
}
