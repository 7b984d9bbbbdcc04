/* reader - one way to read any table: a report, a user's CSV, or the pair tables of a stream.
 * A pair table has its network's place and tags as further columns. */
#ifndef READER_H
#define READER_H

#include "stream/stream.h"
#include "tables/sheet.h"

typedef struct {
	Stream stream;
	Sheet sheet;
	bool in_stream, header_ahead;
	Network net; /* with place 0 unless the table is a pair table */
	Text known, label, key;
	char place[24];
} Reader;

/* `columns` are those that the caller will ask for: each NULL, a name or a list with commas.
 * They help to find the header; with none, the table may be bare numbers. */
Reader reader_open(const Cli *cli, const char *const *columns, size_t count);
/* Moves to the next table, or to its next row, whose cells are then in sheet.cells. */
bool reader_next_table(Reader *reader);
bool reader_next_row(Reader *reader);

int reader_column(const Reader *reader, const char *name); /* an error if there is none */
int *reader_columns(const Reader *reader, const char *list, size_t *count); /* to free */
double reader_number(const Reader *reader, int column);                     /* NaN if missing */
Span reader_label(Reader *reader,
                  int column); /* encoded, NA if missing; good until the next call */
/* Several labels as one, to group rows by; and the same as tags, to lead a report's row. */
Span reader_key(Reader *reader, const int *columns, size_t count);
Tags reader_tags(Reader *reader, const int *columns, size_t count);

#endif
