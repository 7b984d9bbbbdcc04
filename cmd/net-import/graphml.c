/* graphml - GraphML 1.0; a network for each outermost graph.
 * <key> declares an attribute and perhaps its <default>; <data> gives it for the <graph>, <node>
 * or <edge> that it stands in.  Nested graphs are flattened.  No DTD is read or obeyed. */
#include <ctype.h>

#include "graphml-keys.h"
#include "markup.h"
#include "readers.h"
#include "weights.h"

#define NAMESPACE "http://graphml.graphdrawing.org/xmlns"
#define ELEMENT_NAMES "key|default|graph|node|edge|data|hyperedge"
typedef enum { OTHER = -1, KEY, DEFAULT, GRAPH, NODE, EDGE, DATA, HYPEREDGE } Kind;

typedef struct {
	Span name, tag;
	Kind kind;
	Node item; /* the node, link or key that it is, or the key that it gives a value */
} Element;

typedef struct {
	Markup markup;
	Element open[MAX_NESTING + 1];
	int depth, value_depth; /* the latter is that of the open <data> or <default>, or 0 */
	bool has_children;      /* it holds elements, so the space around its text is layout */
	Keys keys;
	Text value;
} Xml;

static _Noreturn void
malformed(const Xml *xml, const char *cause, Span detail)
{
	input_fail(&xml->markup.draft->in, "%s%s", cause, shown(detail));
}

static size_t
name_size(Span text)
{
	size_t size = 0;

	while (size < text.size && !isspace((unsigned char)text.at[size]) && text.at[size] != '=' &&
	       text.at[size] != '/')
		size++;
	return size;
}

/* An attribute of a start tag, good until the next call; `at` is NULL if there is none. */
static Span
attribute(Xml *xml, Span tag, const char *name)
{
	for (Span rest = span_after(tag, name_size(tag));;) {
		while (rest.size && isspace((unsigned char)*rest.at))
			rest = span_after(rest, 1);

		Span key = {rest.at, name_size(rest)};

		while (rest.size && *rest.at != '"' && *rest.at != '\'')
			rest = span_after(rest, 1);
		if (!rest.size)
			return (Span){NULL, 0};

		char quote = *rest.at;

		rest = span_after(rest, 1);

		Span value = span_cut(&rest, quote);

		if (span_is(key, name)) {
			xml->markup.text.size = 0;
			markup_unescape(&xml->markup.text, value);
			return text_span(&xml->markup.text);
		}
		if (!rest.at)
			return rest;
	}
}

static Span
needed(Xml *xml, Span tag, const char *name)
{
	Span value = attribute(xml, tag, name);

	if (!value.at)
		malformed(xml, "an element lacks its attribute ", span_of(name));
	return value;
}

static Node
declare_key(Xml *xml, Span tag)
{
	const char *named_by = attribute(xml, tag, "attr.name").size     ? "attr.name"
	                       : attribute(xml, tag, "yfiles.type").size ? "yfiles.type"
	                                                                 : "id";
	Domain domain = domain_named(attribute(xml, tag, "for"));
	int place = keys_add(&xml->keys, needed(xml, tag, "id"), domain);

	if (place < 0)
		malformed(xml, "two keys have the id ", needed(xml, tag, "id"));

	Key *key = &xml->keys.all[place];

	key->name = span_copy(attribute(xml, tag, named_by));
	key->numeric = span_is_word(attribute(xml, tag, "attr.type"), "int|long|float|double");
	return place;
}

static Domain
domain_of(const Element *e)
{
	return e->kind == GRAPH  ? FOR_GRAPH
	       : e->kind == NODE ? FOR_NODE
	       : e->kind == EDGE ? FOR_EDGE
	                         : FOR_OTHER;
}

static void
give_value(Xml *xml, const Element *owner, const Key *key, Span value)
{
	Draft *draft = xml->markup.draft;

	if (!*key->name)
		return;
	if (key->numeric)
		value = markup_number(span_trim(value));
	if (owner->kind == NODE)
		draft_set(draft, &draft->nodes, span_of(key->name), (size_t)owner->item, value);
	else if (owner->kind == EDGE)
		set_on_link(draft, (size_t)owner->item, span_of(key->name), value);
	else if (owner->kind == GRAPH && owner == &xml->open[2])
		draft_tag(draft, span_of(key->name), value);
}

static void
give_defaults(Xml *xml, const Element *e)
{
	Domain domain = domain_of(e);

	if (domain == FOR_OTHER || (domain == FOR_GRAPH && xml->depth > 2))
		return;
	for (size_t i = 0; i < xml->keys.default_count[domain]; i++) {
		const Key *key = &xml->keys.all[xml->keys.defaults[domain][i]];

		give_value(xml, e, key, span_of(key->fallback));
	}
}

static Span
local_name(Span name)
{
	const char *colon = memchr(name.at, ':', name.size);

	return colon ? span_after(name, (size_t)(colon + 1 - name.at)) : name;
}

/* Of the innermost element.  A prefix may put it in the namespace of some other language. */
static Kind
present_kind(Xml *xml)
{
	Span name = xml->open[xml->depth].name, local = local_name(name);
	Kind kind = (Kind)span_place(local, ELEMENT_NAMES);

	if (kind == OTHER || local.size == name.size)
		return kind;

	Text binding = {0};
	Span space = {NULL, 0};

	text_put(&binding, "xmlns:");
	text_add(&binding, span_cut(&name, ':'));
	for (int depth = xml->depth; depth > 0 && !space.at; depth--)
		space = attribute(xml, xml->open[depth].tag, text_string(&binding));
	text_free(&binding);
	return !space.at || span_starts(space, NAMESPACE) ? kind : OTHER;
}

static void
start_element(Xml *xml, Span tag)
{
	Draft *draft = xml->markup.draft;
	Span name = {tag.at, name_size(tag)};

	if (xml->depth == MAX_NESTING)
		malformed(xml, "elements are nested deeper than the limit of 64", span_of(""));
	if (!xml->depth && !span_is(local_name(name), "graphml"))
		malformed(xml, "this XML is no GraphML; its root is ", name);

	Element *e = &xml->open[++xml->depth];

	*e = (Element){name, tag, OTHER, 0};
	xml->has_children = xml->value_depth > 0;
	if (xml->value_depth)
		return;
	e->kind = present_kind(xml);
	if (e->kind == HYPEREDGE)
		malformed(xml, "a hyperedge is no link", span_of(""));
	if ((e->kind == NODE || e->kind == EDGE) && xml->open[2].kind != GRAPH)
		malformed(xml, "no graph is open for the element ", name);
	if (e->kind == GRAPH && xml->depth == 2) {
		markup_start_graph(&xml->markup);
		draft->ids_are_names = true;
	}
	if (e->kind == KEY)
		e->item = declare_key(xml, tag);
	if (e->kind == NODE)
		e->item = markup_declare(&xml->markup, needed(xml, tag, "id"));
	if (e->kind == EDGE) {
		Node src = markup_mention(&xml->markup, needed(xml, tag, "source"));

		e->item = (Node)draft->count;
		draft_link(draft, src, markup_mention(&xml->markup, needed(xml, tag, "target")));
	}
	if (e->kind == DATA &&
	    (e->item = keys_find(&xml->keys, needed(xml, tag, "key"), domain_of(e - 1))) < 0)
		malformed(xml, "no key has the id ", needed(xml, tag, "key"));
	if (e->kind == DATA || (e->kind == DEFAULT && e[-1].kind == KEY)) {
		xml->value_depth = xml->depth;
		xml->value.size = 0;
	}
	give_defaults(xml, e);
}

static void
end_element(Xml *xml, Span name)
{
	const Element *e = &xml->open[xml->depth];
	Span value = text_span(&xml->value);

	if (!xml->depth || !span_equal(name, e->name))
		malformed(xml, "nothing is open for the end tag of ", name);
	if (e->kind == GRAPH && xml->depth == 2)
		markup_end_graph(&xml->markup);
	if (xml->depth-- != xml->value_depth)
		return;
	xml->value_depth = 0;
	if (xml->has_children || memchr(value.at, '\n', value.size)) {
		while (value.size && isspace((unsigned char)*value.at))
			value = span_after(value, 1);
		while (value.size && isspace((unsigned char)value.at[value.size - 1]))
			value.size--;
	}
	if (e->kind == DATA)
		give_value(xml, e - 1, &xml->keys.all[e->item], value);
	else
		keys_set_default(&xml->keys, e[-1].item, value);
}

/* Moves past `closer`, and returns what lay between `opener` and it. */
static Span
take_until(Xml *xml, const char *opener, const char *closer)
{
	Markup *m = &xml->markup;
	const char *start = m->at + strlen(opener), *end = start;

	if (*closer != '>')
		end = memmem(start, (size_t)(m->end - start), closer, strlen(closer));
	for (char quote = 0; *closer == '>' && end < m->end && (quote || *end != '>'); end++)
		if (quote ? *end == quote : *end == '"' || *end == '\'')
			quote = (char)(quote ? 0 : *end);
	if (!end || end == m->end)
		malformed(xml, "the file ends before a closing ", span_of(closer));
	markup_advance(m, end + strlen(closer));
	return (Span){start, (size_t)(end - start)};
}

static void
take_markup(Xml *xml, Span rest)
{
	if (span_starts(rest, "<!--")) {
		take_until(xml, "<!--", "-->");
	} else if (span_starts(rest, "<![CDATA[")) {
		text_add(&xml->value, take_until(xml, "<![CDATA[", "]]>"));
	} else if (span_starts(rest, "<?") || span_starts(rest, "<!")) {
		Span declaration = take_until(xml, "<", ">");

		if (memmem(declaration.at, declaration.size, "!ENTITY", 7))
			malformed(xml,
			          "the file defines entities of its own; expand them with xmllint "
			          "--noent",
			          span_of(""));
	} else if (span_starts(rest, "</")) {
		Span tag = take_until(xml, "</", ">");

		end_element(xml, (Span){tag.at, name_size(tag)});
	} else {
		Span tag = take_until(xml, "<", ">");

		start_element(xml, tag);
		if (tag.size && tag.at[tag.size - 1] == '/')
			end_element(xml, xml->open[xml->depth].name);
	}
}

void
read_graphml(Draft *draft)
{
	Xml xml = {.markup = markup_open(draft), .open = {{.kind = OTHER}}};
	Markup *m = &xml.markup;

	for (const char *next; (next = memchr(m->at, '<', (size_t)(m->end - m->at)));) {
		if (xml.value_depth)
			markup_unescape(&xml.value, (Span){m->at, (size_t)(next - m->at)});
		markup_advance(m, next);
		take_markup(&xml, (Span){next, (size_t)(m->end - next)});
	}
	if (xml.depth || !m->graphs)
		malformed(&xml,
		          xml.depth ? "the file ends inside the element " : "the file has no graph",
		          xml.open[xml.depth].name);
	keys_free(&xml.keys);
	text_free(&m->text);
	text_free(&xml.value);
}
