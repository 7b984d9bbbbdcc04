/* counts - whether a network's weights are counts, and so have no unit to choose. */
#ifndef COUNTS_H
#define COUNTS_H

#include "stream/network.h"

#define COUNTS_TAG "weights"
#define COUNTS "counts" /* its value, which vouches for means of counts */

bool weights_are_counts(const Network *net);

#endif
