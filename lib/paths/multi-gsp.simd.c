/* multi-gsp - least summed lengths from sixteen roots.
 *
 * ptsp is an upper bound to start from.  In a small world most shortest paths climb to a hub
 * and then descend, so one climb from the roots and one descent over all links get nearly every
 * node right.  What is left is repaired by passes over the nodes that changed.  Where passes do
 * not pay, as on a grid, a heap takes over: first in an order that is usually good, and then in
 * one that is never worse than Dijkstra's. */
#include "paths/multi-search.h"

enum { MOST_PASSES = 8 };

/* Offers `from` plus a length to `to`; nonzero if any lane gained. */
static inline Mask
relax(const Lanes *from, double length, Lanes *to)
{
	Bits gained = {0};

	for (int p = 0; p < PARTS; p++) {
		Vec offer = from->part[p] + length;

		gained |= offer < to->part[p];
		to->part[p] = lesser(offer, to->part[p]);
	}
	return (Mask)mask_of(gained);
}

/* Marks the nodes that it reaches.  Only they get their gsp rows yet, which spares a pass. */
static void
climb(const MultiSearch *s, Mask *reached)
{
	const Graph up = s->renumbered->up;
	Lanes *gsp = s->gsp;

	for (int l = 0; l < LANES; l++) {
		gsp[s->root[l]] = s->ptsp[s->root[l]];
		reached[s->root[l]] = 1;
	}
	for (Node v = up.count; v-- > 0;) {
		if (!reached[v])
			continue;
		for (Arc a = up.first[v]; a < up.first[v + 1]; a++) {
			if (!reached[up.to[a]])
				gsp[up.to[a]] = s->ptsp[up.to[a]];
			relax(&gsp[v], up.length[a], &gsp[up.to[a]]);
			reached[up.to[a]] = 1;
		}
	}
}

/* Takes the climb's marks.  Leaves every link relaxed both ways, but for those of the nodes that
 * it marks anew, as changed. */
static void
descend(const MultiSearch *s, Mask *marks)
{
	const Graph up = s->renumbered->up;
	Lanes *gsp = s->gsp;

	for (Node v = 0; v < up.count; v++) {
		Arc first = up.first[v], end = up.first[v + 1];
		Lanes best = (marks[v] ? gsp : s->ptsp)[v];
		Lanes bar; /* a lane below it is a short cut for some node above */
		Bits gains = {0};

		marks[v] = 0;
		fill_lanes(&bar, INFINITY);
		for (Arc a = first; a < end; a++) {
			for (int p = 0; p < PARTS; p++) {
				Vec above = gsp[up.to[a]].part[p];

				best.part[p] = lesser(best.part[p], above + up.length[a]);
				bar.part[p] = lesser(bar.part[p], up.length[a] - above);
			}
		}
		for (int p = 0; p < PARTS; p++) {
			gsp[v].part[p] = best.part[p];
			gains |= best.part[p] < -bar.part[p];
		}
		for (Arc a = first; mask_of(gains) && a < end; a++)
			marks[up.to[a]] |= relax(&best, up.length[a], &gsp[up.to[a]]);
	}
}

/* Returns the number of nodes that had changed. */
static Node
repair(const Graph graph, Lanes *gsp, Mask *changed)
{
	Node count = 0;

	for (Node v = 0; v < graph.count; v++) {
		if (!changed[v])
			continue;

		Lanes from = gsp[v];

		changed[v] = 0;
		count++;
		for (Arc a = graph.first[v], end = graph.first[v + 1]; a < end; a++)
			changed[graph.to[a]] |= relax(&from, graph.length[a], &gsp[graph.to[a]]);
	}
	return count;
}

/* Close roots' paths soon coincide, so one lane's order nearly suits them all, and most nodes
 * leave the heap once.  As nothing guarantees that, it gives up if too many return. */
static void
follow_one_lane(MultiSearch *s, Mask *changed)
{
	const Graph graph = s->renumbered->graph;
	Heap heap = {s->heap, memset(s->list[0], 0, (size_t)graph.count * sizeof(Node)), 0};
	Lanes *gsp = s->gsp;

	for (Node v = 0; v < graph.count; v++)
		if (changed[v])
			heap_offer(&heap, v, gsp[v].lane[LANES / 2]);
	for (int64_t left = 2 * (int64_t)graph.count; heap.count && left > 0; left--) {
		Node v = heap_take(&heap);

		changed[v] = 0;
		for (Arc a = graph.first[v]; a < graph.first[v + 1]; a++) {
			Node to = graph.to[a];

			if (relax(&gsp[v], graph.length[a], &gsp[to])) {
				changed[to] = 1;
				heap_offer(&heap, to, gsp[to].lane[LANES / 2]);
			}
		}
	}
}

/* A node waits under its nearest lane that has changed since it last left the heap, so each time
 * that it leaves, it is final in one more lane. */
static void
settle(MultiSearch *s, const Mask *changed)
{
	const Graph graph = s->renumbered->graph;
	Heap heap = {s->heap, memset(s->list[0], 0, (size_t)graph.count * sizeof(Node)), 0};
	Lanes *gsp = s->gsp;

	for (Node v = 0; v < graph.count; v++)
		if (changed[v])
			heap_offer(&heap, v, least_of(&gsp[v]));
	while (heap.count) {
		Node v = heap_take(&heap);

		for (Arc a = graph.first[v]; a < graph.first[v + 1]; a++) {
			Lanes *to = &gsp[graph.to[a]], gained;

			for (int p = 0; p < PARTS; p++) {
				Vec sum = gsp[v].part[p] + graph.length[a];

				gained.part[p] = choose(sum < to->part[p], sum, splat(INFINITY));
				to->part[p] = lesser(sum, to->part[p]);
			}
			double nearest = least_of(&gained);

			if (nearest < INFINITY)
				heap_offer(&heap, graph.to[a], nearest);
		}
	}
}

void
TUNED(multi_gsp)(MultiSearch *s)
{
	const Renumbered *renumbered = s->renumbered;
	Mask *marks = memset(s->seen, 0, (size_t)renumbered->graph.count * sizeof(Mask));

	climb(s, marks);
	descend(s, marks);
	for (int pass = 0; pass < MOST_PASSES && is_small_world(renumbered); pass++)
		if (!repair(renumbered->graph, s->gsp, marks))
			return;
	follow_one_lane(s, marks);
	settle(s, marks);
}
