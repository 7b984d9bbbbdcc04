/* tally - counts of pairs in the slots between rising proxies (see space.h).
 * Slot i is for what exceeds proxy i - 1 but not proxy i; a last one is for all beyond. */
#ifndef TALLY_H
#define TALLY_H

#include "core/sort.h"

/* A proxy's leading bits pick a bucket, which leaves few slots to search. */
typedef struct {
	const double *proxies;
	size_t count;
	uint64_t least;
	int shift;
	uint32_t *start;
	uint64_t **slots; /* for each worker */
} Tally;

Tally tally_start(const double *proxies, size_t count);
uint64_t *tally_slots(const Tally *tally, int worker); /* for that worker to add to */
uint64_t tally_sum(const Tally *tally, size_t from, size_t end);
/* Frees the tally, and returns for each proxy the pairs in its slot or before; to free. */
uint64_t *tally_finish(Tally *tally);

/* The first slot that the proxy may be in; the last follows it. */
static inline const uint32_t *
tally_bucket(const Tally *tally, double proxy)
{
	uint64_t key = key_from_number(MIN(proxy, tally->proxies[tally->count - 1]));

	return &tally->start[(MAX(key, tally->least) - tally->least) >> tally->shift];
}

static inline size_t
tally_slot(const Tally *tally, double proxy)
{
	if (!(proxy <= tally->proxies[tally->count - 1]))
		return tally->count;

	const uint32_t *bucket = tally_bucket(tally, proxy);
	size_t low = bucket[0], high = bucket[1];

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (tally->proxies[middle] < proxy)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

#endif
