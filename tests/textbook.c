/* textbook - the usual way to gc-score's row: a check on its results, and the baseline for its
 * speed.
 *
 * Scalar, one root at a time: breadth-first search with counts, Dijkstra with a binary heap and
 * decrease-key, and memoised greedy routes.  It is meant to be fair: the same reader and arrays
 * as gc-score, distances from per-node terms with one logarithm a pair, and for the
 * benchmark -O3 -march=native.
 * With --measures gc_geo it does the search and the distances alone. */
#include <stdio.h>

#include "graph/graph.h"
#include "stream/stream.h"

typedef struct {
	Graph graph;
	Space space;
	Node *queue, *heap, *heap_place, *next;
	int *tsp;
	double *paths, *total, *gsp, *key, *pgrp, *hops, *step;
} State;

static const char *measures;
static const Option options[] = {
	{"measures", 0, "gc_geo", "compute only gc_geo", .text = &measures}, {0}};
static const Program program = {"textbook", "[STREAM]", "Score a network the textbook way.",
                                options};

static void
search(State *s, Node root)
{
	const Graph g = s->graph;
	Node end = 0;

	memset(s->tsp, -1, (size_t)g.count * sizeof *s->tsp);
	s->tsp[root] = 0;
	s->paths[root] = 1;
	s->total[root] = 0;
	s->queue[end++] = root;
	for (Node i = 0; i < end; i++) {
		Node u = s->queue[i];
		int level = s->tsp[u] + 1;
		double paths = s->paths[u], total = s->total[u];

		for (Arc a = g.first[u]; a < g.first[u + 1]; a++) {
			Node v = g.to[a];

			if (s->tsp[v] < 0) {
				s->tsp[v] = level;
				s->paths[v] = paths;
				s->total[v] = total + paths * g.length[a];
				s->queue[end++] = v;
			} else if (s->tsp[v] == level) {
				s->paths[v] += paths;
				s->total[v] += total + paths * g.length[a];
			}
		}
	}
}

static void
sift_up(State *s, Node at, Node v)
{
	for (; at > 0 && s->gsp[s->heap[(at - 1) / 2]] > s->gsp[v]; at = (at - 1) / 2)
		s->heap_place[s->heap[at] = s->heap[(at - 1) / 2]] = at;
	s->heap_place[s->heap[at] = v] = at;
}

static void
sift_down(State *s, Node size, Node v)
{
	Node at = 0;

	for (Node child = 1; child < size; at = child, child = 2 * at + 1) {
		child += child + 1 < size && s->gsp[s->heap[child + 1]] < s->gsp[s->heap[child]];
		if (s->gsp[s->heap[child]] >= s->gsp[v])
			break;
		s->heap_place[s->heap[at] = s->heap[child]] = at;
	}
	s->heap_place[s->heap[at] = v] = at;
}

static void
dijkstra(State *s, Node root)
{
	const Graph g = s->graph;
	Node size = 0;

	for (Node v = 0; v < g.count; v++)
		s->gsp[v] = INFINITY;
	s->gsp[root] = 0;
	sift_up(s, size++, root);
	while (size > 0) {
		Node u = s->heap[0];

		if (--size > 0)
			sift_down(s, size, s->heap[size]);
		for (Arc a = g.first[u]; a < g.first[u + 1]; a++) {
			Node v = g.to[a];
			double offer = s->gsp[u] + g.length[a];

			if (offer < s->gsp[v]) {
				Node at = s->gsp[v] == INFINITY ? size++ : s->heap_place[v];

				s->gsp[v] = offer;
				sift_up(s, at, v);
			}
		}
	}
}

static void
route(State *s, Node root)
{
	const Graph g = s->graph;

	s->key[root] = -1;
	for (Node v = 0; v < g.count; v++) {
		Arc best = g.first[v];
		double bar = INFINITY;

		for (Arc a = best; a < g.first[v + 1]; a++) {
			double key = s->key[g.to[a]];

			best = key < bar ? a : best;
			bar = MIN(bar, key * (1 - PROXY_TIE));
		}
		s->next[v] = degree(&g, v) ? g.to[best] : v;
		s->step[v] = degree(&g, v) ? g.length[best] : 0;
		s->hops[v] = -1;
	}
	s->hops[root] = s->pgrp[root] = 0;
	for (Node start = 0; start < g.count; start++) {
		Node depth = 0;

		for (Node v = start; s->hops[v] < 0; v = s->next[v]) {
			s->hops[v] = s->pgrp[v] = INFINITY;
			s->queue[depth++] = v;
		}
		while (depth > 0) {
			Node v = s->queue[--depth];

			s->hops[v] = s->hops[s->next[v]] + 1;
			s->pgrp[v] = s->pgrp[s->next[v]] + s->step[v];
		}
	}
}

static double
distance(const Space *space, double key)
{
	if (space->kind == SPACE_H2)
		return space->scale * log(1 + 2 * key + 2 * sqrt(key * key + key));
	return space->kind == SPACE_S1 ? space->scale * key : sqrt(key);
}

static double
ratio(double a, double b)
{
	return b == 0 ? 1 : a / b;
}

/* Adds to: pairs, gc_geo, gc_gsp, gre_geo, gre_gsp, gre_hops, success, stretch. */
static void
score_root(State *s, Node root, double sums[8])
{
	bool placed = s->space.kind != SPACE_NONE, routed = placed && !measures;

	search(s, root);
	if (!measures)
		dijkstra(s, root);
	for (Node v = 0; placed && v < s->graph.count; v++)
		s->key[v] = space_proxy(&s->space, &s->space.points[root], &s->space.points[v]);
	if (routed)
		route(s, root);
	for (Node v = 0; v < s->graph.count; v++) {
		if (s->tsp[v] < 2)
			continue;

		double geo = placed ? distance(&s->space, s->key[v]) : 0,
		       ptsp = s->total[v] / s->paths[v];

		sums[0] += 1;
		sums[1] += ratio(geo, ptsp);
		if (!measures)
			sums[2] += ratio(s->gsp[v], ptsp);
		if (routed && s->hops[v] < INFINITY) {
			sums[3] += ratio(geo, s->pgrp[v]);
			sums[4] += ratio(s->gsp[v], s->pgrp[v]);
			sums[5] += s->tsp[v] / s->hops[v];
			sums[6] += 1;
			sums[7] += s->hops[v] / s->tsp[v];
		}
	}
}

static void
score(const Network *net)
{
	size_t n = net->nodes.count;
	Node *wholes = allocate(5 * n, sizeof *wholes);
	double *reals = allocate(7 * n, sizeof *reals), sums[8] = {0};
	State s = {graph_of(net),  space_of(net, false), wholes,         wholes + n,
	           wholes + 2 * n, wholes + 3 * n,       wholes + 4 * n, reals,
	           reals + n,      reals + 2 * n,        reals + 3 * n,  reals + 4 * n,
	           reals + 5 * n,  reals + 6 * n};

	graph_set_lengths(&s.graph, net, &s.space);
	for (Node root = 0; root < s.graph.count; root++)
		score_root(&s, root, sums);
	printf("%.0f", sums[0] / 2);
	for (int m = 1; m < 8; m++)
		printf("\t%.15g", sums[m] / sums[m == 7 ? 6 : 0]);
	putchar('\n');
	graph_free(&s.graph);
	space_free(&s.space);
	free(wholes);
	free(reals);
}

int
main(int argc, char **argv)
{
	Stream stream = stream_open(cli_parse(argc, argv, &program));

	puts("pairs\tgc_geo\tgc_gsp\tgre_geo\tgre_gsp\tgre_hops\tsuccess\tstretch");
	for (Network net; stream_read(&stream, &net); network_free(&net))
		score(&net);
	return 0;
}
