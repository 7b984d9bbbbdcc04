/* distances - a matrix of all distances, as the node columns of the space `table`. */
#ifndef DISTANCES_H
#define DISTANCES_H

#include "array.h"
#include "coords.h"

/* The name of the file is borrowed. */
Coordinates read_distances(const char *path);
Coordinates distances_from_array(const char *file, const Array *matrix);

#endif
