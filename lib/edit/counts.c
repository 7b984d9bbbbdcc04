/* counts - tell counts from scaled weights, in one pass over the links. */
#include "edit/counts.h"

#include <math.h>

/* Halves come of averaging a link's two directions; but 0.5 and 1 alone may well be shares. */
bool
weights_are_counts(const Network *net)
{
	const char *tag = tags_get(&net->tags, COUNTS_TAG);

	if (tag && span_is(span_of(tag), COUNTS))
		return true;

	double *weights = table_numbers(&net->links, names_index(&net->links.columns, "weight"));
	bool whole = true, halves = true, above_one = false;

	for (size_t i = 0; i < net->links.count; i++) {
		whole &= weights[i] == floor(weights[i]);
		halves &= 2 * weights[i] == floor(2 * weights[i]);
		above_one |= weights[i] > 1;
	}
	free(weights);
	return whole || (halves && above_one);
}
