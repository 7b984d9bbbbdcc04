/* sheet-separator - the character that splits most of a table's rows alike. */
#include "tables/sheet-sample.h"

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

Fit
find_separator(Sheet *sheet, const Sample *sample)
{
	Fit best = {' ', 1, 0};

	if (sheet->separator)
		return fit_of(sheet, sample, sheet->separator);
	for (const char *separator = "\t;|, "; *separator; separator++) {
		Fit fit = fit_of(sheet, sample, *separator);

		if (fit.width > 1 && (fit.rows > best.rows + (*separator == ' ' && best.rows > 1) ||
		                      (*separator == ' ' && fit.rows >= best.rows &&
		                       blanks_win(sheet, sample, best.separator))))
			best = fit;
	}
	return best;
}
