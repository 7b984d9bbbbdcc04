/* tally - counts of pairs between rising proxies.  Each worker holds a number for each slot. */
#include "tally.h"

#include "core/job.h"

enum { USUAL_BUCKETS = 1 << 18 };

Tally
tally_start(const double *proxies, size_t count)
{
	/* Buckets span the upper part of the proxies, among which nearly all pairs lie. */
	Tally t = {proxies, count, key_from_number(proxies[count / 16])};
	uint64_t span = key_from_number(proxies[count - 1]) - t.least;

	while (span >> t.shift >= MAX(MIN(64 * count, USUAL_BUCKETS), count))
		t.shift++;
	t.start = allocate((span >> t.shift) + 2, sizeof *t.start);
	for (size_t bucket = 1, i = 0; bucket <= (span >> t.shift) + 1; bucket++) {
		while (i < count && key_from_number(proxies[i]) < t.least + (bucket << t.shift))
			i++;
		t.start[bucket] = (uint32_t)i;
	}
	t.slots = allocate((size_t)thread_count, sizeof *t.slots);
	return t;
}

uint64_t *
tally_slots(const Tally *tally, int worker)
{
	if (!tally->slots[worker])
		tally->slots[worker] = allocate(tally->count + 1, sizeof(uint64_t));
	return tally->slots[worker];
}

uint64_t
tally_sum(const Tally *tally, size_t from, size_t end)
{
	uint64_t sum = 0;

	for (int worker = 0; worker < thread_count; worker++)
		for (size_t i = from; tally->slots[worker] && i < end; i++)
			sum += tally->slots[worker][i];
	return sum;
}

uint64_t *
tally_finish(Tally *tally)
{
	uint64_t *within = allocate(tally->count, sizeof *within);

	for (size_t i = 0; i < tally->count; i++)
		within[i] = (i ? within[i - 1] : 0) + tally_sum(tally, i, i + 1);
	for (int worker = 0; worker < thread_count; worker++)
		free(tally->slots[worker]);
	free(tally->slots);
	free(tally->start);
	return within;
}
