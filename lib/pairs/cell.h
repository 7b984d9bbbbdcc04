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

#endif
