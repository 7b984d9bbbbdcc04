/* router - the rule of greedy.h, made quick for many single packets.
 * A hop costs a look at every neighbour.  So hubs keep theirs sorted, to look only at those near
 * the destination's angle, and the busiest nodes remember their choices in a bounded table. */
#include "paths/router.h"

#include <stdatomic.h>

#include "core/sort.h"

enum { KNOWN_HOPS = 1 << 22, HUB_DEGREE = 100 };

typedef struct {
	const Router *router;
	Arc first;
} Hub;

/* The nearest so far.  A later arc must beat it by more than rounding. */
typedef struct {
	Arc arc;
	double proxy;
} Nearest;

/* A member's `node` counts the hub's arcs, and its level is its radius. */
static unsigned
locate(const void *context, Member *member)
{
	const Hub *hub = context;
	const Point *point =
		&hub->router->space->points[hub->router->graph->to[hub->first + (Arc)member->node]];

	member->theta = point->y;
	member->r = point->x;
	return (unsigned)(point->x / 3);
}

static void
complete(const void *context, Member *member)
{
	(void)context;
	member->level = (float)(member->r * (1 - 1e-6));
}

static void
sort_hubs(Router *router, const uint32_t *order)
{
	const Graph *graph = router->graph;

	for (; router->sorted_count < (size_t)graph->count; router->sorted_count++) {
		Node v = (Node)order[router->sorted_count];

		if (degree(graph, v) < HUB_DEGREE)
			break;

		Bands bands = bands_of(degree(graph, v), locate, complete,
		                       &(Hub){router, graph->first[v]});

		for (size_t b = 0; b < bands.count; b++)
			bands.band[b].level = sinh(bands.band[b].level);
		router->sorted = grow(router->sorted, router->sorted_count, sizeof *router->sorted);
		router->sorted[router->sorted_count] = bands;
	}
}

Router
router_of(const Graph *graph, const Space *space)
{
	size_t n = (size_t)graph->count;
	uint32_t *order = allocate(n, sizeof *order);
	Router router = {graph, space, allocate(n, sizeof *router.rank),
	                 .known_count = MIN(n / 2, KNOWN_HOPS / MAX(n, 1))};

	router.known = allocate(router.known_count * n, sizeof *router.known);
	for (Node v = 0; v < graph->count; v++)
		order[v] = ~degree(graph, v);
	sort_by_rank(order, n, order);
	for (Node i = 0; i < graph->count; i++)
		router.rank[order[i]] = i;
	if (space_types[space->kind].axes == POLAR_AXES)
		sort_hubs(&router, order);
	free(order);
	return router;
}

/* Goes outward from the aim's angle, until even the band's least radius would be too far. */
static void
search_band(const Router *router, Arc first, const Band *band, const Point *aim, Nearest *best)
{
	const Space *space = router->space;
	size_t place = band_seek(band, aim->y, 0);

	for (int way = 0; way < 2; way++) {
		for (size_t i = 0; i < band->count; i++) {
			size_t at = way ? place + band->count - 1 - i : place + i;
			const Member *member =
				&band->members[at < band->count ? at : at - band->count];
			double angle = angle_between(aim->y, member->theta);

			if (space_least_proxy(space, aim, band->level, angle) >
			    best->proxy * (1 + 2 * PROXY_TIE))
				break;

			Arc arc = first + (Arc)member->node;
			double proxy =
				space_proxy(space, aim, &space->points[router->graph->to[arc]]);

			if (arc < best->arc ? proxy * (1 - PROXY_TIE) <= best->proxy
			                    : proxy < best->proxy * (1 - PROXY_TIE))
				*best = (Nearest){arc, proxy};
		}
	}
}

Arc
router_next(const Router *router, Node v, Node to, const Point *aim)
{
	const Graph *graph = router->graph;

	if ((size_t)router->rank[v] >= router->sorted_count)
		return greedy_hop(graph, router->space, v, to, aim);
	if (graph_has_link(graph, to, v))
		return graph_seek(graph, v, to);

	const Bands *bands = &router->sorted[router->rank[v]];
	Nearest best = {graph->first[v], INFINITY};

	for (size_t b = 0; b < bands->count; b++)
		search_band(router, graph->first[v], &bands->band[b], aim, &best);
	return best.arc;
}

static Arc
remembered_hop(const void *context, Node v, Node to)
{
	const Router *router = context;

	if ((size_t)router->rank[v] >= router->known_count)
		return router_next(router, v, to, &router->space->points[to]);

	/* Threads that race here store the same value. */
	_Atomic(Arc) *known =
		&router->known[(size_t)to * router->known_count + (size_t)router->rank[v]];
	Arc arc = atomic_load_explicit(known, memory_order_relaxed);

	if (!arc) {
		arc = router_next(router, v, to, &router->space->points[to]) + 1;
		atomic_store_explicit(known, arc, memory_order_relaxed);
	}
	return arc - 1;
}

Route
router_walk(const Router *router, Node from, Node to, Trail *trail)
{
	return greedy_walk(router->graph, remembered_hop, router, from, to, trail);
}

void
router_free(Router *router)
{
	for (size_t i = 0; i < router->sorted_count; i++)
		bands_free(&router->sorted[i]);
	free(router->sorted);
	free(router->rank);
	free(router->known);
}
