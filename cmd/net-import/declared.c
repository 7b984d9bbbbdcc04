/* declared - what the start of a file says about its format and its encoding. */
#include "declared.h"

#include <ctype.h>
#include <stdio.h>

#include "core/number.h"

enum { LOOKED_AT = 1 << 16, LONGEST_DECLARATION = 200 }; /* bytes */

static Span
first_word(Span line)
{
	size_t size = 0;

	while (size < line.size && !strchr(" \t[\r", line.at[size]))
		size++;
	return (Span){line.at, size};
}

static bool
starts_with_word(Span line, const char *words)
{
	return span_is_word(first_word(line), words);
}

/* Does "KEY [" stand anywhere? */
static bool
has_list(Span text, const char *key)
{
	const char *end = text.at + text.size;
	size_t size = strlen(key);

	for (const char *at = text.at; (at = memchr(at, '[', (size_t)(end - at))); at++) {
		Span before = {text.at, (size_t)(at - text.at)};

		while (before.size && isspace((unsigned char)before.at[before.size - 1]))
			before.size--;
		if (before.size >= size &&
		    span_is_word(span_after(before, before.size - size), key))
			return true;
	}
	return false;
}

/* Is there a line "*Vertices N"?  Pajek passes over whatever stands above its first section. */
static bool
has_vertices(Span text, char newline)
{
	for (Span rest = memchr(text.at, '*', text.size) ? text : (Span){0}; rest.at;) {
		Span line = span_trim(span_cut(&rest, newline)), word = first_word(line);

		if (span_is_word(word, "*vertices") &&
		    integer_read(first_word(span_trim(span_after(line, word.size))), &(int64_t){0}))
			return true;
	}
	return false;
}

static bool
starts_graphml(Span line)
{
	Span name = first_word(line), prefix = span_cut(&name, ':');

	return span_starts(line, "<?xml") || span_starts(line, "<!") ||
	       span_starts(line, "<graphml") ||
	       (span_starts(prefix, "<") && span_starts(name, "graphml"));
}

Format
declared_format(Input *in)
{
	Span rest = input_peek(in, LOOKED_AT), all = rest;

	for (bool first = true; rest.at;) {
		Span line = span_trim(span_cut(&rest, in->newline));

		if (!line.size || *line.at == '\r')
			continue;
		if (first && starts_with_word(line, "%%MatrixMarket|%MatrixMarket"))
			return MTX;
		if (first && *line.at == '%' &&
		    starts_with_word(span_trim(span_after(line, 1)), "sym|asym|bip"))
			return KONECT;
		first = false;
		if (*line.at == '%' || *line.at == '#')
			continue;
		if (starts_graphml(line))
			return GRAPHML;
		if (starts_with_word(line, "graph|creator|version|comment")
		            ? has_list(all, "graph")
		            : has_list(all, "graph") && has_list(all, "node"))
			return GML;
		if (starts_with_word(line, "*vertices|*network") || has_vertices(all, in->newline))
			return PAJEK;
		break;
	}
	return AUTO;
}

const char *
declared_encoding(Input *in)
{
	static _Thread_local char name[41];
	char declaration[LONGEST_DECLARATION];
	Span start = input_peek(in, sizeof declaration);

	if (settings.encoding || !span_starts(start, "<?xml"))
		return settings.encoding;
	start.size = MIN(start.size, sizeof declaration);
	start = span_cut(&start, '>');
	snprintf(declaration, sizeof declaration, "%.*s", (int)start.size, start.at);

	const char *at = strstr(declaration, "encoding");

	/* A file that could be read so far a byte at a time is not UTF-16, whatever it says. */
	if (!at || sscanf(at, "encoding = %*1[\"']%40[A-Za-z0-9._-]", name) != 1 ||
	    !strncasecmp(name, "UTF", 3))
		return NULL;
	return name;
}
