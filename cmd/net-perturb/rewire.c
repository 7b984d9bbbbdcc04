/* rewire - two links trade ends, unless that would make a loop or repeat a link (Maslov and
 * Sneppen, 2002).  Attempts are counted, not successes: only then is every network with these
 * degrees equally likely in the limit. */
#include "rewire.h"

#include <math.h>

enum { SWAPS_A_LINK = 10, FEWEST_ATTEMPTS = 1000, GROUP = 32 };

/* An open-addressed set of links; no link has the key 0. */
typedef struct {
	uint64_t *keys;
	size_t mask;
} Set;

static uint64_t
key_of(Node a, Node b)
{
	return scramble((uint64_t)MIN(a, b) << 32 | (uint64_t)MAX(a, b));
}

static uint64_t *
find(Set set, uint64_t key)
{
	size_t i = key & set.mask;

	while (set.keys[i] && set.keys[i] != key)
		i = (i + 1) & set.mask;
	return &set.keys[i];
}

/* Later keys move back into the hole, so that no search ends too soon. */
static void
take_out(Set set, uint64_t key)
{
	size_t hole = (size_t)(find(set, key) - set.keys);

	for (size_t i = (hole + 1) & set.mask; set.keys[i]; i = (i + 1) & set.mask) {
		if (((i - set.keys[i]) & set.mask) >= ((i - hole) & set.mask)) {
			set.keys[hole] = set.keys[i];
			hole = i;
		}
	}
	set.keys[hole] = 0;
}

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
try_swap(Set set, Swap swap)
{
	Node a = swap.one->src, b = swap.one->dst, c = other_link(swap).src,
	     d = other_link(swap).dst;

	if (a == d || c == b || *find(set, key_of(a, d)) || *find(set, key_of(c, b)))
		return;
	take_out(set, key_of(a, b));
	take_out(set, key_of(c, d));
	*find(set, key_of(a, d)) = key_of(a, d);
	*find(set, key_of(c, b)) = key_of(c, b);
	*swap.one = (Link){a, d};
	*swap.other = (Link){c, b};
}

/* An attempt is six reads from far apart, so those of a whole group are started first. */
static void
try_swaps(Set set, Network *net, size_t count, Random *random)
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

		__builtin_prefetch(&set.keys[key_of(one.src, one.dst) & set.mask]);
		__builtin_prefetch(&set.keys[key_of(other.src, other.dst) & set.mask]);
		__builtin_prefetch(&set.keys[key_of(one.src, other.dst) & set.mask]);
		__builtin_prefetch(&set.keys[key_of(other.src, one.dst) & set.mask]);
	}
	for (size_t i = 0; i < count; i++)
		try_swap(set, swaps[i]);
}

void
rewire(Network *net, Random *random)
{
	size_t count = net->links.count;
	double n = (double)net->nodes.count, free_share = 1 - 2 * (double)count / (n * (n - 1));

	if (count < 2)
		return;

	/* In a dense network most attempts fail, so more are made. */
	size_t attempts =
		(size_t)(SWAPS_A_LINK * (double)count / fmax(free_share * free_share, 0.02));
	Set set = {.mask = SIZE_MAX >> __builtin_clzll(3 * count)};

	set.keys = allocate(set.mask + 1, sizeof *set.keys);
	for (const Link *link = net->ends; link < net->ends + count; link++)
		*find(set, key_of(link->src, link->dst)) = key_of(link->src, link->dst);
	for (attempts = MAX(attempts, FEWEST_ATTEMPTS); attempts > 0;
	     attempts -= MIN(attempts, GROUP))
		try_swaps(set, net, MIN(attempts, GROUP), random);
	free(set.keys);
}
