/* cells - a tree of boxes round the nodes, and bounds on the distances between two boxes. */
#ifndef CELLS_H
#define CELLS_H

#include "graph/space.h"

enum { CELL_X, CELL_Y, CELL_Z, CELL_H, CELL_AXES }; /* as in a Point */

typedef struct {
	double low[CELL_AXES], high[CELL_AXES];
	double width; /* of two cells, halving the wider does more to tighten their bounds */
	uint32_t first, count; /* of its points */
	uint32_t halves;       /* the place of one, which the other follows; 0 in a leaf */
} Cell;

/* Reorders the points so that each cell's are together.  The cells, root first, are to free. */
Cell *cells_of(Space *space, Node nodes);
/* Bounds on the proxy of any point in one cell and any in the other. */
double cells_nearest(const Space *space, const Cell *a, const Cell *b);
double cells_farthest(const Space *space, const Cell *a, const Cell *b);

#endif
