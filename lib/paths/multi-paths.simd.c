/* multi-paths - tsp, paths and ptsp from sixteen roots.  search.c is the same for one root, and
 * is the place to start reading.
 *
 * A breadth-first search in which each node holds a bit for each root.  Over the arcs to v from
 * the nodes u one level up,
 *     paths(v) = sum of paths(u),   ptsp(v) = sum of paths(u) (ptsp(u) + length) / paths(v).
 * The bits find those arcs, and the sums are taken as vectors.
 *
 * In a lane that has yet to reach v, a neighbour is one level up, or on v's own level, or not
 * reached, and only the first kind may count.  So counts are stored with a sign that alternates
 * from level to level.  Times the sign of the level above, the three kinds are positive, negative
 * and 0, and a maximum with 0 keeps just the first. */
#include "paths/multi-search.h"

enum { CHUNK = 64 };       /* the bits of a word */
enum { SPARE_BITS = 192 }; /* by which a count may pass LARGE_COUNT, times any length */
enum { SHALLOW = 3 };      /* hops from the core, within which delays only add levels */
enum { SMALL_FRONT = 5 };  /* a front is small if so many times its arcs are still open */

/* The sixteen searches as they spread. */
typedef struct {
	MultiSearch *search;
	Node *front, *fresh; /* reached at the last level, and at this one */
	Node *open;          /* not yet reached by all roots */
	size_t front_count, fresh_count, open_count;
	size_t front_arcs, open_arcs;
	int level;
	IntLanes delay; /* the level at which each root starts */
} Wave;

/* Sums over the arcs from the front to one node. */
typedef struct {
	Vec count[PARTS], total[PARTS];
	unsigned lanes;
} Arrivals;

static inline double
sign_at(int level)
{
	return level % 2 ? -1 : 1;
}

/* Takes up to CHUNK arcs.  They are sifted first, without a branch to mispredict. */
static inline void
add_arrivals(Arrivals *sum, const MultiSearch *s, const Node *to, const double *length,
             size_t count, unsigned unseen, double sign)
{
	uint64_t found = 0;

	while (count-- > 0) {
		unsigned lanes = s->front[to[count]];

		found = 2 * found + ((lanes & unseen) != 0);
		sum->lanes |= lanes;
	}
	for (; found; found &= found - 1) {
		size_t a = (unsigned)__builtin_ctzll(found);
		const Lanes *paths = &s->paths[to[a]], *ptsp = &s->ptsp[to[a]];

		for (int p = 0; p < PARTS; p++) {
			Vec more = greater(splat(0), sign * paths->part[p]);

			sum->count[p] += more;
			sum->total[p] += more * (ptsp->part[p] + length[a]);
		}
	}
}

/* Fills in the lanes that had no count.  Rows are not cleared until their node is first reached,
 * which spares a pass over them all. */
static inline void
record_arrivals(const Arrivals *sum, const MultiSearch *s, size_t v, const IntLanes *hops,
                double sign)
{
	static const Lanes no_paths;
	const Lanes *old = s->seen[v] ? &s->paths[v] : &no_paths;

	for (int p = 0; p < PARTS; p++) {
		Bits open = old->part[p] == 0;
		Vec mean = sum->total[p] / (sum->count[p] + 1e-300);

		s->paths[v].part[p] = choose(open, -sign * sum->count[p], old->part[p]);
		s->ptsp[v].part[p] = choose(open, mean, s->ptsp[v].part[p]);
	}
	if (s->wanted & FIND_TSP)
		set_ints(&s->tsp[v], sum->lanes & ~(unsigned)s->seen[v], hops);
}

/* Those of some nodes that have a neighbour in the front become the fresh ones. */
static void
look_for_front(Wave *wave, const Node *nodes, size_t count)
{
	const MultiSearch s = *wave->search;
	const Graph graph = s.renumbered->graph;
	double sign = sign_at(wave->level);
	Node *fresh = wave->fresh;
	IntLanes hops;

	for (int p = 0; p < INT_PARTS; p++)
		hops.part[p] = wave->level + 1 - wave->delay.part[p];
	for (size_t i = 0; i < count; i++) {
		size_t v = (uint32_t)nodes[i], a = graph.first[v], end = graph.first[v + 1];
		unsigned unseen = ALL_LANES ^ s.seen[v];
		Arrivals sum = {0};

		do
			add_arrivals(&sum, &s, graph.to + a, graph.length + a, MIN(end - a, CHUNK),
			             unseen, sign);
		while ((a += CHUNK) < end);
		if (sum.lanes & unseen) {
			record_arrivals(&sum, &s, v, &hops, sign);
			s.fresh[v] = (Mask)(sum.lanes & unseen);
			*fresh++ = (Node)v;
		}
	}
	wave->fresh_count = (size_t)(fresh - wave->fresh);
}

/* While the front is small, only its neighbours need look for it. */
static size_t
list_neighbours(const Wave *wave)
{
	const MultiSearch *s = wave->search;
	const Graph graph = s->renumbered->graph;
	Mask *fresh = s->fresh;
	size_t count = 0;

	for (size_t i = 0; i < wave->front_count; i++) {
		Node u = wave->front[i];
		unsigned front = s->front[u];

		for (Arc a = graph.first[u], end = graph.first[u + 1]; a < end; a++) {
			Node v = wave->fresh[count] = graph.to[a];
			unsigned lanes = front & ~(unsigned)s->seen[v];

			count += (size_t)((lanes != 0) & !fresh[v]);
			fresh[v] |= (Mask)lanes;
		}
	}
	return count;
}

/* Once it is large, all nodes look that some root has yet to reach. */
static size_t
list_open(Wave *wave)
{
	size_t count = 0;

	for (size_t i = 0; i < wave->open_count; i++) {
		Node v = wave->open[count] = wave->open[i];

		count += wave->search->seen[v] != ALL_LANES;
	}
	return wave->open_count = count;
}

/* The fresh nodes become the front. */
static void
advance(Wave *wave)
{
	MultiSearch *s = wave->search;
	Node *spare = wave->front;
	Mask *seen = s->seen, *front = s->fresh, *old = s->front;
	size_t front_arcs = 0, closed_arcs = 0;

	for (size_t i = 0; i < wave->front_count; i++)
		old[spare[i]] = 0;
	for (size_t i = 0; i < wave->fresh_count; i++) {
		Node v = wave->fresh[i];
		Arc arcs = degree(&s->renumbered->graph, v);

		seen[v] |= front[v];
		front_arcs += arcs;
		closed_arcs += seen[v] == ALL_LANES ? arcs : 0;
	}
	s->front = front;
	s->fresh = old;
	wave->front = wave->fresh;
	wave->fresh = spare;
	wave->front_count = wave->fresh_count;
	wave->front_arcs = front_arcs;
	wave->open_arcs -= closed_arcs;
}

static bool
has_large_count(const Wave *wave)
{
	Bits large = {0};

	for (size_t i = 0; i < wave->front_count; i++)
		for (int p = 0; p < PARTS; p++)
			large |=
				sign_at(wave->level) * wave->search->paths[wave->front[i]].part[p] >
				LARGE_COUNT;
	return mask_of(large);
}

static Wave
start_wave(MultiSearch *s)
{
	size_t n = (size_t)s->renumbered->graph.count;
	Wave wave = {.search = s,
	             .front = s->list[0],
	             .fresh = s->list[1],
	             .open = s->list[2],
	             .open_count = n,
	             .open_arcs = s->renumbered->graph.first[n]};

	memset(s->seen, 0, n * sizeof(Mask));
	memset(s->front, 0, n * sizeof(Mask));
	memset(s->fresh, 0, n * sizeof(Mask));
	for (size_t v = 0; v < n; v++)
		wave.open[v] = (Node)v;
	return wave;
}

/* A node is worked on once for each level at which some root reaches it, so the sixteen fronts
 * should coincide.  Roots that are nearer the core therefore start later, and all pass the core
 * as one front.  On a chain, that would make sixteen fronts of those that run away from the core;
 * so there the roots start in groups of four, which makes four fronts each way.  Returns the
 * longest delay. */
static int
set_delays(Wave *wave)
{
	const MultiSearch *s = wave->search;
	int32_t low = INT32_MAX, high = 0, longest = 0;

	for (int l = 0; l < LANES; l++) {
		low = MIN(low, s->renumbered->height[s->root[l]]);
		high = MAX(high, s->renumbered->height[s->root[l]]);
	}
	if (s->renumbered->depth <= SHALLOW)
		return 0;

	int32_t group = is_small_world(s->renumbered) ? 1 : MIN(1 + (high - low) / 3, 4);

	for (int l = 0; l < LANES; l++) {
		int32_t lead = MIN(high - s->renumbered->height[s->root[l]], LANES);
		int32_t delay = lead + 2 * (group - 1 - lead % group);

		wave->delay.lane[l] = delay;
		longest = MAX(longest, delay);
	}
	return longest;
}

static void
start_roots(Wave *wave)
{
	MultiSearch *s = wave->search;

	for (int l = 0; l < LANES; l++) {
		Node root = s->root[l];

		if (wave->delay.lane[l] != wave->level)
			continue;
		if (!s->fresh[root])
			wave->fresh[wave->fresh_count++] = root;
		if (!s->fresh[root] && !s->seen[root])
			s->paths[root] = s->ptsp[root] = (Lanes){0};
		s->fresh[root] |= (Mask)(1 << l);
		s->paths[root].lane[l] = sign_at(wave->level);
		if (s->wanted & FIND_TSP)
			s->tsp[root].lane[l] = 0;
	}
}

static void
mark_unreached(const MultiSearch *s)
{
	IntLanes none;

	memset(&none, -1, sizeof none);
	for (Node v = 0; v < s->renumbered->graph.count; v++) {
		for (int p = 0; s->seen[v] != ALL_LANES && p < PARTS; p++) {
			Bits seen = lanes_in(s->seen[v], p);

			s->paths[v].part[p] = only(seen, s->paths[v].part[p]);
			s->ptsp[v].part[p] = choose(seen, s->ptsp[v].part[p], splat(INFINITY));
		}
		if (s->seen[v] != ALL_LANES && s->wanted & FIND_TSP)
			set_ints(&s->tsp[v], ALL_LANES ^ s->seen[v], &none);
	}
}

bool
TUNED(multi_paths)(MultiSearch *s)
{
	Wave wave = start_wave(s);
	int longest_delay = set_delays(&wave);
	/* A level multiplies a count by the largest degree at most, so checks can be this rare. */
	int degree_bits = 32 - __builtin_clz(degree(&s->renumbered->graph, 0) | 1);
	int safe_levels = SPARE_BITS / degree_bits;

	for (; wave.fresh_count || wave.level <= longest_delay; wave.level++) {
		if (wave.level <= longest_delay)
			start_roots(&wave);
		advance(&wave);
		if (wave.level % safe_levels == 0 && has_large_count(&wave))
			return false;
		if (SMALL_FRONT * wave.front_arcs < wave.open_arcs)
			look_for_front(&wave, wave.fresh, list_neighbours(&wave));
		else
			look_for_front(&wave, wave.open, list_open(&wave));
	}
	mark_unreached(s);
	return true;
}
