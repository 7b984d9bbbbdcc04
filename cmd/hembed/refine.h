/* refine - move a map toward the most likely one. */
#ifndef REFINE_H
#define REFINE_H

#include "map.h"

/* Moves each node to the best of some places; its pull stays unless `pulls_too`. */
void improve_places(Map *map, bool pulls_too);

#endif
