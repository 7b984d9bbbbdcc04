/* refine - the search for the most likely map. */
#ifndef REFINE_H
#define REFINE_H

#include "map.h"

/* Sets the pulls, and improves all. */
void refine(Map *map, bool fit_temperature);

#endif
