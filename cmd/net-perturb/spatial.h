/* spatial - randomise a network's links, keeping its degrees and its links' distances. */
#ifndef SPATIAL_H
#define SPATIAL_H

#include "core/random.h"
#include "stream/network.h"

/* For a network that can be rewired.  The row of the k-th shortest link gets the ends of the k-th
 * shortest new one.  False if no swap could be made. */
bool rewire_spatial(Network *net, Random *random);

#endif
