/* multi-routes - the greedy route from every node to each of sixteen roots, by the rule that
 * greedy.h states for one packet.
 *
 * Where a packet goes next depends only on where it is and where it is bound, so one pass over
 * the links finds every next hop.  A route is then one hop longer than its next hop's, and a
 * packet that runs into a loop is dropped.  Lengths not yet known are NaN. */
#include "paths/space-lanes.h"

enum { AGREED = 1, ROOT = 2, TAKEN = 4 }; /* a node's state */

typedef int32_t Narrow __attribute__((vector_size(4 * WIDTH)));

/* Finds each lane's arc to the neighbour with the least proxy, counted from the node's first.
 * A later neighbour must win by more than rounding.  True if all lanes agree. */
static inline bool
choose_arcs(const Graph *graph, const Lanes *proxy, Node v, IntLanes *chosen)
{
	Lanes bar, best; /* `best` is negated, so that a minimum keeps the latest winner */
	Vec place = splat(0);
	Bits differs = {0};

	fill_lanes(&bar, INFINITY);
	fill_lanes(&best, 0);
	for (Arc a = graph->first[v]; a < graph->first[v + 1]; a++, place -= 1) {
		for (int p = 0; p < PARTS; p++) {
			Vec offer = proxy[graph->to[a]].part[p];

			best.part[p] = lesser(best.part[p], only(offer < bar.part[p], place));
			bar.part[p] = lesser(bar.part[p], offer * (1 - PROXY_TIE));
		}
	}
	for (size_t p = 0; p < PARTS; p++) {
		Narrow whole = -__builtin_convertvector(best.part[p], Narrow);

		memcpy(&chosen->lane[WIDTH * p], &whole, sizeof whole);
		differs |= best.part[p] != best.part[0][0];
	}
	return !mask_of(differs);
}

/* The leading bits of a number from 0 up, which sort as it does. */
static inline uint32_t
leading_bits(double x)
{
	uint64_t bits;

	memcpy(&bits, &x, sizeof bits);
	return (uint32_t)(bits >> 32);
}

/* Finds each node's proxies, and bounds them over all lanes.  In the disk a root's radius only
 * scales its proxies, and with that taken out the bounds are close. */
static void
bound_proxies(const MultiSearch *s, uint32_t *low, uint32_t *high)
{
	Lanes scale;

	for (int p = 0; p < PARTS; p++)
		scale.part[p] = 1 / (1 + s->points->h.part[p]);
	for (Node v = 0; v < s->renumbered->graph.count; v++) {
		Lanes scaled, negated;

		find_proxies(s, v, &s->proxy[v]);
		for (int p = 0; p < PARTS; p++)
			negated.part[p] = -(scaled.part[p] = s->proxy[v].part[p] * scale.part[p]);
		low[v] = leading_bits(least_of(&scaled));
		high[v] = leading_bits(-least_of(&negated)) + 2;
	}
}

/* Far from the roots, one neighbour is as a rule the nearest in every lane, and the bounds show
 * it for a fraction of the work.  False if they do not. */
static inline bool
choose_by_bounds(const Graph *graph, const uint32_t *low, const uint32_t *high, Node v,
                 IntLanes *chosen)
{
	const Node *to = graph->to + graph->first[v];
	uint64_t best = UINT64_MAX, second = UINT64_MAX;

	for (Arc i = 0, count = degree(graph, v); i < count; i++) {
		uint64_t offer = (uint64_t)low[to[i]] << 32 | i, loser = MAX(best, offer);

		best = MIN(best, offer);
		second = MIN(second, loser);
	}
	for (int l = 0; l < LANES; l++)
		chosen->lane[l] = (int32_t)(uint32_t)best;
	return high[to[(uint32_t)best]] < second >> 32;
}

/* Follows one lane from `v` to a node whose route is known, and fills in those on the way.
 * They are marked as dropped in passing, which is the answer if the walk meets itself. */
static inline void
walk(MultiSearch *s, const Graph *graph, Node v, int l)
{
	Node *trail = s->list[1];
	size_t count = 0;

	for (; isnan(s->pgrp[v].lane[l]);
	     v = graph->to[graph->first[v] + (Arc)s->next_arc[v].lane[l]]) {
		s->pgrp[v].lane[l] = s->hops[v].lane[l] = INFINITY;
		trail[count++] = v;
	}
	double length = s->pgrp[v].lane[l], hops = s->hops[v].lane[l];

	while (count > 0) {
		v = trail[--count];
		s->pgrp[v].lane[l] = length +=
			graph->length[graph->first[v] + (Arc)s->next_arc[v].lane[l]];
		s->hops[v].lane[l] = hops += 1;
	}
}

/* Extends the next hops' routes to `v`, and returns the lanes that are still unknown. */
static inline unsigned
extend(MultiSearch *s, const Graph *graph, Node v, bool agreed)
{
	Lanes *pgrp = s->pgrp, *hops = s->hops;
	const IntLanes *chosen = &s->next_arc[v];
	const Node *to = graph->to + graph->first[v];
	const double *length = graph->length + graph->first[v];
	unsigned unknown = 0;

	for (int p = 0; p < PARTS; p++) {
		Vec sum, count;

		if (agreed) {
			sum = pgrp[to[chosen->lane[0]]].part[p] + length[chosen->lane[0]];
			count = hops[to[chosen->lane[0]]].part[p];
		} else {
			for (int i = 0, l = WIDTH * p; i < WIDTH; i++, l++) {
				sum[i] =
					pgrp[to[chosen->lane[l]]].lane[l] + length[chosen->lane[l]];
				count[i] = hops[to[chosen->lane[l]]].lane[l];
			}
		}
		pgrp[v].part[p] = sum;
		hops[v].part[p] = count + 1;
		unknown |= mask_of(~(sum >= 0)) << WIDTH * p;
	}
	return unknown;
}

/* Settles v.  Where all lanes go the same way to a node not yet settled, that one goes first. */
static inline void
settle(MultiSearch *s, const Graph *graph, Node v, Mask *state)
{
	Node *waiting = s->list[0];
	size_t count = 0;

	for (; !(state[v] & TAKEN); v = graph->to[graph->first[v] + (Arc)s->next_arc[v].lane[0]]) {
		state[waiting[count++] = v] |= TAKEN;
		if (state[v] != (AGREED | TAKEN))
			break;
	}
	while (count > 0) {
		v = waiting[--count];
		for (unsigned unknown = state[v] & ROOT ? ALL_LANES
		                                        : extend(s, graph, v, state[v] & AGREED);
		     unknown; unknown &= unknown - 1)
			walk(s, graph, v, __builtin_ctz(unknown));
	}
}

void
TUNED(multi_routes)(MultiSearch *s)
{
	const Graph graph = s->renumbered->graph;
	Mask *state = s->fresh;
	uint32_t *low = (uint32_t *)s->list[1], *high = (uint32_t *)s->list[2];

	bound_proxies(s, low, high);
	/* A destination beats even a node at its very place. */
	for (int l = 0; l < LANES; l++)
		s->proxy[s->root[l]].lane[l] = -1;
	for (Node v = 0; v < graph.count; v++) {
		bool alone = !degree(&graph, v);
		bool agreed = !alone && (choose_by_bounds(&graph, low, high, v, &s->next_arc[v]) ||
		                         choose_arcs(&graph, s->proxy, v, &s->next_arc[v]));

		state[v] = alone ? TAKEN : agreed ? AGREED : 0;
		fill_lanes(&s->pgrp[v], alone ? INFINITY : NAN);
		if (alone)
			fill_lanes(&s->hops[v], INFINITY);
	}
	for (int l = 0; l < LANES; l++) {
		Node root = s->root[l];

		s->proxy[root].lane[l] = s->pgrp[root].lane[l] = s->hops[root].lane[l] = 0;
		state[root] |= ROOT;
	}
	for (Node v = 0; v < graph.count; v++)
		settle(s, &graph, v, state);
}
