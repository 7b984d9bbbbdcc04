/* fit - the two ways from a network to maps: the most likely one, or draws from the posterior. */
#ifndef FIT_H
#define FIT_H

#include "map.h"

Map most_likely_map(const Subject *subject, uint64_t seed);
/* `count` maps, each to free, in an array to free. */
Map *draw_maps(const Subject *subject, uint64_t seed, size_t count);

#endif
