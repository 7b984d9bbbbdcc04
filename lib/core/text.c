/* text - borrowed and growing strings, and percent-encoding. */
#include "core/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

void
text_enlarge(Text *text, size_t more)
{
	text->room = MAX(text->room + text->room / 2, text->size + more + 64);
	text->at = reallocate(text->at, text->room, 1);
}

void
text_format(Text *text, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	size_t size = (size_t)vsnprintf(NULL, 0, format, args);
	va_end(args);
	va_start(args, format);
	vsnprintf(text_room(text, size), size + 1, format, args);
	va_end(args);
	text->size += size;
}

void
text_encode(Text *text, Span raw)
{
	char *out = text_room(text, 3 * raw.size);
	bool looks_missing = span_is(raw, "NA");

	for (size_t i = 0; i < raw.size; i++) {
		unsigned char c = (unsigned char)raw.at[i];

		if (c <= ' ' || c == '"' || c == '#' || c == '%' || c == '\'' || c == 127 ||
		    (looks_missing && i == 0)) {
			*out++ = '%';
			*out++ = "0123456789ABCDEF"[c >> 4];
			*out++ = "0123456789ABCDEF"[c & 15];
		} else {
			*out++ = (char)c;
		}
	}
	text->size = (size_t)(out - text->at);
}

void
text_decode(Text *text, Span encoded)
{
	for (size_t i = 0; i < encoded.size; i++) {
		const char *c = encoded.at + i;

		if (*c == '%' && i + 2 < encoded.size && isxdigit((unsigned char)c[1]) &&
		    isxdigit((unsigned char)c[2])) {
			text_char(text, (char)strtol((char[]){c[1], c[2], 0}, NULL, 16));
			i += 2;
		} else {
			text_char(text, *c);
		}
	}
}

const char *
text_string(Text *text)
{
	*text_room(text, 0) = '\0';
	return text->at;
}

void
text_drop_front(Text *text, size_t size)
{
	text->size -= size;
	if (size)
		memmove(text->at, text->at + size, text->size);
}

void
text_free(Text *text)
{
	free(text->at);
	*text = (Text){0};
}

char *
span_copy(Span span)
{
	Text copy = {0};

	text_add(&copy, span);
	text_string(&copy);
	return copy.at;
}

char *
span_encoded(Span raw)
{
	Text copy = {0};

	text_encode(&copy, raw);
	text_string(&copy);
	return copy.at;
}

Span
span_trim(Span span)
{
	while (span.size && (*span.at == ' ' || *span.at == '\t'))
		span = span_after(span, 1);
	while (span.size && (span.at[span.size - 1] == ' ' || span.at[span.size - 1] == '\t'))
		span.size--;
	return span;
}

bool
span_alike(Span a, Span b)
{
	return a.size == b.size && (!a.size || !strncasecmp(a.at, b.at, a.size));
}

int
span_place(Span span, const char *words)
{
	Span rest = span_of(words);

	for (int place = 0; rest.at; place++)
		if (span_alike(span_cut(&rest, '|'), span))
			return place;
	return -1;
}

Span
word_at(const char *words, int place)
{
	Span rest = span_of(words);

	while (place-- > 0)
		span_cut(&rest, '|');
	return span_cut(&rest, '|');
}

size_t
span_split(Span row, Span *cells, size_t room)
{
	size_t count = 0, start = 0;

	for (size_t at = 0; at < row.size; at += 8) {
		uint64_t word = span_word((Span){row.at + at, MIN(row.size - at, 8)});

		for (uint64_t tabs = bytes_equal(word, '\t'); tabs; tabs &= tabs - 1) {
			size_t end = at + (size_t)__builtin_ctzll(tabs) / 8;

			if (count < room)
				cells[count] = (Span){row.at + start, end - start};
			count++;
			start = end + 1;
		}
	}
	if (count < room)
		cells[count] = span_after(row, start);
	return count + 1;
}

const char *
shown(Span span)
{
	enum { MOST = 60 };
	static _Thread_local char copies[4][MOST + 4];
	static _Thread_local unsigned turn;
	char *copy = copies[turn++ % 4];
	size_t size = MIN(span.size, MOST);

	while (size && size < span.size && (span.at[size] & 0xC0) == 0x80)
		size--; /* do not cut a UTF-8 character */
	for (size_t i = 0; i < size; i++)
		copy[i] = (char)(span.at[i] == '\t'                   ? ' '
		                 : iscntrl((unsigned char)span.at[i]) ? '?'
		                                                      : span.at[i]);
	snprintf(copy + size, 4, "%s", size < span.size ? "..." : "");
	return copy;
}
