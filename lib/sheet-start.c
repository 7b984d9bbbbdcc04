/* sheet-start - work out a table's separator, width, header and decimal mark from its first
 * rows.  Each line that is passed over as a title is noted, so no data goes unseen. */
#include "number.h"
#include "sheet.h"

enum { SAMPLE_ROWS = 100, FEWEST_ROWS = 12, SAMPLE_BYTES = 1 << 13, MOST_TITLES = 20 };

typedef struct {
	Span line[SAMPLE_ROWS];
	long number[SAMPLE_ROWS];
	size_t count;
	Span comment; /* the last one above the rows, without its mark */
} Sample;

typedef struct {
	char separator;
	size_t width, rows; /* the commonest number of fields, and how many rows have it */
} Fit;

/* Peeking ahead may move the text, so a first pass only finds how far to go. */
static void
take_sample(const Sheet *sheet, Sample *sample)
{
	for (int pass = 0; pass < 2; pass++) {
		long number = sheet->in->line;
		Span line;

		*sample = (Sample){0};
		for (size_t ahead = 0;
		     sample->count < (ahead < SAMPLE_BYTES ? SAMPLE_ROWS : FEWEST_ROWS) &&
		     input_peek_line(sheet->in, &ahead, &line);) {
			number++;
			if (sheet_is_comment(sheet, line)) {
				if (!sample->count)
					sample->comment = span_after(span_trim(line), 1);
			} else if (!sheet_is_empty(line)) {
				sample->number[sample->count] = number;
				sample->line[sample->count++] = line;
			}
		}
	}
}

static bool
is_numeral(Span cell)
{
	return any_number(cell, &(double){0});
}

static Fit
fit_of(Sheet *sheet, const Sample *sample, char separator)
{
	size_t widths[SAMPLE_ROWS];
	Fit fit = {separator, 1, 0};

	sheet->separator = separator;
	for (size_t i = 0; i < sample->count; i++) {
		size_t same = 0;

		if (separator != ' ' &&
		    !memchr(sample->line[i].at, separator, sample->line[i].size))
			sheet->count = 1;
		else
			sheet_split(sheet, sample->line[i]);
		widths[i] = sheet->count;
		for (size_t j = 0; j <= i; j++)
			same += widths[j] == widths[i];
		if (same >= fit.rows)
			fit = (Fit){separator, widths[i], same};
	}
	return fit;
}

/* Is a row split by blanks, though `other` is in it too?  So it is with "a b 0,5", whose comma is
 * a decimal mark, with numbers between which spaces and tabs are mixed, and with "a|1 b|2". */
static bool
blanks_split_row(Sheet *sheet, Span line, char other)
{
	bool numbers_meet = false;

	sheet_split(sheet, line);
	for (const Span *cell = sheet->cells; cell && cell < sheet->cells + sheet->count; cell++) {
		if (other == '|'
		            ? !cell->size || *cell->at == '|' || cell->at[cell->size - 1] == '|'
		            : other != '\t' && memchr(cell->at, other, cell->size) &&
		                      !is_numeral(*cell))
			return false;
		if (cell > sheet->cells && is_numeral(cell[-1]) && is_numeral(*cell) &&
		    !sheet->scratch.size)
			numbers_meet |=
				!memchr(cell[-1].at, '\t', (size_t)(cell->at - cell[-1].at));
	}
	return other != '\t' || numbers_meet;
}

static bool
blanks_win(Sheet *sheet, const Sample *sample, char other)
{
	for (size_t i = sample->count / 2; i < sample->count; i++)
		if (!blanks_split_row(sheet, sample->line[i], other))
			return false;
	if (other == '|')
		fail_at(sheet->in->name, sample->number[sample->count - 1],
		        "either | or spaces could separate the fields; quote the names, or use "
		        "net-import --separator");
	return true;
}

static Fit
best_fit(Sheet *sheet, const Sample *sample)
{
	Fit best = {' ', 1, 0};

	for (const char *separator = "\t;|, "; *separator; separator++) {
		Fit fit = fit_of(sheet, sample, *separator);

		if (fit.width > 1 && (fit.rows > best.rows + (*separator == ' ' && best.rows > 1) ||
		                      (*separator == ' ' && fit.rows >= best.rows &&
		                       blanks_win(sheet, sample, best.separator))))
			best = fit;
	}
	return best;
}

/* Finds the empty columns on either side, the columns of numbers and the decimal mark. */
static bool *
survey_columns(Sheet *sheet, const Sample *sample, size_t width)
{
	bool *numbers = allocate(width, sizeof *numbers), *words = allocate(width, sizeof *words);
	size_t first = width - 1, last = 0;

	for (size_t i = 0; i < sample->count; i++) {
		sheet_split(sheet, sample->line[i]);
		for (size_t c = 0; sheet->count == width && c < width; c++) {
			Span cell = sheet->cells[c];
			bool numeral = is_numeral(cell);

			first = cell.size ? MIN(first, c) : first;
			last = cell.size ? MAX(last, c) : last;
			if (i >= sample->count / 2) {
				numbers[c] |= numeral;
				words[c] |= !numeral && !is_missing(cell);
			}
			sheet->decimal_commas |= numeral && memchr(cell.at, ',', cell.size) &&
			                         !groups_thousands(cell, ',');
			sheet->decimal_points |= numeral && memchr(cell.at, '.', cell.size) &&
			                         !groups_thousands(cell, '.');
		}
	}
	for (size_t c = 0; c < width; c++)
		numbers[c] &= !words[c];
	free(words);
	sheet->margin = MIN(first, last);
	sheet->width = last + 1 - sheet->margin;
	sheet->padded = sheet->width < width;
	return numbers;
}

static bool
has_known_word(const Sheet *sheet)
{
	size_t known = 0;

	for (size_t c = 0; sheet->known && c < sheet->count; c++)
		known += span_is_word(sheet->cells[c], sheet->known);
	return known >= MAX(sheet->least_known, 1);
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

/* Returns the place of the header in the sample, or -1, and sets that of the first row. */
static int
find_header(Sheet *sheet, const Sample *sample, const bool *numbers, size_t width, size_t *body)
{
	size_t limit = MIN(sample->count, MOST_TITLES), first_full = limit;
	int header = -1;
	bool in_data = false, any_numbers = memchr(numbers, true, width) != NULL;

	for (size_t i = 0; i < limit && !(in_data && any_numbers); i++) {
		sheet_split(sheet, sample->line[i]);

		RowKind kind = kind_of_row(sheet, numbers, width);

		if (kind != TITLE && has_known_word(sheet) && sheet->header_rule != HEADER_NO) {
			header = (int)i;
			break;
		}
		in_data |= kind == DATA;
		if (!in_data && (kind == WORDS || kind == SHORT_HEADER))
			header = (int)i;
		if (kind != TITLE)
			first_full = MIN(first_full, i);
	}
	if (sheet->header_rule == HEADER_NO || first_full == limit)
		first_full = 0;
	if (sheet->header_rule == HEADER_NO)
		header = -1;
	else if (header < 0 && sheet->header_rule == HEADER_YES)
		header = (int)first_full;
	/* Among rows of words alone, a title could be a damaged row. */
	*body = header >= 0 ? (size_t)header : any_numbers ? first_full : 0;
	return header;
}

void
sheet_start(Sheet *sheet)
{
	Sample sample;
	Span line;
	size_t body;

	take_sample(sheet, &sample);
	if (!sample.count)
		fail_at(sheet->in->name, 0, "the input is empty, or has only comments");

	Fit fit = sheet->separator ? fit_of(sheet, &sample, sheet->separator)
	                           : best_fit(sheet, &sample);

	sheet->separator = fit.separator;
	sheet_split(sheet, sample.line[0]);
	if (sheet->separator == '\t' && sheet->count > 1 && span_is(sheet->cells[0], "net"))
		fit.width = sheet->count; /* reports joined by cat may differ in width */

	bool *numbers = survey_columns(sheet, &sample, MAX(fit.width, 1));
	int header = find_header(sheet, &sample, numbers, MAX(fit.width, 1), &body);

	free(numbers);
	if (header < 0 && sheet->header_rule == HEADER_GUESS && sample.comment.at &&
	    sheet_split(sheet, span_trim(sample.comment)) && sheet->count == sheet->width &&
	    has_known_word(sheet))
		sheet_take_header(sheet);
	for (size_t i = 0; i < body; i++)
		note("%s:%ld: passing over a title: %s", sheet->in->name, sample.number[i],
		     shown(sample.line[i]));
	while (body && sheet->in->line + 1 < sample.number[body])
		input_line(sheet->in, &line);
	if (header >= 0 && sheet_any_row(sheet))
		sheet_take_header(sheet);
}

void
sheet_open(Sheet *sheet, const char *path)
{
	input_open(sheet->in, path);
	input_convert(sheet->in, NULL);
	sheet_start(sheet);
}
