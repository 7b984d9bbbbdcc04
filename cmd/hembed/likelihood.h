/* likelihood - that of a whole map. */
#ifndef LIKELIHOOD_H
#define LIKELIHOOD_H

#include "weigh.h"

/* In bits, at each of sixteen temperatures, with the pulls that set_temperature would give.
 * A network of more than `most` nodes is judged by so many of them, and the sums are theirs. */
void weigh_temperatures(const Map *map, const double temperature[TRIALS], size_t most,
                        double score[TRIALS]);
double log_likelihood(const Map *map); /* natural */

#endif
