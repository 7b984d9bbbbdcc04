/* ranks - put items in the order of their numbers. */
#ifndef RANKS_H
#define RANKS_H

#include "core/sort.h"

/* Lists 0 .. count - 1 by rising value; to free.  An item's number takes the place of the last
 * bits of its value, so values that differ only there count as equal, and stay in order. */
static inline uint32_t *
rising_order(const double *values, size_t count)
{
	uint64_t *keys = allocate(count, sizeof *keys),
		 item_bits = UINT64_MAX >> __builtin_clzll(count | 1);
	uint32_t *order = allocate(count, sizeof *order);

	for (size_t i = 0; i < count; i++)
		keys[i] = (key_from_number(values[i]) & ~item_bits) | i;
	sort_keys(keys, count);
	for (size_t i = 0; i < count; i++)
		order[i] = (uint32_t)(keys[i] & item_bits);
	free(keys);
	return order;
}

#endif
