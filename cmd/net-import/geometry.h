/* geometry - which space a table of coordinates is in. */
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include "graph/space.h"

/* Also drops the columns that only stated the space or `zeta`, which is 0 if none did. */
SpaceKind find_geometry(Table *table, double *zeta);

#endif
