/* grid - a table held whole, so that a column can be judged by all its cells. */
#ifndef GRID_H
#define GRID_H

#include "tables/sheet.h"

typedef struct {
	Sheet *sheet; /* has the header, and knows the decimal mark */
	const char *file;
	size_t width, count;
	Text text;
	size_t *end; /* of each cell, row by row */
	long *line;  /* of each row */
} Grid;

typedef struct {
	bool numbers;  /* there is no word, though cells may be missing */
	bool whole;    /* every cell is 0, 1, 2 or the like */
	bool distinct; /* words or whole numbers, none empty and no two alike */
	bool rising;
	bool counts; /* the cells are 0 to n - 1, or 1 to n, in any order */
	double least, most;
} Traits;

Grid grid_read(Sheet *sheet); /* the rows that are left */
Traits grid_traits(const Grid *grid, size_t column);
void grid_free(Grid *grid);

/* A cell as it was written.  Messages about the sheet then blame its line. */
static inline Span
grid_cell(const Grid *grid, size_t row, size_t column)
{
	size_t cell = row * grid->width + column, start = cell ? grid->end[cell - 1] : 0;

	grid->sheet->in->line = grid->line[row];
	return (Span){text_span(&grid->text).at + start, grid->end[cell] - start};
}

#endif
