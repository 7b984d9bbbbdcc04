/* multi-routes - the greedy route from every node to each of sixteen roots, by the rule that
 * greedy.h states for one packet.
 *
 * Where a packet goes next depends only on where it is and where it is bound, so one pass over
 * the links finds every next hop.  A route is then one hop longer than its next hop's, and a
 * packet that runs into a loop is dropped. */
#include "paths/space-lanes.h"

enum { AGREED = 1, ROOT = 2, TAKEN = 4 }; /* a node's state */

/* Finds each lane's arc to the neighbour with the least proxy, counted from the node's first.
 * A later neighbour must win by more than rounding. */
static void
choose_arcs(const Graph *graph, const Lanes *proxy, Node v, IntLanes *chosen)
{
	Lanes bar, best; /* `best` is negated, so that a minimum keeps the latest winner */
	Vec place = splat(0);
	fill_lanes(&bar, INFINITY);
	fill_lanes(&best, 0);
	for (Arc a = graph->first[v]; a < graph->first[v + 1]; a++, place -= 1) {
		for (int p = 0; p < PARTS; p++) {
			Vec offer = proxy[graph->to[a]].part[p];

			best.part[p] = lesser(best.part[p], only(offer < bar.part[p], place));
			bar.part[p] = lesser(bar.part[p], offer * (1 - PROXY_TIE));
		}
	}
	for (int p = 0; p < PARTS; p++)
		chosen->narrow[p] = -__builtin_convertvector(best.part[p], Narrow);
}

/* The bits of each proxy as a float, which sort as it does and fit twice as many to a vector. */
static inline void
round_proxies(const Lanes *proxy, IntLanes *rough)
{
	typedef float Singles __attribute__((vector_size(4 * WIDTH)));

	for (int p = 0; p < PARTS; p++)
		rough->narrow[p] = (Narrow) __builtin_convertvector(proxy->part[p], Singles);
}

/* As a rule the leading bits decide.  The last few of them give way to the arc's number, so that a
 * minimum finds the arc too.  False if in some lane the runner-up is too close to tell. */
static inline bool
choose_roughly(const Graph *graph, const IntLanes *rough, Node v, IntLanes *chosen)
{
	const Node *to = graph->to + graph->first[v];
	int32_t count = (int32_t)degree(graph, v),
		last_bits = INT32_MAX >> (__builtin_clz((unsigned)count) - 1);
	Ints best[INT_PARTS], second[INT_PARTS], place = {0}, close = {0};

	for (int p = 0; p < INT_PARTS; p++)
		best[p] = second[p] = place + INT32_MAX;
	for (int32_t i = 0; i < count; i++, place += 1) {
		for (int p = 0; p < INT_PARTS; p++) {
			Ints offer = (rough[to[i]].part[p] & ~last_bits) | place;

			second[p] = lesser_ints(second[p], greater_ints(best[p], offer));
			best[p] = lesser_ints(best[p], offer);
		}
	}
	for (int p = 0; p < INT_PARTS; p++) {
		chosen->part[p] = best[p] & last_bits;
		close |= (second[p] & ~last_bits) - last_bits - 1 <= best[p];
	}
	return !any_of(close);
}

static inline bool
all_agree(const IntLanes *chosen)
{
	Ints differs = {0};

	for (int p = 0; p < INT_PARTS; p++)
		differs |= chosen->part[p] != chosen->lane[0];
	return !any_of(differs);
}

/* Follows one lane from `v` to a node whose route is known, and fills in those on the way.
 * They are marked as dropped in passing, which is the answer if the walk meets itself. */
static inline void
walk(MultiSearch *s, const Graph *graph, Node v, int l)
{
	Node *trail = s->list[1];
	size_t count = 0;

	for (; !(s->seen[v] >> l & 1);
	     v = graph->to[graph->first[v] + (Arc)s->next_arc[v].lane[l]]) {
		s->pgrp[v].lane[l] = s->hops[v].lane[l] = INFINITY;
		s->seen[v] |= (Mask)(1 << l);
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
	unsigned known = 0;

	if (agreed) {
		Node next = to[chosen->lane[0]];
		double step = length[chosen->lane[0]];

		for (int p = 0; p < PARTS; p++) {
			pgrp[v].part[p] = pgrp[next].part[p] + step;
			hops[v].part[p] = hops[next].part[p] + 1;
		}
		known = s->seen[next];
	}
	for (int l = 0; !agreed && l < LANES; l++) {
		Node next = to[chosen->lane[l]];

		pgrp[v].lane[l] = pgrp[next].lane[l] + length[chosen->lane[l]];
		hops[v].lane[l] = hops[next].lane[l] + 1;
		known |= s->seen[next] & 1U << l;
	}
	s->seen[v] = (Mask)known;
	return ALL_LANES ^ known;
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
	IntLanes *rough = (IntLanes *)s->hops; /* which are not needed yet */

	for (Node v = 0; v < graph.count; v++) {
		find_proxies(s, v, &s->proxy[v]);
		round_proxies(&s->proxy[v], &rough[v]);
	}
	/* A destination beats even a node at its very place. */
	for (int l = 0; l < LANES; l++) {
		s->proxy[s->root[l]].lane[l] = -1;
		rough[s->root[l]].lane[l] = INT32_MIN / 2;
	}
	for (Node v = 0; v < graph.count; v++) {
		bool alone = !degree(&graph, v);

		if (!alone && !choose_roughly(&graph, rough, v, &s->next_arc[v]))
			choose_arcs(&graph, s->proxy, v, &s->next_arc[v]);
		state[v] = alone ? TAKEN : all_agree(&s->next_arc[v]) ? AGREED : 0;
		s->seen[v] = alone ? ALL_LANES : 0; /* the lanes whose route is known */
	}
	for (Node v = 0; v < graph.count; v++)
		if (state[v] == TAKEN) {
			fill_lanes(&s->pgrp[v], INFINITY);
			fill_lanes(&s->hops[v], INFINITY);
		}
	for (int l = 0; l < LANES; l++) {
		Node root = s->root[l];

		s->proxy[root].lane[l] = s->pgrp[root].lane[l] = s->hops[root].lane[l] = 0;
		s->seen[root] |= (Mask)(1 << l);
		state[root] |= ROOT;
	}
	for (Node v = 0; v < graph.count; v++)
		settle(s, &graph, v, state);
}
