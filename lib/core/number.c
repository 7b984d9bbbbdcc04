/* number - decimal text to and from doubles.
 * A power of ten is a power of five and a shift, and 5^27 fits 64 bits.  So for the
 * magnitudes met in practice one 128-bit product or quotient converts exactly; the rest goes
 * to the C library. */
#include "core/number.h"

#include <math.h>

__extension__ typedef unsigned __int128 Wide;

enum { MOST_FIVES = 27 };

/* clang-format off */
static const uint64_t fives[MOST_FIVES + 1] = {
	1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125, 9765625, 48828125, 244140625,
	1220703125, 6103515625, 30517578125, 152587890625, 762939453125, 3814697265625,
	19073486328125, 95367431640625, 476837158203125, 2384185791015625, 11920928955078125,
	59604644775390625, 298023223876953125, 1490116119384765625, 7450580596923828125};
/* clang-format on */

static const double powers_of_ten[] = {1e-4, 1e-3, 1e-2, 1e-1, 1e0,  1e1,  1e2,  1e3,  1e4,
                                       1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11, 1e12, 1e13,
                                       1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
static const double *const tens = powers_of_ten + 4;

static uint64_t
ten_to(int power)
{
	return fives[power] << power;
}

static double
two_to(int power)
{
	uint64_t bits = (uint64_t)(power + EXPONENT_BIAS) << MANTISSA_BITS;
	double value;

	memcpy(&value, &bits, sizeof value);
	return value;
}

/* log10(2^power), rounded down: 1233 / 4096 is log10(2).  The offset keeps the product positive. */
static inline int
decades_in(int power)
{
	return ((power + 4096) * 1233 >> 12) - 1233;
}

/* digits / 10^places, correctly rounded. */
static inline double
shift_point(uint64_t digits, int places)
{
	if (digits >> 53 == 0 && places <= 22)
		return (double)(int64_t)digits / tens[places];
	if (!digits || !places)
		return (double)digits;

	int shift = 62 + __builtin_clzll(digits) - __builtin_clzll(fives[places]);
	Wide scaled = (Wide)digits << shift;
	uint64_t quotient = (uint64_t)(scaled / fives[places]);

	/* A remainder sets the lowest bit, so that a near tie does not round as a tie. */
	quotient |= (Wide)quotient * fives[places] != scaled;
	return (double)(int64_t)quotient * two_to(-shift - places);
}

/* Appends the digits at *at to `value`, and returns how many there were. */
static inline long
read_digits(const char **at, const char *end, uint64_t *value)
{
	const char *start = *at, *c = start;
	uint64_t sum = *value;

	for (uint64_t word; end - c >= 8 && are_digits(word = span_word((Span){c, 8}) ^ ZEROS);
	     c += 8)
		sum = sum * 100000000 + join_digits(word);
	for (; c < end && (unsigned)(*c - '0') < 10; c++)
		sum = 10 * sum + (unsigned)(*c - '0');
	*value = sum;
	*at = c;
	return c - start;
}

static bool
read_sign(const char **at, const char *end)
{
	return *at < end && (**at == '-' || **at == '+') && *(*at)++ == '-';
}

bool
number_read(Span text, double *value)
{
	if (!text.size)
		return false;
	if (text.size == 1 && (unsigned)(*text.at - '0') < 10) { /* as most of a matrix is */
		*value = *text.at - '0';
		return true;
	}

	const char *at = text.at, *end = at + text.size;
	double sign = read_sign(&at, end) ? -1 : 1;
	uint64_t digits = 0, power = 0;
	long count = read_digits(&at, end, &digits), places = 0, zeros = 0, power_size = 0;

	if (!count && span_is_word((Span){at, (size_t)(end - at)}, "inf|infinity")) {
		*value = sign * INFINITY;
		return true;
	}
	if (at < end && *at == '.') {
		for (at++; count < 2 && !digits && at < end && *at == '0'; at++)
			zeros++; /* as in 0.00012, where they cannot overflow `digits` */
		places = zeros + read_digits(&at, end, &digits);
		count += places;
	}
	if (at < end && (*at == 'e' || *at == 'E')) {
		at++;
		bool negative = read_sign(&at, end);

		power_size = read_digits(&at, end, &power);
		if (!power_size)
			return false;
		places += (negative ? 1 : -1) * (long)(power % 10000);
	}
	if (!count || at != end)
		return false;
	if (count - zeros <= 19 && power_size <= 4 && places >= 0 && places <= MOST_FIVES) {
		*value = sign * shift_point(digits, (int)places);
	} else {
		char *copy = span_copy(text);

		*value = strtod(copy, NULL);
		free(copy);
	}
	return true;
}

bool
integer_read(Span text, int64_t *value)
{
	const char *at = text.at;
	uint64_t digits = 0;

	if (!text.size || text.size > 18)
		return false;
	if (text.size <= 8) {
		digits = (span_word(text) ^ ZEROS) << 8 * (8 - text.size);
		if (!are_digits(digits))
			return false;
		digits = join_digits(digits);
	} else if (read_digits(&at, at + text.size, &digits) < (long)text.size) {
		return false;
	}
	*value = (int64_t)digits;
	return true;
}

/* Writes the last `count` of a value's eight digits, and may spoil the bytes behind them, up to
 * the eighth.  The digits are split within a word, into fours, pairs and ones, with no branch. */
static inline char *
write_group(char *out, uint32_t value, int count)
{
	uint64_t word = value / 10000 | (uint64_t)(value % 10000) << 32, high;

	high = word * 10486 >> 20 & 0x0000007F0000007F; /* 10486 / 2^20 is near enough 1 / 100 */
	word = high | (word - 100 * high) << 16;
	high = word * 103 >> 10 & 0x000F000F000F000F; /* and 103 / 2^10 near enough 1 / 10 */
	word = high | (word - 10 * high) << 8;
	word = (word | ZEROS) >> 8 * (8 - count);
	memcpy(out, &word, 8);
	return out + count;
}

/* Writes a value in `count` digits, which must be enough. */
static inline void
write_digits(char *out, uint64_t value, int count)
{
	const uint64_t group = 100000000;

	if (count > 16)
		out = write_group(out, (uint32_t)(value / group / group), count - 16);
	if (count > 8)
		out = write_group(out, (uint32_t)(value / group % group), MIN(count - 8, 8));
	write_group(out, (uint32_t)(count > 8 ? value % group : value), MIN(count, 8));
}

void
text_integer(Text *text, uint64_t value)
{
	int count = decades_in(64 - __builtin_clzll(value | 1));

	count += (value | 1) >= ten_to(count);
	write_digits(text_room(text, 32), value, count);
	text->size += (size_t)count;
}

/* mantissa * 2^exponent * 10^places, rounded half to even. */
static inline uint64_t
scale_round(uint64_t mantissa, int exponent, int places)
{
	Wide scaled = (Wide)mantissa * fives[places];
	int shift = -exponent - places;

	if (shift <= 0)
		return (uint64_t)scaled << -shift;
	scaled += ((Wide)1 << (shift - 1)) - 1 + (scaled >> shift & 1);
	return (uint64_t)(scaled >> shift);
}

/* Rounds a positive value to *rounded / 10^*places, with `digits` digits.
 * False if printf would give it an exponent, or nearly so. */
static inline bool
round_decimal(double value, int digits, uint64_t *rounded, int *places)
{
	uint64_t bits;

	if (!(value >= 1e-4 && value < tens[digits - 1]))
		return false;
	memcpy(&bits, &value, sizeof bits);

	int exponent = (int)(bits >> MANTISSA_BITS) - EXPONENT_BIAS;
	int magnitude = decades_in(exponent);

	*places = digits - 1 - magnitude - (value >= tens[magnitude + 1]);

	/* With few digits, one rounded product settles all but near ties. */
	double scaled = value * tens[*places], nearest = (scaled + 0x1p52) - 0x1p52;

	if (digits <= 12 && fabs(scaled - nearest) < 0.499)
		*rounded = (uint64_t)(int64_t)nearest;
	else
		*rounded = scale_round((bits & ((1ULL << 52) - 1)) | 1ULL << 52, exponent - 52,
		                       *places);
	if (*rounded == ten_to(digits)) {
		*rounded /= 10;
		--*places;
	}
	return true;
}

/* Writes the digits one place too far right, and moves the whole part back past the point. */
static inline void
write_decimal(Text *text, double value, uint64_t rounded, int digits, int places)
{
	char *out = text_room(text, 40);
	int whole = MAX(digits - places, 1);

	*out = '-';
	out += value < 0;
	write_digits(out + 1, rounded, whole + places);
	out[0] = out[1];
	out[1] = out[2];
	if (whole > 2)
		memmove(out + 2, out + 3, (size_t)whole - 2);
	out[whole] = '.';
	out += whole + places;
	while (*out == '0')
		out--;
	text->size = (size_t)(out - text->at) + (*out != '.');
}

void
text_number(Text *text, double value, int digits)
{
	uint64_t rounded;
	int places;

	if (!signbit(value) && value < tens[digits] && value == (double)(int64_t)value)
		text_integer(text, (uint64_t)(int64_t)value);
	else if (round_decimal(fabs(value), digits, &rounded, &places))
		write_decimal(text, value, rounded, digits, places);
	else if (isfinite(value))
		text_format(text, "%.*g", digits, value);
	else
		text_put(text, isnan(value) ? "NA" : value < 0 ? "-inf" : "inf");
}

void
text_exact(Text *text, double value)
{
	size_t start = text->size;

	for (int digits = 15; digits < 17; digits++) {
		uint64_t rounded;
		int places;
		double back;

		if (round_decimal(fabs(value), digits, &rounded, &places)) {
			if (shift_point(rounded, places) != fabs(value))
				continue;
			write_decimal(text, value, rounded, digits, places);
			return;
		}
		text_number(text, value, digits);
		if (number_read(span_after(text_span(text), start), &back) && back == value)
			return;
		text->size = start;
	}
	text_number(text, value, 17);
}

void
text_power_of_ten(Text *text, long double power, int digits)
{
	long double exponent = floorl(power + powl(10, -digits));

	text_number(text, (double)powl(10, power - exponent), digits);
	text_format(text, "e%+.0Lf", exponent);
}

void
text_result(Text *text, double value)
{
	text_char(text, '\t');
	text_number(text, value, REPORT_DIGITS);
}
