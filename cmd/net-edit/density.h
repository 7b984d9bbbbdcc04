/* density - thin a network to its heaviest links. */
#ifndef DENSITY_H
#define DENSITY_H

#include "stream/network.h"

/* Keeps the whole number of links that is nearest to this share of all pairs.  Too few links are
 * an error, unless the network `may_fall_short`. */
void keep_density(Network *net, double density, bool may_fall_short);

#endif
