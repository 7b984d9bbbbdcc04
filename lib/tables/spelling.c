/* spelling - a name as a user gives it, which may be plain or copied from hypnet's output. */
#include "tables/spelling.h"

void
text_recode(Text *text, Span either)
{
	size_t start = text->size;

	if (memchr(either.at, '%', either.size)) {
		Text raw = {0};

		text_decode(&raw, either);
		text_encode(text, text_span(&raw));
		text_free(&raw);

		Span made = span_after(text_span(text), start);
		size_t guarded = *either.at == '%' && starts_formula(*made.at);

		if (span_equal(span_after(made, guarded), span_after(either, 3 * guarded)))
			return;
	}
	text->size = start;
	text_encode(text, either);
}

/* The name as the node table has it; or as it was given, if there is no such node. */
static Span
name_meant(const Network *net, Span given)
{
	Text name = {0};

	text_encode(&name, given);

	Node node = names_find(&net->names, text_span(&name));

	if (node < 0) {
		name.size = 0;
		text_recode(&name, given);
		node = names_find(&net->names, text_span(&name));
	}
	text_free(&name);
	return node < 0 ? given : names_get(&net->names, node);
}

Link
network_between(const Network *net, Span a, Span b, const char *file, long line)
{
	return network_pair(net, name_meant(net, a), name_meant(net, b),
	                    &(Table){.file = file, .line = line}, 0);
}
