/* tidy - make a draft simple and undirected: drop its loops and merge its repeated links.
 * The first of each run of repeats stays, where it stood.  Time is linear in the links. */
#include "tidy.h"

#include "core/sort.h"

#define ROUNDING 1e-5 /* the share by which weights saved with few digits may differ */

typedef struct {
	Draft *draft;
	bool *kept;
	bool both_triangles;
	long repeats;
} Tidying;

static bool
agree(double a, double b)
{
	return a == b || (isnan(a) && isnan(b)) ||
	       (isfinite(a - b) && fabs(a - b) <= ROUNDING * fmax(fabs(a), fabs(b)));
}

static _Noreturn void
ask(const Draft *draft, Link link, double one, double other)
{
	int label = draft->numbered ? names_index(&draft->nodes.names, "label") : -1;

	fail_at(draft->in.name, 0,
	        "the link between \"%s\" and \"%s\" has two weights, %.10g and %.10g; "
	        "say how to merge them with --symmetrize mean, max, min or sum",
	        shown(label < 0 ? names_get(&draft->ids, link.src)
	                        : attribute_get(&draft->nodes, label, (size_t)link.src)),
	        shown(label < 0 ? names_get(&draft->ids, link.dst)
	                        : attribute_get(&draft->nodes, label, (size_t)link.dst)),
	        one, other);
}

/* `keys` hold the rows of one link, in order. */
static void
merge_weights(Tidying *t, const uint64_t *keys, size_t count)
{
	Draft *draft = t->draft;
	uint32_t first = (uint32_t)keys[0];
	size_t total = count + (count == 1 && draft->zeros_implied && t->both_triangles);
	double least = INFINITY, most = -INFINITY, sum = 0;

	for (size_t i = 0; i < total; i++) {
		double weight = i < count ? draft->weights[(uint32_t)keys[i]] : 0;

		if (settings.merge == MERGE_ASK && !agree(weight, draft->weights[first]))
			ask(draft, draft->ends[first], draft->weights[first], weight);
		least = MIN(least, weight);
		most = MAX(most, weight);
		sum += weight;
	}
	if (isnan(sum) || settings.merge == MERGE_SUM)
		draft->weights[first] = sum;
	else if (least != most)
		draft->weights[first] = settings.merge == MERGE_MAX   ? most
		                        : settings.merge == MERGE_MIN ? least
		                                                      : sum / (double)total;
	t->kept[first] = draft->weights[first] != 0 || !draft->zeros_implied;
}

static void
check_lengths(const Draft *draft, const uint64_t *keys, size_t count)
{
	int column = count > 1 && draft->links.names.count
	                     ? names_index(&draft->links.names, "length")
	                     : -1;
	double first, other;

	for (size_t i = 1; column >= 0 && i < count; i++)
		if (number_read(attribute_get(&draft->links, column, (uint32_t)keys[0]), &first) &&
		    number_read(attribute_get(&draft->links, column, (uint32_t)keys[i]), &other) &&
		    !agree(first, other))
			fail_at(draft->in.name, 0,
			        "a link has two lengths, %.10g and %.10g; merge them with "
			        "--weight length and --symmetrize, then use net-edit --length "
			        "weight",
			        first, other);
}

/* `keys` hold the other end and the row of each link of one node. */
static void
merge_repeats(Tidying *t, uint64_t *keys, size_t count)
{
	sort_keys(keys, count);
	for (size_t i = 0, run; i < count; i += run) {
		for (run = 1; i + run < count && keys[i + run] >> 32 == keys[i] >> 32;)
			run++;
		t->kept[(uint32_t)keys[i]] = true;
		t->repeats += (long)run - 1 -
		              (run > 1 && (t->draft->both_ways || t->draft->zeros_implied));
		if (t->draft->weights)
			merge_weights(t, keys + i, run);
		check_lengths(t->draft, keys + i, run);
	}
}

static void
review_weights(Draft *draft, const bool *kept, Tidied *tidied)
{
	long zeros = 0, missing = 0;
	bool all_ones = true;

	for (size_t i = 0; i < draft->count; i++) {
		zeros += kept[i] && draft->weights[i] == 0;
		missing += kept[i] && isnan(draft->weights[i]);
		all_ones &= !kept[i] || draft->weights[i] == 1;
	}
	tidied->zeros += zeros;
	tidied->missing += missing;
	if (all_ones && draft->ones_mean_links) {
		free(draft->weights);
		draft->weights = NULL;
	}
}

bool *
tidy_links(Draft *draft, Tidied *tidied)
{
	Tidying t = {draft, allocate(draft->count, sizeof(bool))};
	size_t n = (size_t)draft->ids.count, upper = 0, lower = 0;
	uint32_t *next = allocate(n + 1, sizeof *next);
	uint64_t *keys = allocate(draft->count, sizeof *keys);

	for (size_t i = 0; i < draft->count; i++) {
		const Link *link = &draft->ends[i];

		next[MIN(link->src, link->dst) + 1] += link->src != link->dst;
		upper += link->src < link->dst;
		lower += link->src > link->dst;
	}
	for (size_t v = 0; v < n; v++)
		next[v + 1] += next[v];
	for (size_t i = 0; i < draft->count; i++) {
		Link link = draft->ends[i];

		if (link.src != link.dst)
			keys[next[MIN(link.src, link.dst)]++] =
				key_pair((uint32_t)MAX(link.src, link.dst), (uint32_t)i);
	}
	t.both_triangles = upper && lower;
	for (size_t v = 0, start = 0; v < n; start = next[v++])
		merge_repeats(&t, keys + start, next[v] - start);
	tidied->loops += (long)(draft->count - upper - lower);
	tidied->repeats += t.repeats;
	if (draft->weights)
		review_weights(draft, t.kept, tidied);
	free(next);
	free(keys);
	return t.kept;
}
