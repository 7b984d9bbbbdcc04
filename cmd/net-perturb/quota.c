/* quota - ten bands of distance, with a tenth of the links in each.
 *
 * Counts alone would let links drift to the far side of their bands, where there are more pairs,
 * so each band's sum is held too.  In a large network the last band spans many scales, and its few
 * longest links shape the paths, so it is halved again and again. */
#include "quota.h"

#define SLACK 0.01    /* the share by which the mean distance may stray */
#define ROUNDING 1e-9 /* distances that differ by less than this share are one */

enum { TENTHS = 10, FEWEST_TO_HALVE = 200, WIDTHS = 2 };

Quota
quota_of(const Space *space, const double *distances, const uint32_t *order, size_t count)
{
	Quota quota = {0};

	for (size_t start = 0, end; start < count; start = end) {
		size_t left = count - start;
		int band = quota.count++;

		if (band < TENTHS - 1)
			end = start + blocks(left, (size_t)(TENTHS - band));
		else
			end = left >= FEWEST_TO_HALVE && quota.count < MOST_BANDS ? start + left / 2
			                                                          : count;

		double top = distances[order[end - 1]] * (1 + ROUNDING);

		while (end < count && distances[order[end]] <= top)
			end++;
		for (size_t i = start; i < end; i++)
			quota.total_slack += SLACK * distances[order[i]];
		quota.top[band] = space_types[space->kind].proxy_at(space, top);
		/* Room for a few swaps is enough, and more would only be used up by the drift. */
		quota.slack[band] = WIDTHS * (top - distances[order[start]]);
	}
	return quota;
}
