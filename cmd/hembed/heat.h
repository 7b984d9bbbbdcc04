/* heat - the temperature, given the places.  Neither function changes one that is fixed. */
#ifndef HEAT_H
#define HEAT_H

#include "map.h"

/* Moves it `factor` times as far, in its logarithm, as to the most likely one.  The likelihood is
 * taken over `judges` nodes at most. */
void climb_temperature(Map *map, double factor, size_t judges);
/* A step of the sampler. */
void draw_temperature(Map *map);

#endif
