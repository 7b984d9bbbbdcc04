/* sheet-sample - a table's first rows, from which the parts of sheet_start guess its form. */
#ifndef SHEET_SAMPLE_H
#define SHEET_SAMPLE_H

#include "tables/sheet.h"

enum { SAMPLE_ROWS = 100 };

typedef struct {
	Span line[SAMPLE_ROWS];
	long number[SAMPLE_ROWS];
	size_t count;
} Sample;

typedef struct {
	char separator;
	size_t width, rows; /* the commonest number of fields, and how many rows have it */
} Fit;

/* sheet-separator.c: how well the sheet's separator fits, or if it has none, the best one. */
Fit find_separator(Sheet *sheet, const Sample *sample);

/* sheet-header.c: the place of the header in the sample, or -1; and in `body`, that of the first
 * row which is no title.  `numbers` marks the columns of numbers. */
int find_header(Sheet *sheet, const Sample *sample, const bool *numbers, size_t width,
                size_t *body);
bool has_known_word(const Sheet *sheet); /* in the present row */

/* sheet-comments.c: the # or % that starts a line, or 0; and whether a name follows it at once. */
char comment_mark(const Sheet *sheet, Span line);
bool has_bare_mark(const Sheet *sheet, Span line);
/* Takes the comments above the table off the input, and keeps the last. */
void skip_top_comments(Sheet *sheet, const Sample *unmarked);

static inline bool
is_numeral(Span cell)
{
	return any_number(cell, &(double){0}) || is_truth_value(cell);
}

#endif
