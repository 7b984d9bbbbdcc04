/* table - named columns of text.  Cells stay as they were read, so that what a program does
 * not understand passes through it unchanged. */
#ifndef TABLE_H
#define TABLE_H

#include "core/names.h"

typedef struct {
	Names columns;
	size_t count;
	Text text;   /* the rows; every cell has a tab before it */
	size_t *end; /* of each row; unused while there are no columns */
	/* Where the rows came from, for messages: row 0, and the rows that follow a blank line. */
	const char *file;
	long line;
	size_t *gaps, gap_count;
} Table;

long table_line(const Table *table, size_t row);
Span table_cell(const Table *table, size_t row, int column);
/* A cell's value: NaN for NA, and an error for what is neither that nor a number. */
double table_number(const Table *table, size_t row, int column, Span cell);
double *table_numbers(const Table *table, int column); /* to free */
void table_free(Table *table);

/* What was appended to `text` becomes the next row. */
static inline void
table_end_row(Table *table)
{
	if (table->columns.count) {
		table->end = grow(table->end, table->count, sizeof *table->end);
		table->end[table->count] = table->text.size;
	}
	table->count++;
}

/* The next row comes from this line. */
static inline void
table_note_line(Table *table, long line)
{
	if (!table->count) {
		table->line = line;
		table->gap_count = 0;
	}
	while (table->line + (long)(table->count + table->gap_count) < line) {
		table->gaps = grow(table->gaps, table->gap_count, sizeof *table->gaps);
		table->gaps[table->gap_count++] = table->count;
	}
}

static inline Span
table_row(const Table *table, size_t row)
{
	if (!table->columns.count)
		return span_of("");

	size_t start = row ? table->end[row - 1] : 0;

	return (Span){table->text.at + start, table->end[row] - start};
}

#endif
