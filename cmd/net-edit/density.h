/* density - choose a network's heaviest links. */
#ifndef DENSITY_H
#define DENSITY_H

#include "stream/network.h"

/* Marks the whole number of links that is nearest to this share of all pairs; to free.  Too few
 * links are an error, unless the network `may_fall_short`; then the density becomes its own. */
bool *links_at_density(const Network *net, double *density, bool may_fall_short);

#endif
