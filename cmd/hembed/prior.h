/* prior - the law of the hidden degrees, and the rim that follows from it.
 * Only the largest component has a say, so that no stray one can move the rim. */
#ifndef PRIOR_H
#define PRIOR_H

#include "map.h"

/* The law that fits the degrees best, in log2 of the hidden degree.  With `random`, that of a
 * resample of the degrees, which differs from it as the truth might. */
Prior prior_of_degrees(const Subject *subject, Random *random);
/* Gives a map that law, in its own pulls. */
void set_prior(Map *map, Prior of_degrees);
/* Draws the map's prior anew, given its pulls. */
void draw_prior(Map *map);
/* The `centre` that puts the rim where the map's prior has its least hidden degree. */
double centre_by_prior(const Map *map);
/* The `centre` that leaves the weakest nodes beyond the rim: a sixth at T = 0, a tenth at 0.8. */
double centre_by_pulls(const Map *map);

#endif
