/* sort - American flag sort: deal the keys into buckets in place, then sort each bucket.
 * Buckets divide the range that the keys really span, so bits that all share cost nothing. */
#include "core/sort.h"

enum { FEW = 32, MOST_BITS = 10 };

static void
insertion_sort(uint64_t *keys, size_t count)
{
	for (size_t i = 1; i < count; i++) {
		uint64_t key = keys[i];
		size_t j = i;

		for (; j > 0 && keys[j - 1] > key; j--)
			keys[j] = keys[j - 1];
		keys[j] = key;
	}
}

/* Each swap sends one key home.  Sweeping a bucket, where the textbook follows one cycle,
 * leaves the swaps independent, so that the processor overlaps them. */
static void
deal(uint64_t *keys, size_t *next, const size_t *end, size_t buckets, uint64_t least, int shift)
{
	for (bool unsettled = true; unsettled;) {
		unsettled = false;
		for (size_t b = 0; b < buckets; b++) {
			for (size_t i = next[b]; i < end[b]; i++) {
				uint64_t key = keys[i];
				size_t home = next[(key - least) >> shift]++;

				keys[i] = keys[home];
				keys[home] = key;
			}
			unsettled |= next[b] < end[b];
		}
	}
}

void
sort_keys(uint64_t *keys, size_t count)
{
	if (count <= FEW) {
		insertion_sort(keys, count);
		return;
	}
	uint64_t least = keys[0], most = keys[0];
	bool sorted = true;

	for (size_t i = 1; i < count; i++) {
		sorted &= keys[i] >= most;
		least = MIN(least, keys[i]);
		most = MAX(most, keys[i]);
	}
	if (sorted)
		return;

	int bits = MIN(64 - __builtin_clzll(count), MOST_BITS);
	int shift = MAX(64 - __builtin_clzll(most - least) - bits, 0);
	size_t buckets = ((most - least) >> shift) + 1, next[1 << MOST_BITS], end[1 << MOST_BITS];

	memset(end, 0, buckets * sizeof *end);
	for (size_t i = 0; i < count; i++)
		end[(keys[i] - least) >> shift]++;
	for (size_t b = 0, start = 0; b < buckets; start = end[b++]) {
		next[b] = start;
		end[b] += start;
	}
	deal(keys, next, end, buckets, least, shift);

	/* Runs of small buckets are nearly sorted, and are finished together. */
	size_t run = 0;

	for (size_t b = 0, start = 0; b < buckets; start = end[b++]) {
		if (end[b] - start > FEW) {
			insertion_sort(keys + run, start - run);
			sort_keys(keys + start, end[b] - start);
			run = end[b];
		}
	}
	insertion_sort(keys + run, count - run);
}

void
sort_by_rank(const uint32_t *rank, size_t count, uint32_t *order)
{
	uint64_t *keys = allocate(count, sizeof *keys);

	for (size_t i = 0; i < count; i++)
		keys[i] = key_pair(rank[i], (uint32_t)i);
	sort_keys(keys, count);
	for (size_t i = 0; i < count; i++)
		order[i] = (uint32_t)keys[i];
	free(keys);
}
