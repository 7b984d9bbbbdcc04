/* coords - a file of nodes and their coordinates. */
#ifndef COORDS_H
#define COORDS_H

#include "graph/space.h"

#include "attributes.h"

/* A column that tells all the rows apart, and so may say which node each is. */
typedef struct {
	int column;   /* in the table, or one of the two below */
	bool numbers; /* whole ones, not words */
	bool counts;  /* 0 to n - 1, or 1 to n, in any order */
	bool rising;
	bool unsure; /* its heading does not say that it is about nodes */
	Names cells;
} Key;

enum { KEY_OF_NAMES = -1, KEY_UNHEADED = -2 };

typedef struct {
	Attributes labels; /* one column of names, or none */
	Table table;
	SpaceKind space;
	double zeta; /* 0 unless a column gives it */
	Key *keys;   /* the names come first, if they are one */
	size_t key_count;
	bool by_place; /* the format puts the rows in the order of the nodes */
} Coordinates;

/* Several threads may call these at once.  The name of the file is borrowed. */
Coordinates read_coordinates(const char *path);
/* From numbers given row by row, which are read as a table without a header would be. */
Coordinates coordinates_from_numbers(const char *file, const double *values, size_t rows,
                                     size_t columns);
void coordinates_free(Coordinates *coordinates);

#endif
