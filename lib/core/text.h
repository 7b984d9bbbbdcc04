/* text - borrowed and growing strings, and the percent-encoding of names and values.
 * Inside hypnet every name and value is held encoded, as it stands in a stream. */
#ifndef TEXT_H
#define TEXT_H

#include <string.h>

#include "core/base.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "text is handled in words, first byte lowest");

typedef struct {
	const char *at;
	size_t size;
} Span;

typedef struct {
	char *at;
	size_t size, room;
} Text;

void text_enlarge(Text *text, size_t more);
void text_format(Text *text, const char *format, ...) PRINTF(2, 3);
void text_encode(Text *text, Span raw);
void text_decode(Text *text, Span encoded);
const char *text_string(Text *text); /* terminates the text, which still owns it */
void text_drop_front(Text *text, size_t size);
void text_free(Text *text);

char *span_copy(Span span); /* these two return memory to free */
char *span_encoded(Span raw);
Span span_trim(Span span);
bool span_alike(Span a, Span b);              /* equal but for letter case */
int span_place(Span span, const char *words); /* among "a|b|c", in any letter case; or -1 */
Span word_at(const char *words, int place);
/* Splits a row at its tabs.  Returns the number of cells, and stores no more than `room`. */
size_t span_split(Span row, Span *cells, size_t room);
/* A short, printable copy for a message, good until the fourth call after. */
const char *shown(Span span);

/* In a spreadsheet's cell. */
static inline bool
starts_formula(char c)
{
	return c == '=' || c == '+' || c == '-' || c == '@';
}

static inline Span
span_of(const char *string)
{
	return (Span){string, strlen(string)};
}

static inline Span
span_after(Span span, size_t skip)
{
	return (Span){span.at + skip, span.size - skip};
}

static inline bool
span_equal(Span a, Span b)
{
	return a.size == b.size && (!a.size || !memcmp(a.at, b.at, a.size));
}

static inline bool
span_is(Span span, const char *string)
{
	return span_equal(span, span_of(string));
}

static inline bool
span_is_word(Span span, const char *words)
{
	return span_place(span, words) >= 0;
}

static inline bool
span_starts(Span span, const char *prefix)
{
	return span.size >= strlen(prefix) && !memcmp(span.at, prefix, strlen(prefix));
}

/* Up to eight bytes as a word, with zeros behind them.  Loads overlap, which spares a loop. */
static inline uint64_t
span_word(Span span)
{
	const unsigned char *at = (const unsigned char *)span.at;
	size_t size = span.size;
	uint32_t first, last;

	if (size < 4)
		return size ? (uint32_t)(at[0] | at[size / 2] << size / 2 * 8 |
		                         at[size - 1] << (size - 1) * 8)
		            : 0;
	memcpy(&first, at, 4);
	memcpy(&last, at + size - 4, 4);
	return first | (uint64_t)last << 8 * (size - 4);
}

/* The top bit of each byte of the word that is the character `c`. */
static inline uint64_t
bytes_equal(uint64_t word, unsigned char c)
{
	const uint64_t ones = 0x0101010101010101, low = 0x7F * ones;

	word ^= c * ones;
	return ~(((word & low) + low) | word | low);
}

/* Takes the next field off the front of `rest`, whose `at` is NULL after the last one. */
static inline Span
span_cut(Span *rest, char separator)
{
	Span field = {rest->at, 0};

	while (field.size < rest->size && field.at[field.size] != separator)
		field.size++;
	*rest = field.size < rest->size ? span_after(*rest, field.size + 1) : (Span){NULL, 0};
	return field;
}

static inline Span
text_span(const Text *text)
{
	return (Span){text->at ? text->at : "", text->size};
}

/* Returns the end of the text, with room for `more` bytes behind it. */
static inline char *
text_room(Text *text, size_t more)
{
	if (text->room - text->size <= more)
		text_enlarge(text, more);
	return text->at + text->size;
}

static inline void
text_add(Text *text, Span span)
{
	if (span.size)
		memcpy(text_room(text, span.size), span.at, span.size);
	text->size += span.size;
}

static inline void
text_put(Text *text, const char *string)
{
	text_add(text, span_of(string));
}

static inline void
text_char(Text *text, char c)
{
	*text_room(text, 1) = c;
	text->size++;
}

#endif
