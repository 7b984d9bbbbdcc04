/* sheet-cells - what a cell holds: a number with either decimal mark, a word, or nothing. */
#include <math.h>

#include "core/number.h"
#include "tables/sheet.h"

static bool
comma_number(Span cell, double *value)
{
	char copy[64];
	const char *comma = cell.size ? memchr(cell.at, ',', cell.size) : NULL;

	if (!comma || cell.size > sizeof copy || cell.at[cell.size - 1] == ',')
		return false;
	memcpy(copy, cell.at, cell.size);
	copy[comma - cell.at] = '.';
	return number_read((Span){copy, cell.size}, value);
}

bool
any_number(Span cell, double *value)
{
	return number_read(cell, value) || comma_number(cell, value);
}

bool
is_truth_value(Span cell)
{
	return span_is_word(cell, "true|false");
}

/* Of a cell that reads as a decimal: could it also be a whole number, such as 12,345? */
bool
groups_thousands(Span cell, char mark)
{
	if (*cell.at == '-' || *cell.at == '+')
		cell = span_after(cell, 1);
	return cell.size >= 5 && cell.size <= 7 && cell.at[cell.size - 4] == mark &&
	       *cell.at != '0' && !memchr(cell.at, 'e', cell.size) &&
	       !memchr(cell.at, 'E', cell.size);
}

bool
sheet_is_number(const Sheet *sheet, Span cell, double *value)
{
	bool unclear;

	if (number_read(cell, value))
		unclear = sheet->decimal_commas && groups_thousands(cell, '.');
	else if (comma_number(cell, value))
		unclear = groups_thousands(cell, ',') &&
		          (sheet->decimal_points ||
		           (!sheet->decimal_commas && sheet->separator != ';'));
	else
		return false;
	if (unclear)
		input_fail(sheet->in,
		           "\"%s\" may be a decimal or a number of thousands; "
		           "save the file with decimal points and no thousands separator",
		           shown(cell));
	return true;
}

bool
is_missing(Span cell)
{
	return span_is_word(cell, "|NA|n/a|NaN|-NaN|null|#N/A");
}

bool
sheet_is_missing(const Sheet *sheet, Span cell)
{
	return sheet->exact ? !cell.size || span_is(cell, "NA") : is_missing(cell);
}

double
sheet_number(const Sheet *sheet, Span cell, const char *what)
{
	double value;

	if (sheet_is_number(sheet, cell, &value))
		return value;
	if (!is_missing(cell))
		input_fail(sheet->in, "%s: expected a number, got \"%s\"", what, shown(cell));
	return NAN;
}

void
sheet_value(const Sheet *sheet, Span cell, Text *text)
{
	double value;

	if (sheet_is_missing(sheet, cell))
		text_put(text, "NA");
	else if ((sheet->decimal_commas || sheet->separator == ';') && comma_number(cell, &value))
		text_exact(text, sheet_number(sheet, cell, "value"));
	else
		text_encode(text, cell);
}
