/* rewire - randomise a network's links and keep every node's degree. */
#ifndef REWIRE_H
#define REWIRE_H

#include "core/random.h"
#include "stream/network.h"

void rewire(Network *net, Random *random);

#endif
