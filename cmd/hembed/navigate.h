/* navigate - tune a map for greedy routing. */
#ifndef NAVIGATE_H
#define NAVIGATE_H

#include "map.h"

/* Gives up no more log-likelihood than the allowance. */
void tune_for_routing(Map *map, double allowance);

#endif
