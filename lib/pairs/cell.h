/* cell - a number as a cell of a pair table: a tab, then text_number's text for PAIR_DIGITS. */
#ifndef CELL_H
#define CELL_H

#include "core/number.h"

void add_long_cell(Text *cells, double value);

static inline void
add_cell(Text *cells, double value)
{
	if (value >= 1 && value < 10 && value == (int)value) { /* as most hops and counts are */
		memcpy(text_room(cells, 2), (char[]){'\t', (char)('0' + (int)value)}, 2);
		cells->size += 2;
	} else {
		add_long_cell(cells, value);
	}
}

/* The usual cell, such as 12.345678901, is two overlapping words, and needs no loop.  False for
 * any other, which is left to number_read. */
static inline bool
read_usual_cell(Span cell, double *value)
{
	static const double tens[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
	                              1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

	if (cell.size <= 8 || cell.size > 16)
		return false;

	uint64_t head = span_word((Span){cell.at, 8}), points = bytes_equal(head, '.');
	uint64_t tail = span_word((Span){cell.at + cell.size - 8, 8}) ^ ZEROS;
	uint64_t through_point = points ^ (points - 1);

	head ^= ZEROS;
	head = (head << 8 & through_point) | (head & ~through_point);
	tail &= UINT64_MAX << 8 * (16 - cell.size);
	if (!points || !are_digits(head) || !are_digits(tail))
		return false;
	/* With at most 15 digits, only the division rounds. */
	*value = ((double)(int64_t)join_digits(head) * tens[cell.size - 8] +
	          (double)(int64_t)join_digits(tail)) /
	         tens[(int)cell.size - 1 - __builtin_ctzll(points) / 8];
	return true;
}

#endif
