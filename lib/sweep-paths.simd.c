/* sweep-paths - tsp, paths and ptsp from sixteen roots, without listing a path.
 *
 * A breadth-first search in which each node holds a bit for each root.  Over the arcs to v from
 * the nodes u one level up,
 *     paths(v) = sum of paths(u),   ptsp(v) = sum of paths(u) (ptsp(u) + length) / paths(v).
 * The bits find those arcs, and the sums are taken as vectors.
 *
 * In a lane that has yet to reach v, a neighbour is either one level up, or on v's own level, or
 * not reached.  Counts change sign from level to level, so a maximum with 0 picks out the first. */
#include "sweep.h"

enum { CHUNK = 64 };      /* the bits of a word */
enum { SMALL_FRONT = 5 }; /* a front is small if so many times its arcs are still open */

typedef struct {
	Sweep *sweep;
	Node *front, *fresh; /* reached at the last level, and at this one */
	Node *open;          /* not yet reached by all roots */
	size_t front_count, fresh_count, open_count;
	size_t front_arcs, open_arcs;
	int level;
	Row delay; /* the level at which each root starts */
} Search;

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
add_arrivals(Arrivals *sum, const Sweep *s, const Node *to, const double *length, size_t count,
             unsigned unseen, double sign)
{
	uint64_t found = 0;

	while (count-- > 0) {
		unsigned lanes = s->front[to[count]];

		found += found + ((lanes & unseen) != 0);
		sum->lanes |= lanes;
	}
	for (; found; found &= found - 1) {
		size_t a = (unsigned)__builtin_ctzll(found);
		const Row *paths = &s->paths[to[a]], *ptsp = &s->ptsp[to[a]];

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
record_arrivals(const Arrivals *sum, const Sweep *s, size_t v, const Row *hops, double sign)
{
	static const Row no_paths;
	const Row *old = s->seen[v] ? &s->paths[v] : &no_paths;
	Bits open[PARTS];

	for (int p = 0; p < PARTS; p++) {
		Vec mean = sum->total[p] / (sum->count[p] + 1e-300);

		open[p] = old->part[p] == 0;
		s->paths[v].part[p] = choose(open[p], -sign * sum->count[p], old->part[p]);
		s->ptsp[v].part[p] = choose(open[p], mean, s->ptsp[v].part[p]);
	}
	for (int p = 0; s->wanted & SWEEP_TSP && p < PARTS; p++)
		s->tsp[v].part[p] = choose(open[p], hops->part[p], s->tsp[v].part[p]);
}

/* Those of some nodes that have a neighbour in the front become the fresh ones. */
static void
look_for_front(Search *search, const Node *nodes, size_t count)
{
	const Sweep s = *search->sweep;
	const Graph graph = s.atlas->graph;
	double sign = sign_at(search->level);
	Node *fresh = search->fresh;
	Row hops;

	for (int p = 0; p < PARTS; p++)
		hops.part[p] = search->level + 1 - search->delay.part[p];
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
	search->fresh_count = (size_t)(fresh - search->fresh);
}

/* While the front is small, only its neighbours need look for it. */
static size_t
list_neighbours(const Search *search)
{
	const Sweep *s = search->sweep;
	const Graph graph = s->atlas->graph;
	Mask *fresh = s->fresh;
	size_t count = 0;

	for (size_t i = 0; i < search->front_count; i++) {
		Node u = search->front[i];
		unsigned front = s->front[u];

		for (Arc a = graph.first[u], end = graph.first[u + 1]; a < end; a++) {
			Node v = search->fresh[count] = graph.to[a];
			unsigned lanes = front & ~(unsigned)s->seen[v];

			count += (size_t)((lanes != 0) & !fresh[v]);
			fresh[v] |= (Mask)lanes;
		}
	}
	return count;
}

/* Once it is large, all nodes look that some root has yet to reach. */
static size_t
list_open(Search *search)
{
	size_t count = 0;

	for (size_t i = 0; i < search->open_count; i++) {
		Node v = search->open[count] = search->open[i];

		count += search->sweep->seen[v] != ALL_LANES;
	}
	return search->open_count = count;
}

/* The fresh nodes become the front. */
static void
advance(Search *search)
{
	Sweep *s = search->sweep;
	Node *spare = search->front;
	Mask *seen = s->seen, *front = s->fresh, *old = s->front;
	size_t front_arcs = 0, closed_arcs = 0;

	for (size_t i = 0; i < search->front_count; i++)
		old[spare[i]] = 0;
	for (size_t i = 0; i < search->fresh_count; i++) {
		Node v = search->fresh[i];
		Arc arcs = degree(&s->atlas->graph, v);

		seen[v] |= front[v];
		front_arcs += arcs;
		closed_arcs += seen[v] == ALL_LANES ? arcs : 0;
	}
	s->front = front;
	s->fresh = old;
	search->front = search->fresh;
	search->fresh = spare;
	search->front_count = search->fresh_count;
	search->front_arcs = front_arcs;
	search->open_arcs -= closed_arcs;
}

static bool
has_large_count(const Search *search)
{
	Bits large = {0};

	for (size_t i = 0; i < search->front_count; i++)
		for (int p = 0; p < PARTS; p++)
			large |= sign_at(search->level) *
			                 search->sweep->paths[search->front[i]].part[p] >
			         LARGE_COUNT;
	return mask_of(large);
}

static Search
start_search(Sweep *s)
{
	size_t n = (size_t)s->atlas->graph.count;
	Search search = {.sweep = s,
	                 .front = s->list[0],
	                 .fresh = s->list[1],
	                 .open = s->list[2],
	                 .open_count = n,
	                 .open_arcs = s->atlas->graph.first[n]};

	memset(s->seen, 0, n * sizeof(Mask));
	memset(s->front, 0, n * sizeof(Mask));
	memset(s->fresh, 0, n * sizeof(Mask));
	for (size_t v = 0; v < n; v++)
		search.open[v] = (Node)v;
	return search;
}

/* Roots that are nearer the core wait for the others.  The sixteen fronts then pass the core as
 * one, and most nodes are visited at one level instead of three.  But roots in a line, as on a
 * chain, would then go the other way as sixteen fronts; in fours, they go each way as four.
 * Returns the longest wait. */
static int
set_delays(Search *search)
{
	const Sweep *s = search->sweep;
	int32_t low = INT32_MAX, high = 0, longest = 0;

	for (int l = 0; l < LANES; l++) {
		low = MIN(low, s->atlas->height[s->root[l]]);
		high = MAX(high, s->atlas->height[s->root[l]]);
	}
	int32_t group = is_small_world(s->atlas) ? 1 : MIN(1 + (high - low) / 3, 4);

	for (int l = 0; l < LANES; l++) {
		int32_t lead = MIN(high - s->atlas->height[s->root[l]], LANES);
		int32_t delay = lead + 2 * (group - 1 - lead % group);

		search->delay.lane[l] = delay;
		longest = MAX(longest, delay);
	}
	return longest;
}

static void
start_roots(Search *search)
{
	Sweep *s = search->sweep;

	for (int l = 0; l < LANES; l++) {
		Node root = s->root[l];

		if (search->delay.lane[l] != search->level)
			continue;
		if (!s->fresh[root])
			search->fresh[search->fresh_count++] = root;
		if (!s->fresh[root] && !s->seen[root])
			s->paths[root] = s->ptsp[root] = (Row){0};
		s->fresh[root] |= (Mask)(1 << l);
		s->paths[root].lane[l] = sign_at(search->level);
		if (s->wanted & SWEEP_TSP)
			s->tsp[root].lane[l] = 0;
	}
}

static void
mark_unreached(const Sweep *s)
{
	for (Node v = 0; v < s->atlas->graph.count; v++) {
		for (int p = 0; s->seen[v] != ALL_LANES && p < PARTS; p++) {
			Bits seen = lanes_in(s->seen[v], p);

			s->paths[v].part[p] = only(seen, s->paths[v].part[p]);
			s->ptsp[v].part[p] = choose(seen, s->ptsp[v].part[p], splat(INFINITY));
			if (s->wanted & SWEEP_TSP)
				s->tsp[v].part[p] =
					choose(seen, s->tsp[v].part[p], splat(INFINITY));
		}
	}
}

bool
TUNED(sweep_paths)(Sweep *s)
{
	Search search = start_search(s);
	int longest_delay = set_delays(&search);
	/* A level multiplies a count by the largest degree at most, so checks can be this rare. */
	int safe_levels = 192 / (32 - __builtin_clz(degree(&s->atlas->graph, 0) | 1));

	for (; search.fresh_count || search.level <= longest_delay; search.level++) {
		if (search.level <= longest_delay)
			start_roots(&search);
		advance(&search);
		if (search.level % safe_levels == 0 && has_large_count(&search))
			return false;
		if (SMALL_FRONT * search.front_arcs < search.open_arcs)
			look_for_front(&search, search.fresh, list_neighbours(&search));
		else
			look_for_front(&search, search.open, list_open(&search));
	}
	mark_unreached(s);
	return true;
}
