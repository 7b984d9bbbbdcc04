/* layout - a first map, from which the search starts. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "map.h"

/* Sets the angles and communities. */
void lay_out(Map *map, bool thorough);

#endif
