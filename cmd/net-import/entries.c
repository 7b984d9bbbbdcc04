/* entries - what the entries of a matrix mean, whatever file it came from.
 * 0 is no link, and neither is NaN, which marks a region that was not measured, nor Inf, which
 * marks a missing link in a matrix of lengths.  Where only one of a pair's two entries is such a
 * gap, the other holds for both: so a matrix may leave a whole triangle out. */
#include "core/sort.h"

#include "readers.h"

static int
compare_keys(const void *a, const void *b)
{
	uint64_t p = *(const uint64_t *)a, q = *(const uint64_t *)b;

	return (p > q) - (p < q);
}

/* Takes the gaps off the diagonal out of the draft, and returns them sorted; to free. */
static uint64_t *
take_gaps(Draft *draft, size_t *count)
{
	uint64_t *gaps = NULL;
	size_t kept = 0;

	for (size_t i = 0; i < draft->count; i++) {
		Link entry = draft->ends[i];

		if (isfinite(draft->weights[i])) {
			draft->ends[kept] = entry;
			draft->weights[kept++] = draft->weights[i];
		} else if (entry.src != entry.dst) {
			gaps = grow(gaps, *count, sizeof *gaps);
			gaps[(*count)++] = key_pair((uint32_t)entry.src, (uint32_t)entry.dst);
		}
	}
	draft->count = kept;
	sort_keys(gaps, *count);
	return gaps;
}

/* Names the first few nodes whose row and column are nothing but gaps. */
static void
note_unmeasured(const Draft *draft, const uint64_t *gaps, size_t count)
{
	enum { MOST_NAMED = 5 };
	Node n = draft->ids.count, *tally = allocate((size_t)n, sizeof *tally), found = 0;
	int label = names_index(&draft->nodes.names, "label");
	Text names = {0};

	for (size_t i = 0; i < count; i++) {
		tally[gaps[i] >> 32]++;
		tally[(uint32_t)gaps[i]]++;
	}
	for (Node v = 0; v < n; v++)
		if (tally[v] == 2 * (n - 1) && found++ < MOST_NAMED)
			text_format(&names, " %s", shown_node(draft, label, v));
	if (found)
		note("%s: %d node%s no finite entry, and so no links:%s%s", draft->in.name, found,
		     found > 1 ? "s have" : " has", text_string(&names),
		     found > MOST_NAMED ? " ..." : "");
	text_free(&names);
	free(tally);
}

void
finish_matrix(Draft *draft)
{
	size_t count = 0;
	uint64_t *gaps = take_gaps(draft, &count);
	bool triangle[2] = {false};

	for (size_t i = 0; gaps && i < draft->count; i++)
		if (draft->ends[i].src != draft->ends[i].dst)
			triangle[draft->ends[i].src < draft->ends[i].dst] = true;
	/* A lone triangle is mirrored when the draft is tidied. */
	for (size_t i = 0, entries = draft->count;
	     gaps && triangle[0] && triangle[1] && i < entries; i++) {
		Link entry = draft->ends[i];
		uint64_t mirror = key_pair((uint32_t)entry.dst, (uint32_t)entry.src);

		if (bsearch(&mirror, gaps, count, sizeof *gaps, compare_keys)) {
			draft_link(draft, entry.dst, entry.src);
			draft_weigh_last(draft, draft->weights[i]);
		}
	}
	if (gaps)
		note_unmeasured(draft, gaps, count);
	draft->zeros_implied = draft->ones_mean_links = true;
	free(gaps);
}
