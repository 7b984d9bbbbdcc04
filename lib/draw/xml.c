/* xml - users' text inside markup. */
#include "draw/xml.h"

enum { REPLACEMENT = 0xFFFD };

/* Takes one UTF-8 character off the front. */
static unsigned
take_character(Span *raw)
{
	static const unsigned least[] = {0, 0x80, 0x800, 0x10000};
	unsigned first = (unsigned char)*raw->at, more = first >= 0xF0   ? 3
	                                                 : first >= 0xE0 ? 2
	                                                                 : first >= 0xC0;
	unsigned code = more ? first & 0x3FU >> more : first, taken = 0;

	for (*raw = span_after(*raw, 1); taken < more && raw->size && (*raw->at & 0xC0) == 0x80;
	     taken++) {
		code = code << 6 | (*raw->at & 0x3F);
		*raw = span_after(*raw, 1);
	}
	if (taken < more || code < least[more] || (!more && code >= 0x80) || code > 0x10FFFF ||
	    (code >= 0xD800 && code < 0xE000) || code == 0xFFFE || code == 0xFFFF ||
	    (code < ' ' && code != '\t' && code != '\n' && code != '\r'))
		return REPLACEMENT;
	return code;
}

void
xml_text(Text *text, Span encoded, bool ascii)
{
	Text decoded = {0};
	Span raw = encoded;

	if (memchr(raw.at, '%', raw.size)) {
		text_decode(&decoded, encoded);
		raw = text_span(&decoded);
	}
	while (raw.size) {
		const char *start = raw.at;
		unsigned code = take_character(&raw);

		if (code == '&' || code == '"')
			text_put(text, code == '&' ? "&amp;" : "&quot;");
		else if (!ascii && (code == '<' || code == '>'))
			text_put(text, code == '<' ? "&lt;" : "&gt;");
		else if (code < ' ' || code == REPLACEMENT || (ascii && code > '~'))
			text_format(text, "&#%u;", code);
		else
			text_add(text, (Span){start, (size_t)(raw.at - start)});
	}
	text_free(&decoded);
}
