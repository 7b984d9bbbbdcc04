/* filter - the loop of a program that adds columns to the pair table.
 * The program names its columns and supplies the function that fills them; cmd/hdist.c is the
 * shortest example.  Reading, writing, threads and errors are all here. */
#ifndef FILTER_H
#define FILTER_H

#include "pairs/cell.h"
#include "pairs/pairs.h"

typedef struct {
	const char *columns; /* as "a|b"; they replace any of their names that the table has */
	unsigned needs;      /* NEED_SPACE and the others, or 0 */
	/* Appends a cell for each column to one row of the batch.  Many threads call it at once. */
	void (*fill)(const Pairs *pairs, size_t row, Text *cells);
	/* Optional: comes first in each batch, for work that its rows share. */
	void (*prepare)(Pairs *pairs);
	/* Instead of `fill`, for a lone column of numbers.  It is quicker, since a slice's values
	 * are all worked out before any is written. */
	double (*measure)(const Pairs *pairs, size_t row);
} PairFilter;

/* Filters the whole input, and returns the exit status. */
int filter_run(const Cli *cli, const PairFilter *filter);
/* Writes one network with all the rows of its open pairs. */
void filter_pairs(const Cli *cli, const PairFilter *filter, Pairs *pairs, Output *out);

#endif
