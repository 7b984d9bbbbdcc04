/* roots - a systematic sample of the nodes that have pairs to score, with unequal chances.
 *
 * Most roots are spent in proportion to pairs, which lie mainly in the large components.  The rest
 * are spread evenly, because small components score very differently.  Nodes are lined up by
 * component and taken at equal steps of chance, so no component that is due a root can be missed
 * (Madow, 1949).  Time and memory are in proportion to the nodes. */
#include "roots.h"

#include "core/sort.h"
#include "pairs/pairs.h"

#define SPREAD_EVENLY 0.2

static Node
size_around(const Scorer *scorer, Node v)
{
	return scorer->component_size[scorer->renumbered.component[v]];
}

static double
pairs_of(const Scorer *scorer, Node v)
{
	const Arc *first = scorer->renumbered.graph.first;
	double adjacent = scorer->settings->all_pairs ? 0 : (double)(first[v + 1] - first[v]);

	return size_around(scorer, v) - 1 - adjacent;
}

/* Within a component the order is random.  It goes by the node table, not by the new numbers. */
static void
line_up(Roots *roots, const Scorer *scorer, const Network *net)
{
	size_t n = net->nodes.count, components = 0, placed = 0;
	uint64_t *by_size = allocate(n, sizeof *by_size), pairs = 0;
	Node *shuffled = (Node *)pairs_roots(net, scorer->settings->seed, n);

	for (size_t c = 0; c < n; c++)
		if (scorer->component_size[c])
			by_size[components++] =
				key_pair(~(uint32_t)scorer->component_size[c], (uint32_t)c);
	sort_keys(by_size, components);
	for (size_t i = 0; i < components; i++) {
		placed += (size_t)scorer->component_size[(uint32_t)by_size[i]];
		roots->first_member[(uint32_t)by_size[i]] = (uint32_t)placed;
	}
	for (size_t i = 0; i < n; i++) {
		Node v = scorer->renumbered.place[shuffled[i]];

		roots->members[--roots->first_member[scorer->renumbered.component[v]]] = v;
	}
	for (size_t i = 0; i < n; i++) {
		Node size = size_around(scorer, roots->members[i]);

		roots->pairs_until[i] = pairs += size > 1 ? (uint64_t)size : 0;
	}
	free(by_size);
	free(shuffled);
}

/* The chance of each member.  They add up to the roots asked for, unless all are 1 or 0. */
static double *
chances_of(Roots *roots, const Scorer *scorer)
{
	size_t n = (size_t)scorer->renumbered.graph.count;
	double *chance = allocate(n, sizeof *chance), left = (double)scorer->settings->roots;
	double nodes = 0, sizes = 0, weight_left = 1;

	for (Node v = 0; v < scorer->renumbered.graph.count; v++)
		if (pairs_of(scorer, v) > 0) {
			nodes++;
			sizes += size_around(scorer, v);
		}
	roots->complete = nodes <= left;
	for (size_t i = 0; i < n; i++) {
		if (pairs_of(scorer, roots->members[i]) == 0)
			continue;

		double weight =
			SPREAD_EVENLY / nodes +
			(1 - SPREAD_EVENLY) * size_around(scorer, roots->members[i]) / sizes;

		/* Weights fall along the line, so those that are sure to be drawn come first. */
		chance[i] = roots->complete ? 1 : MIN(left * weight / weight_left, 1);
		if (chance[i] == 1) {
			left--;
			weight_left -= weight;
		}
	}
	return chance;
}

static double
share_unseen(const Roots *roots, const Scorer *scorer)
{
	bool *seen = allocate((size_t)scorer->renumbered.graph.count, sizeof *seen);
	double all = 0, unseen = 0;

	for (size_t i = 0; i < roots->count; i++)
		seen[scorer->renumbered.component[roots->node[i]]] = true;
	for (Node v = 0; v < scorer->renumbered.graph.count; v++) {
		all += pairs_of(scorer, v);
		unseen += seen[scorer->renumbered.component[v]] ? 0 : pairs_of(scorer, v);
	}
	free(seen);
	return all > 0 ? unseen / all : 0;
}

Roots
roots_draw(const Scorer *scorer, const Network *net)
{
	size_t n = net->nodes.count, most = scorer->settings->roots;
	Roots roots = {.node = allocate(most, sizeof *roots.node),
	               .chance = allocate(most, sizeof *roots.chance),
	               .members = allocate(n, sizeof *roots.members),
	               .first_member = allocate(n, sizeof *roots.first_member),
	               .pairs_until = allocate(n, sizeof *roots.pairs_until)};
	Random random = random_start(scorer->settings->seed, (uint64_t)net->place, 1);
	double due = random_unit(&random);

	line_up(&roots, scorer, net);

	double *chance = chances_of(&roots, scorer);

	for (size_t i = 0; i < n && roots.count < most; i++) {
		due += chance[i];
		if (due >= 1) {
			due--;
			roots.node[roots.count] = roots.members[i];
			roots.chance[roots.count++] = chance[i];
		}
	}
	free(chance);
	roots.unseen = share_unseen(&roots, scorer);
	return roots;
}

Node
roots_draw_partner(const Roots *roots, const Scorer *scorer, Node v, Random *random)
{
	return roots->members[roots->first_member[scorer->renumbered.component[v]] +
	                      random_below(random, (uint64_t)size_around(scorer, v))];
}

Node
roots_draw_source(const Roots *roots, const Scorer *scorer, Random *random)
{
	size_t low = 0, high = (size_t)scorer->renumbered.graph.count - 1;
	uint64_t pair = random_below(random, roots->pairs_until[high]);

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (roots->pairs_until[middle] > pair)
			high = middle;
		else
			low = middle + 1;
	}
	return roots->members[low];
}

void
roots_free(Roots *roots)
{
	free(roots->node);
	free(roots->chance);
	free(roots->members);
	free(roots->first_member);
	free(roots->pairs_until);
}
