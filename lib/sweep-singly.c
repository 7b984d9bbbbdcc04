/* sweep-singly - what sweep-paths finds, one root at a time.  Each count then has an exponent of
 * its own, so none is too large, even beside a count of 1. */
#include "sweep.h"

typedef struct {
	double count, total;
	int32_t scale; /* both are to be multiplied by 2 to this power */
} Arrivals;

static inline void
add_arrival(Arrivals *sum, const Sweep *s, Node from, int l, double length)
{
	double more = s->paths[from].lane[l];
	int gap = s->scale ? s->scale[from].lane[l] - sum->scale : 0;

	if (gap > 0)
		*sum = (Arrivals){ldexp(sum->count, -gap), ldexp(sum->total, -gap),
		                  sum->scale + gap};
	else if (gap < 0)
		more = ldexp(more, gap);
	sum->count += more;
	sum->total += more * (s->ptsp[from].lane[l] + length);
}

static inline void
record_arrivals(Arrivals sum, Sweep *s, Node v, int l)
{
	bool large = sum.count > LARGE_COUNT;

	if (large && !s->scale)
		s->scale = allocate((size_t)s->atlas->graph.count, sizeof *s->scale);
	s->ptsp[v].lane[l] = sum.total / sum.count;
	s->paths[v].lane[l] = large ? sum.count / LARGE_COUNT : sum.count;
	if (s->scale)
		s->scale[v].lane[l] = sum.scale + (large ? ilogb(LARGE_COUNT) : 0);
}

static void
search_lane(Sweep *s, int l)
{
	const Graph graph = s->atlas->graph;
	Node *order = s->list[0];
	int32_t *hops = memset(s->list[1], -1, (size_t)graph.count * sizeof *hops);
	Node count = graph_search(&graph, s->root[l], order, hops);

	for (Node i = 0; i < count; i++) {
		Node v = order[i];
		Arrivals sum = {.count = i == 0};

		for (Arc a = graph.first[v]; a < graph.first[v + 1]; a++)
			if (hops[graph.to[a]] < hops[v])
				add_arrival(&sum, s, graph.to[a], l, graph.length[a]);
		record_arrivals(sum, s, v, l);
		if (s->wanted & SWEEP_TSP)
			s->tsp[v].lane[l] = hops[v];
	}
	for (Node v = 0; count < graph.count && v < graph.count; v++) {
		if (hops[v] >= 0)
			continue;
		s->paths[v].lane[l] = 0;
		s->ptsp[v].lane[l] = INFINITY;
		if (s->wanted & SWEEP_TSP)
			s->tsp[v].lane[l] = INFINITY;
	}
}

void
sweep_paths_singly(Sweep *s)
{
	for (int l = 0; l < LANES; l++)
		search_lane(s, l);
}
