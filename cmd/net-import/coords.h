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

Coordinates read_coordinates(const char *path);
void coordinates_free(Coordinates *coordinates);

#endif
