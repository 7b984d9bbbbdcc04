/* likelihood - that of a whole map. */
#ifndef LIKELIHOOD_H
#define LIKELIHOOD_H

#include "map.h"

double log_likelihood(const Map *map);

#endif
