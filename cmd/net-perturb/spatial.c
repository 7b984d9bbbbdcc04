/* spatial - two links trade ends only if each new link is in the same band of distance as the one
 * that it replaces (after Betzel and Bassett, 2018).
 *
 * Two links drawn at random would hardly ever do.  But every such swap has one form: nodes b and d
 * exchange a neighbour each, and each of those is in one band from both b and d.  So b and d are
 * drawn, mostly close together, and they exchange several such neighbours at once.  How they are
 * drawn does not depend on the present links, and each swap is as likely as its reverse, so every
 * network that swaps can reach is equally likely in the limit.
 *
 * Time is linear in the links, but for sorting.  So is memory. */
#include "spatial.h"

#include "edit/ranks.h"
#include "graph/graph.h"
#include "graph/shuffle.h"

#include "chain.h"
#include "nearby.h"

enum {
	MOVES_A_LINK = 10, /* on average; a swap moves two links */
	SWEEPS_A_ROUND = 20,
	FEWEST_ARCS_A_ROUND = 20000,
	MOST_ROUNDS = 10,
	LEAST_STEPS = 4,
	AHEAD = 16, /* trades that are drawn together, so that their waits for memory overlap */
	SMALL_NETWORK = 1024, /* up to so many nodes, */
	PAIRS_A_LINK = 200,   /* and so many pairs for each link, a table of all pairs pays */
};

static void
tabulate_pairs(Chain *chain)
{
	size_t n = chain->nodes;

	chain->pairs = allocate(n, n);
	for (size_t u = 0; u < n; u++) {
		chain->pairs[u * n + u] = TAKEN;
		for (size_t v = 0; v < u; v++)
			chain->pairs[u * n + v] = chain->pairs[v * n + u] =
				(uint8_t)band_between(chain, (Node)u, (Node)v);
	}
}

static void
lay_out_arcs(Chain *chain, const Link *links, const double *distances, size_t count)
{
	size_t hub_arcs = 0;

	chain->arcs = 2 * count;
	chain->first = allocate(chain->nodes + 1, sizeof *chain->first);
	chain->ends = allocate(chain->arcs, sizeof *chain->ends);
	for (size_t i = 0; i < count; i++) {
		chain->first[links[i].src]++;
		chain->first[links[i].dst]++;
	}
	for (size_t v = 0; v < chain->nodes; v++)
		chain->first[v + 1] += chain->first[v];
	for (size_t i = 0; i < count; i++) {
		Node u = links[i].src, v = links[i].dst;
		Arc there = --chain->first[u], back = --chain->first[v];
		int band = band_between(chain, u, v);

		chain->ends[there] = (End){u, v, back, band, distances[i]};
		chain->ends[back] = (End){v, u, there, band, distances[i]};
	}
	for (Arc a = 0; a < chain->arcs; a++)
		hub_arcs += is_hub(chain, chain->ends[a].from);
	chain->links = link_set_new(chain->pairs ? 0 : hub_arcs / 2);
	for (size_t i = 0; i < count; i++)
		set_linked(chain, links[i].src, links[i].dst, true);
}

static inline Arc
offer_start(const Chain *chain, Arc arc)
{
	return arc - (arc - chain->first[chain->ends[arc].from]) % OFFER;
}

static inline Arc
offer_end(const Chain *chain, Arc arc)
{
	return MIN(offer_start(chain, arc) + OFFER, chain->first[chain->ends[arc].from + 1]);
}

/* Lists those arcs of a node, from a run that includes `arc`, which `taker` could have instead.
 * Returns how many. */
static inline size_t
list_offer(const Chain *chain, Arc arc, Node taker, Arc *offer)
{
	const End *ends = chain->ends;
	const Point *points = chain->space.points;
	Arc start = offer_start(chain, arc), stop = offer_end(chain, arc);
	size_t count = 0, unlinked = 0;

	if (chain->pairs) {
		const uint8_t *bands = chain->pairs + (size_t)taker * chain->nodes;

		for (Arc a = start; a < stop; a++) {
			offer[count] = a;
			count += bands[ends[a].to] == ends[a].band;
		}
		return count;
	}
	for (Arc a = start; a < stop; a++) {
		double proxy = space_proxy(&chain->space, &points[taker], &points[ends[a].to]);

		offer[count] = a;
		count += quota_holds(&chain->quota, ends[a].band, proxy) & (ends[a].to != taker);
	}
	for (size_t i = 0; i < count; i++)
		if (!is_linked(chain, taker, ends[offer[i]].to))
			offer[unlinked++] = offer[i];
	return unlinked;
}

static inline void
attach(Chain *chain, Arc arc, End old, double distance)
{
	Node from = chain->ends[arc].from;

	set_linked(chain, old.from, old.to, false);
	set_linked(chain, from, old.to, true);
	chain->ends[arc] = (End){from, old.to, old.back, old.band, distance};
	chain->ends[old.back] = (End){old.to, from, arc, old.band, distance};
}

static inline void
try_swap(Chain *chain, Arc one, Arc other)
{
	End ba = chain->ends[one], dc = chain->ends[other];
	double da = space_distance(&chain->space, dc.from, ba.to);
	double bc = space_distance(&chain->space, ba.from, dc.to);

	if (!quota_spend(&chain->quota, ba.band, da - ba.distance, dc.band, bc - dc.distance))
		return;
	attach(chain, other, ba, da);
	attach(chain, one, dc, bc);
	chain->swaps++;
}

static void
trade(Chain *chain, Arc one, Arc other, Random *random)
{
	Node b = chain->ends[one].from, d = chain->ends[other].from;
	Arc of_b[OFFER], of_d[OFFER];

	if (b == d)
		return;

	size_t b_count = list_offer(chain, one, d, of_b);
	size_t d_count = b_count ? list_offer(chain, other, b, of_d) : 0;

	if (!d_count)
		return;

	/* The two offers are paired off in turn, each from a random start. */
	size_t i = random_below(random, b_count), j = random_below(random, d_count);

	for (size_t left = MIN(b_count, d_count); left > 0; left--) {
		/* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): both are in range */
		try_swap(chain, of_b[i], of_d[j]);
		i = i + 1 < b_count ? i + 1 : 0;
		j = j + 1 < d_count ? j + 1 : 0;
	}
}

/* Asks for the points that list_offer will read. */
static inline void
prefetch_offer(const Chain *chain, Arc arc, Node taker)
{
	Node giver = chain->ends[arc].from;
	Arc start = offer_start(chain, arc), stop = offer_end(chain, arc);

	__builtin_prefetch(&chain->space.points[giver]);
	__builtin_prefetch(&chain->space.points[taker]);
	for (Arc a = start; a < stop; a++)
		__builtin_prefetch(&chain->space.points[chain->ends[a].to]);
}

/* Arcs are in the order of their nodes' places.  A sweep takes one from each stretch of that order,
 * and a partner within a reach for which every power of two is as likely. */
static void
sweep(Chain *chain, Random *random)
{
	size_t arcs = chain->arcs, step = MIN(blocks(arcs, chain->nodes), OFFER), scales = 1;
	size_t least_reach = LEAST_STEPS * step;

	while (least_reach << (scales - 1) < arcs)
		scales++;
	for (size_t start = 0; start < arcs;) {
		Arc ones[AHEAD], others[AHEAD];
		size_t count = 0;

		for (; count < AHEAD && start < arcs; count++, start += step) {
			size_t one = start + random_below(random, MIN(step, arcs - start));
			size_t reach = least_reach << random_below(random, scales);
			size_t other = one + random_below(random, MIN(reach, arcs));

			ones[count] = (Arc)one;
			others[count] = (Arc)(other < arcs ? other : other - arcs);
			__builtin_prefetch(&chain->ends[others[count]]);
		}
		for (size_t i = 0; !chain->pairs && i < count; i++) {
			/* Most trades end at the first offer, so the shorter comes first. */
			Arc one = ones[i], other = others[i];

			if (degree_of(chain, chain->ends[other].from) <
			    degree_of(chain, chain->ends[one].from)) {
				ones[i] = other;
				others[i] = one;
			}
			prefetch_offer(chain, ones[i], chain->ends[others[i]].from);
		}
		for (size_t i = 0; i < count; i++)
			trade(chain, ones[i], others[i], random);
	}
}

/* Where swaps are rare, more rounds are run.  To stop at a certain swap would favour the networks
 * that allow many; after a whole round it no longer matters which one that was. */
static void
run_chain(Chain *chain, Random *random)
{
	size_t sweeps = MAX(SWEEPS_A_ROUND, FEWEST_ARCS_A_ROUND / MAX(chain->arcs, 1));
	size_t moves = MOVES_A_LINK * chain->arcs / 2;

	for (int round = 0; round < MOST_ROUNDS && 2 * chain->swaps < moves; round++)
		for (size_t i = 0; i < sweeps; i++)
			sweep(chain, random);
}

/* The new links are shuffled before they are ranked, so that chance decides between equals. */
static void
deal_links(const Chain *chain, Network *net, const uint32_t *rows, const uint32_t *former,
           Random *random)
{
	size_t count = net->links.count, found = 0;
	uint32_t *place = random_order((Random){random_bits(random)}, count, count);
	double *distances = allocate(count, sizeof *distances);
	Link *links = allocate(count, sizeof *links);

	for (const End *end = chain->ends; end < chain->ends + chain->arcs; end++) {
		Node u = (Node)former[end->from], v = (Node)former[end->to];

		if (u < v) {
			links[place[found]] = (Link){u, v};
			distances[place[found++]] = end->distance;
		}
	}

	uint32_t *order = rising_order(distances, count);

	for (size_t i = 0; i < count; i++)
		net->ends[rows[i]] = links[order[i]];
	free(order);
	free(links);
	free(distances);
	free(place);
}

bool
rewire_spatial(Network *net, Random *random)
{
	size_t n = net->nodes.count, count = net->links.count;
	Chain chain = {.space = space_of(net, true), .nodes = n};
	uint32_t *former = sort_by_place(&chain.space, n, random);
	Node *number = allocate(n, sizeof *number);
	double *distances = allocate(count, sizeof *distances);

	for (size_t v = 0; v < n; v++)
		number[former[v]] = (Node)v;
	for (size_t i = 0; i < count; i++) {
		net->ends[i] = (Link){number[net->ends[i].src], number[net->ends[i].dst]};
		distances[i] = space_distance(&chain.space, net->ends[i].src, net->ends[i].dst);
	}

	uint32_t *rows = rising_order(distances, count);

	chain.quota = quota_of(&chain.space, distances, rows, count);
	if (n <= SMALL_NETWORK && n * n / 2 <= PAIRS_A_LINK * count)
		tabulate_pairs(&chain);
	lay_out_arcs(&chain, net->ends, distances, count);
	free(distances);
	free(number);
	run_chain(&chain, random);
	free(chain.pairs);
	free(chain.links.keys);
	deal_links(&chain, net, rows, former, random);
	space_free(&chain.space);
	free(chain.first);
	free(chain.ends);
	free(former);
	free(rows);
	return chain.swaps > 0;
}
