/* flow - the routes to one destination form a tree, so no packet need be followed by itself.
 *
 * A node waits for the neighbours whose next hop it is, and then passes on all that it holds.  In
 * the end the destination has the delivered packets, and the others are held in loops.  Lanes that
 * take the same arc move together. */
#include "flow.h"

/* Takes from `lanes` those that leave v by the same arc as the first of them. */
static inline Arc
take_arc(const MultiSearch *s, Node v, unsigned *lanes, unsigned *taken)
{
	int32_t first = s->next_arc[v].lane[__builtin_ctz(*lanes)];

	*taken = 0;
	for (int p = 0; p < PARTS; p++)
		*taken |= mask_of(part_of_ints(&s->next_arc[v], p) == splat(first)) << WIDTH * p;
	*taken &= *lanes;
	*lanes ^= *taken;
	return s->renumbered->graph.first[v] + (Arc)first;
}

/* The lanes in which v has a next hop. */
static inline unsigned
onward_lanes(const MultiSearch *s, Node v)
{
	unsigned lanes = 0;

	for (int p = 0; p < PARTS; p++)
		lanes |= mask_of(s->hops[v].part[p] > 0) << WIDTH * p;
	return degree(&s->renumbered->graph, v) ? lanes : 0;
}

/* Each node sends a packet to each root that is neither itself nor its neighbour. */
static void
start_packets(Flow *flow, const MultiSearch *s, size_t count)
{
	const Graph *graph = &s->renumbered->graph;

	memset(flow->awaited, 0, (size_t)graph->count * sizeof(Lanes));
	for (Node v = 0; v < graph->count; v++) {
		Vec delivered = {0};

		for (int p = 0; p < PARTS; p++) {
			Vec hops = s->hops[v].part[p];

			flow->held[v].part[p] =
				only(lanes_in((1U << count) - 1, p) & (hops > 1), splat(1));
			delivered += only(hops < INFINITY, flow->held[v].part[p]);
		}
		flow->sent[v] += sum_of_lanes(delivered);
		for (unsigned lanes = onward_lanes(s, v), taken; lanes;) {
			Lanes *awaited = &flow->awaited[graph->to[take_arc(s, v, &lanes, &taken)]];

			for (int p = 0; p < PARTS; p++)
				awaited->part[p] += only(lanes_in(taken, p), splat(1));
		}
	}
}

/* Passes on what v holds, in the lanes that await nothing more; those then await -1.  Nodes from
 * `swept` on have had their turn, so any that gets packets is stacked for another. */
static inline size_t
pass_on(Flow *flow, const MultiSearch *s, Node v, Node swept, size_t stacked)
{
	const Lanes held = flow->held[v];
	unsigned ready = 0, taken;

	for (int p = 0; p < PARTS; p++) {
		Bits complete = flow->awaited[v].part[p] == 0;

		ready |= mask_of(complete) << WIDTH * p;
		flow->awaited[v].part[p] -= only(complete, splat(1));
	}
	for (ready &= onward_lanes(s, v); ready;) {
		Arc arc = take_arc(s, v, &ready, &taken);
		Node to = s->renumbered->graph.to[arc];
		Vec delivered = {0};
		Bits complete = {0};

		for (int p = 0; p < PARTS; p++) {
			Vec moving = only(lanes_in(taken, p), held.part[p]);

			flow->held[to].part[p] += moving;
			flow->awaited[to].part[p] -= only(lanes_in(taken, p), splat(1));
			complete |= flow->awaited[to].part[p] == 0;
			delivered += only(s->hops[v].part[p] < INFINITY, moving);
		}
		flow->crossed[arc] += sum_of_lanes(delivered);
		if (to >= swept && mask_of(complete) && !flow->stacked[to])
			flow->stacked[flow->stack[stacked++] = to] = true;
	}
	return stacked;
}

/* A packet that reaches a loop makes one more hop, and is dropped where it would turn back. */
static void
count_dropped(Flow *flow, const MultiSearch *s, Node v)
{
	const Graph *graph = &s->renumbered->graph;
	unsigned looping = 0;

	for (int p = 0; p < PARTS; p++) {
		looping |= mask_of(flow->awaited[v].part[p] > 0) << WIDTH * p;
		if (!degree(graph, v))
			flow->dropped[v] += sum_of_lanes(flow->held[v].part[p]);
	}
	for (; looping; looping &= looping - 1) {
		int l = __builtin_ctz(looping);

		flow->dropped[graph->to[graph->first[v] + (Arc)s->next_arc[v].lane[l]]] +=
			flow->held[v].lane[l];
	}
}

/* Hubs have the low numbers, and most packets climb toward them, so the sweep runs downward. */
void
TUNED(add_flow)(Flow *flow, const MultiSearch *routes, size_t count)
{
	Node n = routes->renumbered->graph.count;

	start_packets(flow, routes, count);
	for (Node v = n; v-- > 0;) {
		size_t stacked = pass_on(flow, routes, v, v, 0);

		while (stacked > 0) {
			Node again = flow->stack[--stacked];

			flow->stacked[again] = false;
			stacked = pass_on(flow, routes, again, v, stacked);
		}
	}
	for (Node v = 0; v < n; v++)
		count_dropped(flow, routes, v);
	for (size_t l = 0; l < count; l++)
		flow->got[routes->root[l]] += flow->held[routes->root[l]].lane[l];
}
