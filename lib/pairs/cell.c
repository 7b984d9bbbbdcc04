/* cell - write the numbers of a pair table, which is much of a pipeline's work.
 * From 0.01 to 1000 the text has up to three digits before the point and twelve behind it, and
 * these are looked up three at a time.  All else is left to text_number. */
#include "pairs/cell.h"

#include <math.h>

#define TEN(s) s "0", s "1", s "2", s "3", s "4", s "5", s "6", s "7", s "8", s "9"
#define HUNDRED(s)                                                                                 \
	TEN(s "0"), TEN(s "1"), TEN(s "2"), TEN(s "3"), TEN(s "4"), TEN(s "5"), TEN(s "6"),        \
		TEN(s "7"), TEN(s "8"), TEN(s "9")

/* "000" to "999", each with a fourth byte so that it is copied as one word. */
static const char triples[1000][4] = {HUNDRED("0"), HUNDRED("1"), HUNDRED("2"), HUNDRED("3"),
                                      HUNDRED("4"), HUNDRED("5"), HUNDRED("6"), HUNDRED("7"),
                                      HUNDRED("8"), HUNDRED("9")};

_Static_assert(PAIR_DIGITS == 11, "twelve places hold all the digits from 0.01 up");

static inline void
write_six(char *out, uint32_t value)
{
	memcpy(out, triples[value / 1000], 4);
	memcpy(out + 3, triples[value % 1000], 4);
}

/* False, with nothing added, if the rounding is near a tie or leaves no fraction. */
static inline bool
add_usual(Text *cells, double value)
{
	static const double scales[] = {1e12, 1e11, 1e10, 1e9, 1e8};
	static const uint64_t paddings[] = {1, 10, 100, 1000, 10000};
	int whole = (int)value, width = 1 + (whole >= 10) + (whole >= 100);
	int decade = width - 1 + (value >= 0.1) + (whole >= 1);
	double scaled = (value - whole) * scales[decade], nearest = (scaled + 0x1p52) - 0x1p52;
	uint64_t fraction = (uint64_t)(int64_t)nearest * paddings[decade];
	char *out = text_room(cells, 24), *end = out + 1 + width;

	*out = '\t';
	memcpy(out + 1, (const char *)triples + 4 * (size_t)whole + 3 - width, 4);
	if (value != whole) {
		if (fabs(scaled - nearest) > 0.499 || nearest == 0 || nearest == scales[decade])
			return false;
		*end = '.';
		write_six(end + 1, (uint32_t)(fraction / 1000000));
		write_six(end + 7, (uint32_t)(fraction % 1000000));
		for (end += 13 - decade; end[-1] == '0';)
			end--;
	}
	cells->size += (size_t)(end - out);
	return true;
}

void
add_long_cell(Text *cells, double value)
{
	if (value >= 0.01 && value < 1000 && add_usual(cells, value))
		return;
	text_char(cells, '\t');
	text_number(cells, value, PAIR_DIGITS);
}
