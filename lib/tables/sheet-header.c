/* sheet-header - tell a table's titles, its header and its data apart. */
#include "core/names.h"
#include "core/number.h"
#include "tables/sheet-sample.h"

enum { MOST_TITLES = 20 };

bool
has_known_word(const Sheet *sheet)
{
	size_t known = 0;

	for (size_t c = 0; sheet->known && c < sheet->count; c++)
		known += span_is_word(sheet->cells[c], sheet->known);
	return known >= MAX(MIN(sheet->least_known, sheet->width), 1);
}

static bool
ends_quoted(const Sheet *sheet)
{
	Span last = sheet->cells[sheet->count - 1];

	return last.at + last.size == sheet->scratch.at + sheet->scratch.size;
}

/* As pandas heads columns that have no names: an empty corner, and then 0, 1, 2, ... */
static bool
numbers_its_columns(const Sheet *sheet)
{
	int64_t number;
	size_t c = 1;

	while (c < sheet->count && integer_read(sheet->cells[c], &number) &&
	       (size_t)number == c - 1)
		c++;
	return !sheet->margin && !sheet->cells[0].size && c == sheet->count && c > 2;
}

typedef enum { TITLE, SHORT_HEADER, WORDS, MIXED, DATA } RowKind;

/* Judges the present row by what it has in the columns of numbers. */
static RowKind
kind_of_row(const Sheet *sheet, const bool *numbers, size_t width)
{
	size_t filled = 0, numerals = 0, fitting = 0, clashing = 0;

	for (size_t c = 0; c < sheet->count; c++) {
		bool numeral = is_numeral(sheet->cells[c]);

		filled += sheet->cells[c].size > 0;
		numerals += numeral;
		fitting += c < width && numbers[c] && numeral;
		clashing += c < width && numbers[c] && !numeral && !is_missing(sheet->cells[c]);
	}
	if (filled < MIN(sheet->width, 2) && !numerals && sheet->width > 1)
		return TITLE;
	if (sheet->count + 1 == width && !numbers[0] && width > 2 && numbers[width - 1] &&
	    (!numerals || numerals == filled))
		return SHORT_HEADER;
	if (sheet->count + 1 == width && width > 2 && numbers[width - 1] && ends_quoted(sheet))
		return SHORT_HEADER; /* quoted, as R writes it above numbered rows */
	if (sheet->count < sheet->margin + sheet->width || filled > sheet->width)
		return numerals == filled || (fitting && !clashing) ? DATA : TITLE;
	if (numbers_its_columns(sheet))
		return WORDS;
	return !clashing ? DATA : fitting ? MIXED : WORDS;
}

/* What the rows from some place on have in their first column. */
typedef struct {
	bool repeats, counts; /* the latter: 1, 2, 3, ... */
} Leads;

static Leads
leads_of(Sheet *sheet, const Sample *sample, size_t first)
{
	Leads leads = {false, true};
	Names seen = {0};
	int64_t number;

	for (size_t i = first; i < sample->count; i++) {
		if (!sheet_split(sheet, sample->line[i]) || !sheet->count)
			continue;
		leads.counts &= integer_read(sheet->cells[0], &number) && number == seen.count + 1;
		leads.repeats |= names_find(&seen, sheet->cells[0]) >= 0;
		names_add(&seen, sheet->cells[0]);
	}
	names_free(&seen);
	return leads;
}

/* R leaves its column of row names out of the header.  But a header that lacks its last name looks
 * the same, and so does a first row that lacks its weight, so there must be more signs of R. */
static bool
heads_row_names(Sheet *sheet, const Sample *sample, size_t header)
{
	char *first = span_copy(sheet->cells[0]);
	bool likely = sheet->count + 1 == sheet->width && (sheet->count > 3 || ends_quoted(sheet));
	bool matrix = header + 1 < sample->count && sheet_split(sheet, sample->line[header + 1]) &&
	              sheet->count > 1 && span_is(sheet->cells[0], first) &&
	              (is_numeral(sheet->cells[1]) || is_missing(sheet->cells[1]));

	free(first);
	return matrix || (likely && !leads_of(sheet, sample, header + 1).repeats);
}

/* Refuses a header that is too short, and a title that may be one. */
static void
check_short_header(Sheet *sheet, const Sample *sample, int header, size_t body)
{
	size_t place = body;
	bool unclear = false;

	if (!sheet_split(sheet, sample->line[body]) || !sheet->count)
		return;
	if (header >= 0 && sheet->count < sheet->width) {
		unclear = !heads_row_names(sheet, sample, body);
	} else if (body > 0 && (header < 0 || is_numeral(sheet->cells[sheet->count - 1]))) {
		sheet_split(sheet, sample->line[--place]);
		unclear = sheet->count + 1 == sheet->width && sheet->count > 1 &&
		          has_known_word(sheet) &&
		          (header >= 0 || leads_of(sheet, sample, body).counts);
	}
	if (unclear)
		fail_at(sheet->in->name, sample->number[place],
		        "this row has fewer fields than the %zu of those below, so it is unclear "
		        "which column it leaves out; give it a field for each",
		        sheet->width);
}

/* Has the present row a cell in every column, or in all but the first? */
static bool
is_full(const Sheet *sheet)
{
	size_t filled = 0;

	for (size_t c = 0; c < sheet->count; c++)
		filled += sheet->cells[c].size > 0;
	return filled <= sheet->width && filled >= MAX(sheet->width - 1, 2);
}

static _Noreturn void
ask_which_header(const Sheet *sheet, long one, long other)
{
	fail_at(sheet->in->name, one,
	        "this row and line %ld both have words where the rows below have numbers, so "
	        "either could be the header; delete a title or a row of units, or start it with "
	        "\"# \"%s",
	        other,
	        sheet->of_links ? "; if they are links, use --header no"
	                        : "; in a row of data, write NA for the words");
}

/* The first row that has the words which the caller knows, or -1.  Below a row that could be data,
 * single letters are too little: a list of links may well come to "i j". */
static int
find_known_header(Sheet *sheet, const Sample *sample, const bool *numbers, size_t width)
{
	bool any_numbers = memchr(numbers, true, width) != NULL, after_full = false;

	for (size_t i = 0; sheet->known && i < MIN(sample->count, MOST_TITLES); i++) {
		sheet_split(sheet, sample->line[i]);

		RowKind kind = kind_of_row(sheet, numbers, width);
		bool letters = sheet->of_links && sheet->count > 1 && sheet->cells[0].size == 1 &&
		               sheet->cells[1].size == 1;

		if (kind != TITLE && has_known_word(sheet) && !(after_full && letters))
			return (int)i;
		if (kind == DATA && any_numbers)
			break;
		after_full |= kind != TITLE;
	}
	return -1;
}

int
find_header(Sheet *sheet, const Sample *sample, const bool *numbers, size_t width, size_t *body)
{
	size_t limit = MIN(sample->count, MOST_TITLES), first_full = limit;
	bool any_numbers = memchr(numbers, true, width) != NULL;
	int known = find_known_header(sheet, sample, numbers, width), header = known, full = -1;

	for (size_t i = (size_t)MAX(known, 0); sheet->header_rule != HEADER_NO && i < limit; i++) {
		sheet_split(sheet, sample->line[i]);

		RowKind kind = kind_of_row(sheet, numbers, width);

		if (kind != TITLE)
			first_full = MIN(first_full, i);
		if (kind == DATA ||
		    (known >= 0 && (!sheet->of_measures || (kind == MIXED && (int)i > known))))
			break;
		if (kind == WORDS && is_full(sheet) && full >= 0)
			ask_which_header(sheet, sample->number[full], sample->number[i]);
		if (kind == WORDS && is_full(sheet))
			full = (int)i;
		if (known < 0 && (kind == WORDS || kind == SHORT_HEADER))
			header = (int)i;
	}
	if (first_full == limit)
		first_full = 0;
	if (sheet->header_rule == HEADER_NO)
		header = -1;
	else if (header < 0 && sheet->header_rule == HEADER_YES)
		header = (int)first_full;
	/* Among rows of words alone, a title could be a damaged row. */
	*body = header >= 0 ? (size_t)header : any_numbers ? first_full : 0;
	check_short_header(sheet, sample, header, *body);
	return header;
}
