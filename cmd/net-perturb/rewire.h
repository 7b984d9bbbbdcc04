/* rewire - randomise a network's links and keep every node's degree. */
#ifndef REWIRE_H
#define REWIRE_H

#include "core/random.h"
#include "stream/network.h"

/* False if no other network has these degrees, as for a complete network or a star. */
bool can_be_rewired(const Network *net);
/* For a network that can be rewired.  Each row of the link table gets new ends. */
void rewire(Network *net, Random *random);

#endif
