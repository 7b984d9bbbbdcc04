/* reading - decide what a table is: a matrix, or a list of links with its ends in two columns. */
#ifndef READING_H
#define READING_H

#include "tables/sheet.h"

#include "settings.h"

typedef struct {
	Format format; /* MATRIX, or one of those with a link in each row */
	int src, dst;
} Reading;

/* `format` is the one asked for, or AUTO.  A table that can be read in two ways is an error. */
Reading choose_reading(Sheet *sheet, Format format);
/* The column that a user means by a name, or by a number from 1; or -1. */
int column_meant(const Sheet *sheet, Span name);

#endif
