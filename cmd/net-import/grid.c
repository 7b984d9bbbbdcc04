/* grid - a table held whole, and the traits of its columns. */
#include "grid.h"

#include <math.h>

#include "core/names.h"
#include "core/number.h"

#define MOST_WHOLE 1e15 /* beyond it, two whole numbers may be one double */

Grid
grid_read(Sheet *sheet)
{
	Grid grid = {.sheet = sheet, .file = sheet->in->name, .width = sheet->width};

	for (size_t cell = 0; sheet_row(sheet); grid.count++) {
		grid.line = grow(grid.line, grid.count, sizeof *grid.line);
		grid.line[grid.count] = sheet->in->line;
		for (size_t c = 0; c < grid.width; c++, cell++) {
			text_add(&grid.text, sheet->cells[c]);
			grid.end = grow(grid.end, cell, sizeof *grid.end);
			grid.end[cell] = grid.text.size;
		}
	}
	return grid;
}

static bool
is_distinct(const Grid *grid, size_t column)
{
	Names seen = {0};
	size_t row = 0;

	while (row < grid->count && grid_cell(grid, row, column).size &&
	       (size_t)names_add(&seen, grid_cell(grid, row, column)) == row)
		row++;
	names_free(&seen);
	return row == grid->count;
}

Traits
grid_traits(const Grid *grid, size_t column)
{
	Traits t = {true, true, .rising = true, .least = INFINITY, .most = -INFINITY};

	for (size_t row = 0; t.numbers && row < grid->count; row++) {
		Span cell = grid_cell(grid, row, column);
		double value;

		if (!any_number(cell, &value)) {
			t.numbers = is_missing(cell);
			t.whole = t.rising = false;
			continue;
		}
		t.whole &= value >= 0 && value < MOST_WHOLE && value == floor(value);
		t.rising &= value > t.most;
		t.least = MIN(t.least, value);
		t.most = MAX(t.most, value);
	}
	t.distinct = (t.whole || !t.numbers) && (t.rising || is_distinct(grid, column));
	t.counts = t.whole && t.distinct && t.least <= 1 &&
	           t.most - t.least + 1 == (double)grid->count;
	return t;
}

void
grid_free(Grid *grid)
{
	text_free(&grid->text);
	free(grid->end);
	free(grid->line);
}
