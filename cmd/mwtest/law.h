/* law - the exact law of a sum of ranks.  Ranks are doubled, so that those of ties are whole. */
#ifndef LAW_H
#define LAW_H

#include "core/base.h"

/* In rising order. */
typedef struct {
	uint32_t *doubled;
	size_t count;
} Ranks;

/* How often each sum from 0 to width - 1 comes about, in any unit. */
typedef struct {
	double *ways;
	size_t width;
} Law;

typedef struct {
	double at_most, at_least;
} Tails;

void ranks_add_tie(Ranks *ranks, size_t size); /* the next so many values are equal */
/* `picks` of the ranks are drawn for the sum; or, with ANY_PICKS, each by the toss of a coin. */
#define ANY_PICKS 0
Law law_of(const Ranks *ranks, size_t picks);
double law_steps(size_t count, size_t picks); /* about; infinite if memory would not do */
Tails law_tails(const Law *law, size_t sum);

#endif
