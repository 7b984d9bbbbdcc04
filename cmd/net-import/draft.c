/* draft - collect nodes, links and their attributes in whatever order a file gives them. */
#include "draft.h"

Span
draft_encode(Draft *draft, Span raw)
{
	draft->scratch.size = 0;
	text_encode(&draft->scratch, raw);
	return text_span(&draft->scratch);
}

Node
draft_node(Draft *draft, Span raw_name)
{
	if (!raw_name.size)
		input_fail(&draft->in, "a node has an empty name");
	return names_add(&draft->ids, draft_encode(draft, raw_name));
}

void
draft_number_nodes(Draft *draft, int64_t first, int64_t count)
{
	for (int64_t i = 0; i < count; i++) {
		draft->scratch.size = 0;
		text_integer(&draft->scratch, (uint64_t)(first + i));
		names_add(&draft->ids, text_span(&draft->scratch));
	}
	draft->listed = draft->numbered = true;
}

void
draft_set(Draft *draft, Attributes *attributes, Span column, size_t row, Span value)
{
	size_t name_size = draft_encode(draft, column).size;

	text_encode(&draft->scratch, value);

	Span both = text_span(&draft->scratch);

	attribute_set(attributes, (Span){both.at, name_size}, row, span_after(both, name_size));
}

void
draft_link(Draft *draft, Node src, Node dst)
{
	if (draft->count == MAX_LINKS)
		input_fail(&draft->in, "more than %d links, which is the limit", MAX_LINKS);
	draft->ends = grow(draft->ends, draft->count, sizeof *draft->ends);
	if (draft->weights) {
		draft->weights = grow(draft->weights, draft->count, sizeof *draft->weights);
		draft->weights[draft->count] = draft->default_weight;
	}
	draft->ends[draft->count++] = (Link){src, dst};
}

void
draft_weigh(Draft *draft, size_t link, double weight)
{
	if (!draft->weights) {
		draft->weights = grow(NULL, 0, sizeof *draft->weights);
		for (size_t i = 0; i < draft->count; i++) {
			draft->weights = grow(draft->weights, i, sizeof *draft->weights);
			draft->weights[i] = draft->default_weight;
		}
	}
	draft->weights[link] = weight;
}

void
draft_weigh_last(Draft *draft, double weight)
{
	draft_weigh(draft, draft->count - 1, weight);
}

char *
tag_name(Span column)
{
	Text name = {0};

	for (Span rest = column; rest.at; text_put(&name, rest.at ? "%3D" : ""))
		text_encode(&name, span_cut(&rest, '='));
	text_string(&name);
	return name.at;
}

void
draft_tag(Draft *draft, Span key, Span value)
{
	char *name = tag_name(key);

	if (value.size)
		tags_set(&draft->tags, span_of(name), draft_encode(draft, value));
	free(name);
}

void
draft_renumber(Draft *draft, const Node *number)
{
	for (Link *link = draft->ends; link && link < draft->ends + draft->count; link++)
		*link = (Link){number[link->src], number[link->dst]};
}

int64_t
draft_integer(const Draft *draft, Span cell, const char *what, int64_t least, int64_t most)
{
	int64_t value;

	if (!integer_read(cell, &value) || value < least || value > most)
		input_fail(&draft->in,
		           "%s: expected a whole number from %lld to the limit of %lld, got \"%s\"",
		           what, (long long)least, (long long)most, shown(cell));
	return value;
}

void
draft_finish(Draft *draft)
{
	draft->take(draft->context, draft);
	names_free(&draft->ids);
	attributes_free(&draft->nodes);
	attributes_free(&draft->links);
	free(draft->ends);
	free(draft->weights);
	tags_free(&draft->tags);
	text_free(&draft->scratch);
	draft_clear(draft);
}

void
draft_clear(Draft *draft)
{
	*draft = (Draft){draft->in, draft->take, draft->context, .default_weight = NAN};
}
