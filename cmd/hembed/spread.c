/* spread - give each linked node the same room, but leave holes where few links pass.
 *
 * A cut is a place between two nodes in a component's order.  Its strength is the sum of 1 / length
 * over the links that pass it, and widening it by w costs about w times that in log-likelihood.  So
 * the links allow a hole of about 1 / strength.  A cold, sparse network has many such holes, where
 * its other components lie or lay.  If they were closed, packets would be lured to their far side.
 * Lengths are counted in nodes. */
#include "spread.h"

/* These two are set so that routes succeed as often as on the true maps of rhg-gen. */
#define HOLE_SHARE 0.75 /* of what the links allow */
#define WIDEST_HOLE 0.6 /* of the largest component's length, as where no link passes */
#define UNIT_STRENGTH 0x1p32

/* A component, and the strength of the cut before each of its nodes. */
typedef struct {
	const uint32_t *nodes;
	size_t count;
	uint64_t *strength; /* whole numbers, so that sums cancel exactly */
} Ring;

typedef struct {
	const Map *map;
	const uint32_t *end; /* of the members */
	uint32_t *rank;      /* of each node in its component */
	double *at, length;  /* where each node is on a line, and how much of that is taken */
} Line;

size_t
component_size(const Subject *subject, const uint32_t *first, const uint32_t *end)
{
	size_t n = 0;

	while (first + n < end && subject->component[first[n]] == subject->component[*first])
		n++;
	return n;
}

/* A link goes the short way round. */
static Ring
ring_at(const Line *line, const uint32_t *first)
{
	const Graph *graph = line->map->graph;
	size_t n = component_size(line->map->subject, first, line->end);
	uint64_t *change = allocate(n + 1, sizeof *change); /* from each cut to the next */

	for (size_t i = 0; i < n; i++)
		line->rank[first[i]] = (uint32_t)i;
	for (size_t i = 0; i < n; i++) {
		for (Arc a = graph->first[first[i]]; a < graph->first[first[i] + 1]; a++) {
			size_t j = line->rank[graph->to[a]], ahead = j + (j < i ? n : 0) - i;
			uint64_t weight = 2 * ahead <= n ? (uint64_t)UNIT_STRENGTH / ahead : 0;

			change[0] += j < i ? weight : 0;
			change[i + 1] += weight;
			change[j + 1] -= weight;
		}
	}
	for (size_t i = 1; i < n; i++)
		change[i] += change[i - 1];
	return (Ring){first, n, change};
}

/* A cut that no link passes is wider than any other. */
static double
width_of_cut(const Ring *ring, size_t i)
{
	return ring->strength[i] ? UNIT_STRENGTH / (double)ring->strength[i]
	                         : 10.0 * (double)ring->count;
}

/* Opens a small component at its weakest cut, and lays it on the line. */
static void
lay_stray(Line *line, const uint32_t *first)
{
	Ring ring = ring_at(line, first);
	size_t weakest = 0;

	for (size_t i = 0; i < ring.count; i++)
		weakest = ring.strength[i] < ring.strength[weakest] ? i : weakest;
	for (size_t i = 0; i < ring.count; i++)
		line->at[first[(weakest + i) % ring.count]] = line->length++;
	free(ring.strength);
}

/* Moves on to the next component that has links and is not the largest.  Returns its size, or 0. */
static size_t
find_stray(const Line *line, const uint32_t **first)
{
	const Subject *subject = line->map->subject;
	const uint32_t *at = *first;

	while (at < line->end &&
	       (!degree(subject->graph, (Node)*at) || subject->component[*at] == subject->largest))
		at++;
	*first = at;
	return component_size(subject, at, line->end);
}

/* The other components are dealt to the largest one's cuts, by the squares of their widths. */
static void
lay_components(Line *line, const uint32_t *members, Random *random)
{
	const Subject *subject = line->map->subject;
	const uint32_t *first = members, *next = members;

	while (subject->component[*first] != subject->largest)
		first++;

	Ring ring = ring_at(line, first);
	size_t size = find_stray(line, &next);
	double strays = (double)subject->linked - (double)ring.count, laid = 0, all = 0, passed = 0;

	for (size_t i = 0; i < ring.count; i++)
		all += pow(width_of_cut(&ring, i), 2);
	for (size_t i = 0; i < ring.count; i++) {
		double width = width_of_cut(&ring, i),
		       hole = MIN(HOLE_SHARE * (width - 1), WIDEST_HOLE * (double)ring.count),
		       far_side = line->length + hole * (random ? 2 * random_unit(random) : 1);

		passed += pow(width, 2);
		while (size && (laid + (double)size / 2) * all <= strays * passed) {
			lay_stray(line, next);
			laid += (double)size;
			next += size;
			size = find_stray(line, &next);
		}
		line->length = MAX(line->length, far_side);
		line->at[ring.nodes[i]] = line->length++;
	}
	free(ring.strength);
}

/* Nodes without links take no room from the rest. */
void
spread_nodes(Map *map, const uint32_t *members, Random *random)
{
	size_t n = (size_t)map->graph->count;
	Line line = {map, members + n, allocate(n, sizeof *line.rank),
	             allocate(n, sizeof *line.at)};
	double linked = map->subject->linked, lone = 0;

	if (linked > 0) {
		lay_components(&line, members, random);
		map->arc = linked / line.length;
	}
	for (Node v = 0; v < map->graph->count; v++) {
		double share = degree(map->graph, v) ? (line.at[v] + 0.5) / line.length
		                                     : lone++ / ((double)n - linked);

		map->places[v].angle = (Turn)(share * FULL_TURN);
	}
	free(line.rank);
	free(line.at);
}
