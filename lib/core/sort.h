/* sort - an in-place radix sort, and the keys that let it order other things. */
#ifndef SORT_H
#define SORT_H

#include <string.h>

#include "core/base.h"

void sort_keys(uint64_t *keys, size_t count);
/* Lists 0 .. count - 1 by rising rank, equals in order.  The two arrays may be one. */
void sort_by_rank(const uint32_t *rank, size_t count, uint32_t *order);

/* Sorts by rank, then by item; a cast to uint32_t gives the item back. */
static inline uint64_t
key_pair(uint32_t rank, uint32_t item)
{
	return (uint64_t)rank << 32 | item;
}

/* Keys that sort as their numbers do; -0 and 0 are one key. */
static inline uint64_t
key_from_number(double value)
{
	uint64_t bits;

	value += 0.0;
	memcpy(&bits, &value, sizeof bits);
	return bits >> 63 ? ~bits : bits | 1ULL << 63;
}

static inline double
key_to_number(uint64_t key)
{
	double value;

	key = key >> 63 ? key ^ 1ULL << 63 : ~key;
	memcpy(&value, &key, sizeof value);
	return value;
}

#endif
