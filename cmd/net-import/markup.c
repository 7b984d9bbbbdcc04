/* markup - what GML and GraphML share: free layout, &entities; and links that name nodes which
 * may be declared later.  The whole file is held in memory. */
#include "markup.h"

#include <stdio.h>

/* GML writes Latin-1 by these names, which stand for the characters from 160 on. */
static const char latin1[] =
	"nbsp|iexcl|cent|pound|curren|yen|brvbar|sect|uml|copy|ordf|laquo|not|shy|reg|macr|"
	"deg|plusmn|sup2|sup3|acute|micro|para|middot|"
	"cedil|sup1|ordm|raquo|frac14|frac12|frac34|iquest|"
	"Agrave|Aacute|Acirc|Atilde|Auml|Aring|AElig|Ccedil|"
	"Egrave|Eacute|Ecirc|Euml|Igrave|Iacute|Icirc|Iuml|"
	"ETH|Ntilde|Ograve|Oacute|Ocirc|Otilde|Ouml|times|"
	"Oslash|Ugrave|Uacute|Ucirc|Uuml|Yacute|THORN|szlig|"
	"agrave|aacute|acirc|atilde|auml|aring|aelig|ccedil|"
	"egrave|eacute|ecirc|euml|igrave|iacute|icirc|iuml|"
	"eth|ntilde|ograve|oacute|ocirc|otilde|ouml|divide|"
	"oslash|ugrave|uacute|ucirc|uuml|yacute|thorn|yuml";

Markup
markup_open(Draft *draft)
{
	Span all;

	/* Line by line, so that an endless one is refused before it fills the memory. */
	for (size_t ahead = 0; input_peek_line(&draft->in, &ahead, &all);)
		draft->in.line++;
	all = input_peek(&draft->in, 0);
	draft->in.line = 1;
	return (Markup){.draft = draft, .at = all.at, .end = all.at + all.size};
}

void
markup_advance(Markup *markup, const char *to)
{
	for (; markup->at < to; markup->at++)
		markup->draft->in.line += *markup->at == '\n';
}

/* The character that an entity's name stands for, or 0. */
static long
entity(Span name)
{
	char digits[16], *end;
	int place = span_place(name, "amp|lt|gt|quot|apos");
	Span rest = span_of(latin1);

	if (place >= 0)
		return "&<>\"'"[place];
	if (span_starts(name, "#") && name.size > 1) {
		bool hexadecimal = name.at[1] == 'x';

		snprintf(digits, sizeof digits, "%.*s", (int)name.size - 1 - hexadecimal,
		         name.at + 1 + hexadecimal);

		long code = strtol(digits, &end, hexadecimal ? 16 : 10);

		return *end || code < 0 || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)
		               ? 0
		               : code;
	}
	for (long code = 160; rest.at; code++)
		if (span_equal(span_cut(&rest, '|'), name))
			return code;
	return 0;
}

static void
add_character(Text *text, long code)
{
	int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

	text_char(text, (char)((more ? 0xFF80 >> more : 0) | code >> 6 * more));
	while (more-- > 0)
		text_char(text, (char)(0x80 | (code >> 6 * more & 0x3F)));
}

/* An & that starts no entity stands for itself, as in the many files that say "A&M". */
void
markup_unescape(Text *text, Span escaped)
{
	text_room(text, escaped.size);
	for (size_t i = 0; i < escaped.size; i++) {
		const char *at = escaped.at + i;
		const char *end = *at == '&' ? memchr(at, ';', MIN(escaped.size - i, 12)) : NULL;
		long code = end ? entity((Span){at + 1, (size_t)(end - at - 1)}) : 0;

		if (code) {
			add_character(text, code);
			i += (size_t)(end - at);
		} else {
			text_char(text, *at);
		}
	}
}

Node
markup_declare(Markup *markup, Span id)
{
	Draft *draft = markup->draft;
	Node count = draft->ids.count;

	if (draft_node(draft, id) != count)
		input_fail(&draft->in, "two nodes have the id \"%s\"", shown(id));
	return count;
}

Node
markup_mention(Markup *markup, Span id)
{
	Node count = markup->mentioned.count,
	     place = names_add(&markup->mentioned, draft_encode(markup->draft, id));

	if (place == count) {
		markup->mentioned_at = grow(markup->mentioned_at, (size_t)count, sizeof(long));
		markup->mentioned_at[place] = markup->draft->in.line;
	}
	return place;
}

Span
markup_number(Span number)
{
	int word =
		number.size > 2 && number.size < 5 ? span_place(number, "inf|+inf|-inf|nan") : -1;

	return word < 0 ? number : word_at("inf|inf|-inf|", word);
}

static void
tag_place(Markup *markup)
{
	if (!tags_get(&markup->draft->tags, "network"))
		tags_set_number(&markup->draft->tags, "network", markup->graphs);
}

void
markup_start_graph(Markup *markup)
{
	if (markup->graphs) {
		tag_place(markup);
		draft_finish(markup->draft);
	}
	markup->graphs++;
	markup->draft->listed = true;
}

void
markup_end_graph(Markup *markup)
{
	Node *number = allocate((size_t)markup->mentioned.count, sizeof *number);

	for (Node i = 0; i < markup->mentioned.count; i++) {
		number[i] = names_find(&markup->draft->ids, names_get(&markup->mentioned, i));
		if (number[i] < 0)
			fail_at(markup->draft->in.name, markup->mentioned_at[i],
			        "no node has the id \"%s\"",
			        shown_decoded(names_get(&markup->mentioned, i)));
	}
	draft_renumber(markup->draft, number);
	free(number);
	free(markup->mentioned_at);
	names_free(&markup->mentioned);
	markup->mentioned_at = NULL;
	if (markup->graphs > 1)
		tag_place(markup);
}
