/* evidence - what a table's rows and header say about its columns. */
#ifndef EVIDENCE_H
#define EVIDENCE_H

#include "core/names.h"
#include "tables/sheet.h"

enum { JUDGED_COLUMNS = 32 }; /* the first so many */

typedef struct {
	Names values;                    /* the different ones, but for gaps */
	size_t wholes, fractions, words; /* cells of each kind; TRUE and FALSE count as fractions */
	size_t gaps;
	bool rising, running; /* whole numbers, each larger than the last; and by just 1 */
	double last;
	size_t equals[JUDGED_COLUMNS]; /* rows in which an earlier column has the same cell */
} Column;

typedef struct {
	Column *columns;
	size_t count, rows;
	bool all_rows;
	bool empty_corner;
	Names first_pairs; /* the different pairs in the first two columns */
} Evidence;

/* Looks at up to `most` of the rows that lie ahead, without taking them. */
Evidence evidence_of(Sheet *sheet, size_t most);
void evidence_free(Evidence *evidence);

/* The share of two columns' different values that are in both. */
double shared_values(const Evidence *evidence, int a, int b);
/* Do two names in a header differ only as protein_a and protein_b, or from_id and to_id do? */
bool are_like_names(Span a, Span b);

static inline bool
is_wordy(const Column *column)
{
	return column->words > column->wholes + column->fractions;
}

#endif
