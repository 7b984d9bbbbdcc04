/* rows - a batch of a pair table's text, cut into rows and cells. */
#ifndef ROWS_H
#define ROWS_H

#include "stream/stream.h"

/* Replaces the table's rows by the stream's next: until there are `most`, or `most_bytes`. */
void rows_read(Table *rows, Stream *stream, size_t most, size_t most_bytes);
/* The cells of a row from rows_read, one for each column; any other number is an error. */
void rows_split(const Table *rows, size_t row, Span *cells);

#endif
