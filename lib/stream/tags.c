/* tags - the keys and values that describe a network, in the order in which they were set. */
#include "stream/tags.h"

#include "core/number.h"

const char *
tags_get(const Tags *tags, const char *key)
{
	int32_t place = names_index(&tags->keys, key);

	return place < 0 ? NULL : tags->values[place];
}

void
tags_set(Tags *tags, Span key, Span value)
{
	int32_t count = tags->keys.count, place = names_add(&tags->keys, key);
	char *copy = span_copy(value);

	if (place == count)
		tags->values = grow(tags->values, (size_t)count, sizeof *tags->values);
	else
		free(tags->values[place]);
	tags->values[place] = copy;
}

void
tags_set_number(Tags *tags, const char *key, double value)
{
	Text text = {0};

	/* A seed keeps all its digits, and gets no exponent. */
	if (value >= 1e15 && value <= 0x1p53)
		text_number(&text, value, 17);
	else
		text_exact(&text, value);
	tags_set(tags, span_of(key), text_span(&text));
	text_free(&text);
}

void
tags_copy(Tags *to, const Tags *from)
{
	for (int32_t i = 0; i < from->keys.count; i++)
		tags_set(to, names_get(&from->keys, i), span_of(from->values[i]));
}

void
tags_free(Tags *tags)
{
	for (int32_t i = 0; i < tags->keys.count; i++)
		free(tags->values[i]);
	free(tags->values);
	names_free(&tags->keys);
	*tags = (Tags){0};
}
