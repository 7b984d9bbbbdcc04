/* table - named columns of text. */
#include "stream/table.h"

#include <math.h>

#include "core/number.h"

long
table_line(const Table *table, size_t row)
{
	size_t gaps = 0;

	while (gaps < table->gap_count && table->gaps[gaps] <= row)
		gaps++;
	return table->line ? table->line + (long)(row + gaps) : 0;
}

Span
table_cell(const Table *table, size_t row, int column)
{
	Span rest = span_after(table_row(table, row), 1);

	while (column-- > 0)
		span_cut(&rest, '\t');
	return span_cut(&rest, '\t');
}

double
table_number(const Table *table, size_t row, int column, Span cell)
{
	double value;

	if (number_read(cell, &value))
		return value;
	if (!span_is(cell, "NA"))
		fail_at(table->file, table_line(table, row), "%s: expected a number, got \"%s\"",
		        shown(names_get(&table->columns, column)), shown(cell));
	return NAN;
}

double *
table_numbers(const Table *table, int column)
{
	double *values = allocate(table->count, sizeof *values);

	for (size_t row = 0; row < table->count; row++)
		values[row] = table_number(table, row, column, table_cell(table, row, column));
	return values;
}

void
table_free(Table *table)
{
	names_free(&table->columns);
	text_free(&table->text);
	free(table->end);
	free(table->gaps);
	*table = (Table){0};
}
