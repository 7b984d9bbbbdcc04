/* number - decimal text to and from doubles: the results of strtod and printf, only sooner. */
#ifndef NUMBER_H
#define NUMBER_H

#include "core/text.h"

enum { PAIR_DIGITS = 11, REPORT_DIGITS = 15 };

/* True if all of `text` is a decimal number or an infinity; NA and NaN are not. */
bool number_read(Span text, double *value);
/* True if all of `text` is digits, at most 18 of them. */
bool integer_read(Span text, int64_t *value);

void text_integer(Text *text, uint64_t value);
/* As printf's "%.*g" for up to 17 digits, but NaN is written NA. */
void text_number(Text *text, double value, int digits);
/* With as many digits as it takes to read back the same double. */
void text_exact(Text *text, double value);
/* 10 to the given power, which may lie past the range of a double. */
void text_power_of_ten(Text *text, long double power, int digits);
/* A tab, then the value with the digits of a report. */
void text_result(Text *text, double value);

#define ZEROS 0x3030303030303030 /* eight of the character 0 */

/* Each byte of these words is a character less '0', the leading digit first. */
static inline bool
are_digits(uint64_t word)
{
	return !((word | (word + 0x0606060606060606)) & 0xF0F0F0F0F0F0F0F0);
}

static inline uint64_t
join_digits(uint64_t word) /* into pairs, fours, then all eight */
{
	word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
	word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
	return (uint32_t)(word * 10000 + (word >> 32));
}

#endif
