/* layout - a first map, from which the search starts. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "map.h"

/* Sets the angles and communities.  A chain gets a more thorough order, and random holes. */
void lay_out(Map *map, bool for_chain);

#endif
