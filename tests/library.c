/* library - seeded checks of lib/ against the C library.  "library WHAT COUNT" is silent if
 * all is well, and otherwise names the first value that differs. */
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "core/names.h"
#include "core/number.h"
#include "core/random.h"
#include "core/sort.h"
#include "pairs/cell.h"

static Random dice = {1};

static double
any_double(void)
{
	static const double extremes[] = {0,    DBL_MIN, DBL_MAX, DBL_TRUE_MIN, 0x1p53, 1e22,
	                                  1e23, 1e-4,    1e-5,    0.5,          1};
	uint64_t bits = random_bits(&dice);
	double value, power = pow(10, (double)random_below(&dice, 40) - 20);

	memcpy(&value, &bits, sizeof value);
	switch (random_below(&dice, 6)) {
	case 0: /* any bits at all */
		return isfinite(value) ? value : 0;
	case 1:
		return nextafter(extremes[bits % LENGTH(extremes)],
		                 bits >> 40 & 1 ? extremes[(bits >> 20) % LENGTH(extremes)] : -1);
	case 2: /* where rounding carries into a new digit */
		return power * (1 - pow(10, -(double)random_below(&dice, 18)) * random_unit(&dice));
	case 3: /* exact ties */
		return ldexp((double)(bits >> random_below(&dice, 64)),
		             -(int)random_below(&dice, 40));
	case 4:
		return (double)random_below(&dice, 100000) * power;
	default:
		return copysign(random_unit(&dice) * power, value);
	}
}

static void
check_reading(const char *text)
{
	double value, expected = strtod(text, NULL);

	if (!number_read(span_of(text), &value) || value != expected ||
	    signbit(value) != signbit(expected))
		fail("misread %s", text);
}

static void
check_cell(double value)
{
	static Text text;
	char expected[64];

	text.size = 0;
	add_cell(&text, value);
	snprintf(expected, sizeof expected, "\t%.11g", value);
	if (strcmp(text_string(&text), expected) != 0)
		fail("wrote the cell %s for %a", text.at, value);
	if (read_usual_cell(span_of(expected + 1), &value) && value != strtod(expected, NULL))
		fail("misread the cell %s", expected);
}

/* Beside ties, whole numbers and powers of ten, where a cell's short cuts end. */
static void
check_cells(void)
{
	double decade = pow(10, (double)random_below(&dice, 7) - 3);
	double nudge = ((double)random_below(&dice, 41) - 20) * 5e-12;

	check_cell(decade * (1 + nudge));
	check_cell(decade * (double)random_below(&dice, 1000000000000) / 1e11);
	check_cell((double)random_below(&dice, 1100) + decade * nudge);
	check_cell((double)random_below(&dice, 80000) / 64);
}

static void
check_numbers(void)
{
	static Text text;
	char expected[512];
	double value = any_double();
	int digits = 1 + (int)random_below(&dice, 17);
	uint64_t whole = random_bits(&dice) >> random_below(&dice, 64);

	text.size = 0;
	text_number(&text, value, digits);
	snprintf(expected, sizeof expected, "%.*g", digits, value);
	if (strcmp(text_string(&text), expected) != 0)
		fail("wrote %s for %s", text.at, expected);
	check_reading(expected);
	check_cell(value);
	check_cells();
	text.size = 0;
	text_exact(&text, value);
	if (strtod(text_string(&text), NULL) != value)
		fail("wrote %s for %a", text.at, value);
	snprintf(expected, sizeof expected, whole & 1 ? "%.*e" : "%.*f",
	         (int)random_below(&dice, 25), value);
	check_reading(expected);
	text.size = 0;
	text_integer(&text, whole);
	if (strtoull(text_string(&text), NULL, 10) != whole || (*text.at == '0' && whole))
		fail("wrote %s for a whole number", text.at);
	text_format(&text, "e-%d", (int)random_below(&dice, 30));
	check_reading(text_string(&text));
}

static int
compare_keys(const void *a, const void *b)
{
	return (*(const uint64_t *)a > *(const uint64_t *)b) -
	       (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void
check_sorting(void)
{
	size_t count = random_below(&dice, 1U << random_below(&dice, 16));
	uint64_t *keys = allocate(2 * count, sizeof *keys), kind = random_below(&dice, 3),
		 shift = random_below(&dice, 64);

	for (size_t i = 0; i < count; i++)
		keys[i] = keys[count + i] =
			kind ? random_bits(&dice) >> (kind == 1 ? shift : random_below(&dice, 64))
			     : key_from_number(any_double());
	sort_keys(keys, count);
	qsort(keys + count, count, sizeof *keys, compare_keys);
	for (size_t i = 0; i < count; i++)
		if (keys[i] != keys[count + i] ||
		    (!kind && i && key_to_number(keys[i - 1]) > key_to_number(keys[i])))
			fail("missorted %zu keys", count);
	free(keys);
}

/* Against a search of the whole list, with runs of numbers and near misses among the names. */
static void
check_names(void)
{
	static const char *const prefixes[] = {"", "", "0", "a", "a-name-of-some-length-"};
	char list[300][40];
	int count = 0, run = (int)random_below(&dice, 100);
	Names names = {0};

	for (int i = 0; i < (int)LENGTH(list); i++) {
		const char *prefix = prefixes[i < run ? 0 : random_below(&dice, LENGTH(prefixes))];
		int place = 0;

		snprintf(list[count], sizeof *list, "%s%d", prefix,
		         i < run ? i + 5 : (int)random_below(&dice, 120));
		while (strcmp(list[place], list[count]) != 0)
			place++;
		if (names_index(&names, list[count]) != (place < count ? place : -1) ||
		    names_add(&names, span_of(list[count])) != place)
			fail("lost the name %s", list[count]);
		count += place == count;
	}
	names_free(&names);
}

int
main(int argc, char **argv)
{
	static void (*const checks[])(void) = {check_numbers, check_sorting, check_names};
	int what = argc == 3 ? span_place(span_of(argv[1]), "numbers|sorting|names") : -1;

	if (what < 0)
		fail("usage: library numbers|sorting|names COUNT");
	for (long left = strtol(argv[2], NULL, 10); left > 0; left--)
		checks[what]();
	return 0;
}
