/* declared - recognise the formats that announce themselves, by the start of a file. */
#include "declared.h"

static bool
starts_with_word(Span line, const char *words)
{
	size_t size = 0;

	while (size < line.size && !strchr(" \t[\r", line.at[size]))
		size++;
	return span_is_word((Span){line.at, size}, words);
}

Format
declared_format(Input *in)
{
	Span rest = input_peek(in, 1 << 16), all = rest;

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
		if (span_starts(line, "<?xml") || span_starts(line, "<!") ||
		    span_starts(line, "<graphml"))
			return GRAPHML;
		if (starts_with_word(line, "*vertices|*network"))
			return PAJEK;
		return starts_with_word(line, "graph|creator|version|comment") &&
		                       memchr(all.at, '[', all.size)
		               ? GML
		               : AUTO;
	}
	return AUTO;
}
