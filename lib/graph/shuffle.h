/* shuffle - nodes or links in random order, by the method of Fisher and Yates. */
#ifndef SHUFFLE_H
#define SHUFFLE_H

#include "core/random.h"

/* All of 0 .. count - 1, of which the first `drawn` are a uniform sample in random order. */
static inline uint32_t *
random_order(Random random, size_t count, size_t drawn)
{
	uint32_t *order = allocate(count, sizeof *order);

	for (size_t i = 0; i < count; i++)
		order[i] = (uint32_t)i;
	for (size_t i = 0; i < MIN(drawn, count); i++) {
		size_t j = i + random_below(&random, count - i);
		uint32_t picked = order[j];

		order[j] = order[i];
		order[i] = picked;
	}
	return order;
}

#endif
