/* rewire - two links trade ends, unless that would make a loop or repeat a link (Maslov and
 * Sneppen, 2002).  Attempts are counted, not successes: only then is every network with these
 * degrees equally likely in the limit. */
#include "rewire.h"

#include <math.h>

#include "core/sort.h"

#include "link-set.h"

enum { SWAPS_A_LINK = 10, FEWEST_ATTEMPTS = 1000, GROUP = 32 };

/* Links a-b and c-d would become a-d and c-b. */
typedef struct {
	Link *one, *other;
	bool flip;
} Swap;

static inline Link
other_link(Swap swap)
{
	return swap.flip ? (Link){swap.other->dst, swap.other->src} : *swap.other;
}

static void
try_swap(LinkSet set, Swap swap)
{
	Node a = swap.one->src, b = swap.one->dst, c = other_link(swap).src,
	     d = other_link(swap).dst;

	if (a == d || c == b || link_set_has(set, a, d) || link_set_has(set, c, b))
		return;
	link_set_remove(set, a, b);
	link_set_remove(set, c, d);
	link_set_add(set, a, d);
	link_set_add(set, c, b);
	*swap.one = (Link){a, d};
	*swap.other = (Link){c, b};
}

/* An attempt is six reads from far apart, so those of a whole group are started first. */
static void
try_swaps(LinkSet set, Network *net, size_t count, Random *random)
{
	Swap swaps[GROUP];

	for (size_t i = 0; i < count; i++) {
		Link *one = &net->ends[random_below(random, net->links.count)];
		uint64_t other = random_below(random, 2 * net->links.count);

		swaps[i] = (Swap){one, &net->ends[other / 2], other % 2};
		__builtin_prefetch(swaps[i].one);
		__builtin_prefetch(swaps[i].other);
	}
	for (size_t i = 0; i < count; i++) {
		Link one = *swaps[i].one, other = other_link(swaps[i]);

		link_set_prefetch(set, one.src, one.dst);
		link_set_prefetch(set, other.src, other.dst);
		link_set_prefetch(set, one.src, other.dst);
		link_set_prefetch(set, other.src, one.dst);
	}
	for (size_t i = 0; i < count; i++)
		try_swap(set, swaps[i]);
}

void
rewire(Network *net, Random *random)
{
	size_t count = net->links.count;
	double n = (double)net->nodes.count, free_share = 1 - 2 * (double)count / (n * (n - 1));

	/* In a dense network most attempts fail, so more are made. */
	size_t attempts =
		(size_t)(SWAPS_A_LINK * (double)count / fmax(free_share * free_share, 0.02));
	LinkSet set = link_set_of(net->ends, count);

	for (attempts = MAX(attempts, FEWEST_ATTEMPTS); attempts > 0;
	     attempts -= MIN(attempts, GROUP))
		try_swaps(set, net, MIN(attempts, GROUP), random);
	free(set.keys);
}

/* The degrees allow one network only if it can be taken apart by removing, again and again, a node
 * that is linked to none of the rest or to all of them (Chvatal and Hammer, 1977). */
bool
can_be_rewired(const Network *net)
{
	uint32_t *degrees = network_degrees(net),
		 *order = allocate(net->nodes.count, sizeof *order);
	size_t low = 0, high = net->nodes.count, hubs_removed = 0;

	sort_by_rank(degrees, net->nodes.count, order);
	while (low < high) {
		if (degrees[order[low]] == hubs_removed) {
			low++;
		} else if (degrees[order[high - 1]] == hubs_removed + high - low - 1) {
			high--;
			hubs_removed++;
		} else {
			break;
		}
	}
	free(degrees);
	free(order);
	return low < high;
}
