/* sheet-start - work out a table's separator, width, header and decimal mark from its first
 * rows.  Each line that is passed over as a title is noted, so no data goes unseen. */
#include "tables/encoding.h"
#include "tables/sheet-sample.h"

enum { FEWEST_ROWS = 12, SAMPLE_BYTES = 1 << 13 };

/* Peeking ahead may move the text, so a first pass only finds how far to go.  With `marked_too`,
 * every line counts that might be a row. */
static void
take_sample(const Sheet *sheet, Sample *sample, bool marked_too)
{
	for (int pass = 0; pass < 2; pass++) {
		long number = sheet->in->line;
		Span line;

		sample->count = 0;
		for (size_t ahead = 0;
		     sample->count < (ahead < SAMPLE_BYTES ? SAMPLE_ROWS : FEWEST_ROWS) &&
		     input_peek_line(sheet->in, &ahead, &line);) {
			number++;
			if (sheet_is_empty(line) || (sheet_is_comment(sheet, line) &&
			                             !(marked_too && has_bare_mark(sheet, line))))
				continue;
			sample->number[sample->count] = number;
			sample->line[sample->count++] = line;
		}
	}
}

/* Finds the empty columns on either side, the columns of numbers and the decimal mark. */
static bool *
classify_columns(Sheet *sheet, const Sample *sample, size_t width)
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

/* The form is found from the lines that are surely no comments, and then tells which others are. */
static void
find_form(Sheet *sheet, Sample *sample, size_t *width)
{
	take_sample(sheet, sample, false);
	if (!sample->count && sheet->of_links && sheet->comment_rule == COMMENTS_GUESS)
		take_sample(sheet, sample, true);
	if (!sample->count)
		fail_at(sheet->in->name, 0, "the input is empty, or has only comments");

	Fit fit = find_separator(sheet, sample);

	sheet->separator = fit.separator;
	sheet_split(sheet, sample->line[0]);
	if (sheet->separator == '\t' && sheet->count > 1 && span_is(sheet->cells[0], "net"))
		fit.width = sheet->count; /* tables from net-export may widen further down */
	*width = MAX(fit.width, 1);
	sheet->numbers = classify_columns(sheet, sample, *width);

	size_t unmarked = sample->count;

	skip_top_comments(sheet, sample);
	take_sample(sheet, sample, false);
	if (!sample->count)
		fail_at(sheet->in->name, 0, "the input is empty, or has only comments");
	if (sample->count > unmarked) {
		bool *numbers = classify_columns(sheet, sample, *width);

		free(sheet->numbers);
		sheet->numbers = numbers;
	}
}

void
sheet_start(Sheet *sheet)
{
	Sample sample = {0};
	Span line;
	size_t width, body;

	find_form(sheet, &sample, &width);

	int header = find_header(sheet, &sample, sheet->numbers, width, &body);

	if (header < 0 && sheet->header_rule == HEADER_GUESS && sheet_split_comment(sheet) &&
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
