/* coords - a file of nodes and their coordinates. */
#ifndef COORDS_H
#define COORDS_H

#include "graph/space.h"

#include "attributes.h"

typedef struct {
	Attributes labels; /* one column of names, or none */
	Table table;
	SpaceKind space;
	double zeta; /* 0 unless a column gives it */
} Coordinates;

/* Several threads may call these at once.  The name of the file is borrowed. */
Coordinates read_coordinates(const char *path);
/* From numbers given row by row, which are read as a table without a header would be. */
Coordinates coordinates_from_numbers(const char *file, const double *values, size_t rows,
                                     size_t columns);
void coordinates_free(Coordinates *coordinates);

#endif
