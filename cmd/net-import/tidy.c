/* tidy - make a draft simple and undirected: drop its loops and merge its repeated links.
 * The first of each run of repeats stays, where it stood.  Time is linear in the links. */
#include "tidy.h"

#include "core/sort.h"

#include "globe.h"
#include "weights.h"

#define ROUNDING 1e-5 /* the share by which weights saved with few digits may differ */

typedef struct {
	Draft *draft;
	bool *kept;
	bool both_triangles;
	long repeats;
	int length, relation; /* columns of the links, or -1 */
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
	        "the link between \"%s\" and \"%s\" has two weights, %.10g and %.10g; if they are "
	        "times or kinds, drop them with --weight none, and if they are weights, merge them "
	        "with --symmetrize mean, max, min or sum",
	        shown_node(draft, label, link.src), shown_node(draft, label, link.dst), one, other);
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

/* Sums the weights of each direction into its first row.  Returns how many rows are left. */
static size_t
add_up_entries(Draft *draft, uint64_t *keys, size_t count)
{
	size_t left = 1;

	for (size_t i = 1; i < count; i++) {
		uint32_t row = (uint32_t)keys[i];
		size_t way = draft->ends[row].src != draft->ends[(uint32_t)keys[0]].src;

		if (way == left)
			keys[left++] = keys[i];
		else
			draft->weights[(uint32_t)keys[way]] += draft->weights[row];
	}
	return left;
}

/* A link that is in several relations lists them all. */
static void
join_relations(Attributes *links, int column, const uint64_t *keys, size_t count)
{
	Names seen = {0};
	Text all = {0};

	for (size_t i = 0; i < count; i++) {
		Span name = attribute_get(links, column, (uint32_t)keys[i]);

		if (!span_is(name, "NA") && names_find(&seen, name) < 0) {
			names_add(&seen, name);
			text_put(&all, all.size ? "," : "");
			text_add(&all, name);
		}
	}
	attribute_set(links, span_of("relation"), (uint32_t)keys[0], text_span(&all));
	names_free(&seen);
	text_free(&all);
}

static void
check_lengths(const Draft *draft, int column, const uint64_t *keys, size_t count)
{
	double first, other;

	for (size_t i = 1; i < count; i++)
		if (number_read(attribute_get(&draft->links, column, (uint32_t)keys[0]), &first) &&
		    number_read(attribute_get(&draft->links, column, (uint32_t)keys[i]), &other) &&
		    !agree(first, other))
			fail_at(draft->in.name, 0,
			        "a link has two lengths, %.10g and %.10g; merge them with --weight "
			        "length and --symmetrize, then use net-edit --length weight",
			        first, other);
}

/* `keys` hold the other end and the row of each link of one node. */
static void
merge_repeats(Tidying *t, uint64_t *keys, size_t count)
{
	Draft *draft = t->draft;

	sort_keys(keys, count);
	for (size_t i = 0, run; i < count; i += run) {
		for (run = 1; i + run < count && keys[i + run] >> 32 == keys[i] >> 32;)
			run++;
		t->kept[(uint32_t)keys[i]] = true;
		t->repeats +=
			(long)run - 1 - (run > 1 && (draft->both_ways || draft->zeros_implied));
		if (t->length >= 0)
			check_lengths(draft, t->length, keys + i, run);
		if (t->relation >= 0 && run > 1)
			join_relations(&draft->links, t->relation, keys + i, run);
		if (draft->weights)
			merge_weights(t, keys + i,
			              draft->entries_add_up ? add_up_entries(draft, keys + i, run)
			                                    : run);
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
	settle_weights(draft);
	name_globe_columns(draft);

	Tidying t = {draft, allocate(draft->count, sizeof(bool)),
	             .length = names_index(&draft->links.names, "length"),
	             .relation = names_index(&draft->links.names, "relation")};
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
