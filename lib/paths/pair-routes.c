/* pair-routes - find a batch's missing routes, by walking or by searching, whichever is cheaper.
 *
 * A walk costs its hops.  A search from a destination costs as much as the network has nodes, but
 * gives the route from every one of them, however long.  Where the table goes through its sources
 * in order, the routes from the sources to come are kept, so that one round of searches serves
 * many batches.  The choice rests on counts and not on clocks, so every run makes the same one. */
#include "paths/pair-routes.h"

#include "core/job.h"
#include "core/sort.h"

enum { KEPT_ROUTES = 1 << 21, TRIAL_WALKS = 32 };
enum { HOP_COST = 3 }; /* in nodes of a search */

/* A leg is one direction of a row: twice the row, plus 1 for the way back. */
struct PairRouter {
	const Pairs *pairs;
	Renumbered *renumbered;
	Router router;
	MultiSearch **searches; /* one a worker */
	/* Routes from `kept_count` sources, starting at `kept_first`, to the nodes that are
	 * marked. */
	Route *kept;
	bool *kept_to;
	size_t kept_first, kept_count;
	/* The batch. */
	BothWays *routes;
	uint64_t *legs; /* those still missing, as sort keys of destination and leg */
	size_t leg_count;
	Node *targets;               /* their distinct destinations */
	size_t *start, target_count; /* each one's first place in `legs` */
};

static Link
ends_of(const PairRouter *r, uint32_t leg)
{
	Link pair = r->pairs->ends[leg / 2];

	return leg % 2 ? (Link){pair.dst, pair.src} : pair;
}

static Route *
route_of(const PairRouter *r, uint32_t leg)
{
	return leg % 2 ? &r->routes[leg / 2].back : &r->routes[leg / 2].there;
}

/* Answers a leg from the kept routes, or else lists it as missing. */
static inline void
look_up(PairRouter *r, uint32_t leg)
{
	if (!isnan(route_of(r, leg)->hops))
		return;

	Link ends = ends_of(r, leg);
	size_t source = (size_t)ends.src - r->kept_first;

	if (source < r->kept_count && r->kept_to[ends.dst])
		*route_of(r, leg) = r->kept[source * r->pairs->net->nodes.count + (size_t)ends.dst];
	else
		r->legs[r->leg_count++] = key_pair((uint32_t)ends.dst, leg);
}

/* How many sources, from the batch's first, are worth keeping; 0 unless they come in order. */
static size_t
sources_ahead(const Pairs *pairs)
{
	size_t n = pairs->net->nodes.count;

	for (size_t i = 1; i < pairs->count; i++)
		if (pairs->ends[i].src < pairs->ends[i - 1].src)
			return 0;
	return pairs->count > pairs->room / 2 ? MIN(KEPT_ROUTES / n, n - (size_t)pairs->ends[0].src)
	                                      : 0;
}

/* Leaves the router's table of hops untouched, and so costs no memory. */
static Arc
trial_hop(const void *context, Node v, Node to)
{
	const Router *router = context;

	return router_next(router, v, to, &router->space->points[to]);
}

static double
mean_hops(const PairRouter *r)
{
	Trail trail = {allocate_aligned(r->pairs->net->nodes.count + 1, sizeof(Node))};
	size_t trials = MIN(TRIAL_WALKS, blocks(r->leg_count, TRIAL_WALKS));
	double sum = 0;

	for (size_t i = 0; i < trials; i++) {
		Link ends =
			ends_of(r, (uint32_t)r->legs[(2 * i + 1) * r->leg_count / (2 * trials)]);

		greedy_walk(r->router.graph, trial_hop, &r->router, ends.src, ends.dst, &trail);
		sum += trail.count;
	}
	free(trail.node);
	return sum / (double)trials;
}

static bool
searching_pays(const PairRouter *r, size_t ahead)
{
	size_t n = r->pairs->net->nodes.count, targets = 0;
	bool *seen = allocate(n, sizeof *seen);

	for (size_t i = 0; i < r->leg_count; i++) {
		targets += !seen[r->legs[i] >> 32];
		seen[r->legs[i] >> 32] = true;
	}
	free(seen);

	/* The sources ahead are taken to have as many legs each as the batch's. */
	size_t sources =
		(size_t)(r->pairs->ends[r->pairs->count - 1].src - r->pairs->ends[0].src) + 1;
	double batches = ahead ? MAX((double)ahead / (double)sources, 1) : 1;

	return HOP_COST * mean_hops(r) * (double)r->leg_count * batches >
	       (double)(blocks(targets, LANES) * LANES * n);
}

static void
walk_slice(void *context, size_t slice, int worker)
{
	const PairRouter *r = context;

	(void)worker;
	for (size_t i = slice * SLICE_ROWS; i < MIN((slice + 1) * SLICE_ROWS, r->leg_count); i++) {
		Link ends = ends_of(r, (uint32_t)r->legs[i]);

		*route_of(r, (uint32_t)r->legs[i]) =
			router_walk(&r->router, ends.src, ends.dst, NULL);
	}
}

static inline Route
route_from(const MultiSearch *s, size_t source, size_t lane)
{
	Node v = s->renumbered->place[source];

	return (Route){s->hops[v].lane[lane], s->pgrp[v].lane[lane]};
}

static void
search_from_targets(void *context, size_t item, int worker)
{
	const PairRouter *r = context;
	size_t first = item * LANES, count = MIN(LANES, r->target_count - first);
	size_t n = r->pairs->net->nodes.count;
	const Node *targets = r->targets + first;
	Node roots[LANES] = {0};

	for (size_t lane = 0; lane < count; lane++)
		roots[lane] = r->renumbered->place[targets[lane]];
	multi_search_run(&r->searches[worker], r->renumbered, FIND_ROUTES, roots, count);

	const MultiSearch *s = r->searches[worker];

	for (size_t lane = 0; lane < count; lane++) {
		for (size_t i = r->start[first + lane]; i < r->start[first + lane + 1]; i++) {
			uint32_t leg = (uint32_t)r->legs[i];

			*route_of(r, leg) = route_from(s, (size_t)ends_of(r, leg).src, lane);
		}
		r->kept_to[targets[lane]] = true;
	}
	for (size_t i = 0; i < r->kept_count; i++)
		for (size_t lane = 0; lane < count; lane++)
			r->kept[i * n + (size_t)targets[lane]] =
				route_from(s, r->kept_first + i, lane);
}

static void
search_legs(PairRouter *r, size_t ahead)
{
	size_t n = r->pairs->net->nodes.count;

	if (!r->renumbered->place)
		*r->renumbered = renumbered_of(&r->pairs->graph, &r->pairs->space);
	if (ahead && !r->kept)
		r->kept = allocate_aligned(MIN(n * n, KEPT_ROUTES), sizeof *r->kept);
	r->kept_first = (size_t)r->pairs->ends[0].src;
	r->kept_count = ahead;
	memset(r->kept_to, 0, n * sizeof *r->kept_to);
	r->targets = allocate(n, sizeof *r->targets);
	r->start = allocate(n + 1, sizeof *r->start);
	r->target_count = group_by_node(r->legs, r->leg_count, r->targets, r->start);
	job_run(&(Job){.count = blocks(r->target_count, LANES),
	               .work = search_from_targets,
	               .context = r,
	               .task = "routes",
	               .worker_bytes = multi_search_bytes(r->renumbered, FIND_ROUTES)});
	free(r->targets);
	free(r->start);
}

size_t
group_by_node(uint64_t *keys, size_t count, Node *nodes, size_t *start)
{
	size_t groups = 0;

	sort_keys(keys, count);
	for (size_t i = 0; i < count; i++) {
		if (i == 0 || keys[i] >> 32 != keys[i - 1] >> 32) {
			nodes[groups] = (Node)(keys[i] >> 32);
			start[groups++] = i;
		}
	}
	start[groups] = count;
	return groups;
}

PairRouter *
pair_router_of(const Pairs *pairs, Renumbered *renumbered)
{
	PairRouter *r = allocate(1, sizeof *r);

	*r = (PairRouter){pairs,
	                  renumbered,
	                  router_of(&pairs->graph, &pairs->space),
	                  .searches = allocate((size_t)thread_count, sizeof(MultiSearch *)),
	                  .kept_to = allocate(pairs->net->nodes.count, sizeof *r->kept_to),
	                  .legs = allocate_aligned(2 * pairs->room, sizeof *r->legs)};
	return r;
}

void
pair_router_finish(PairRouter *r, BothWays *routes)
{
	r->routes = routes;
	r->leg_count = 0;
	/* One direction at a time, so that walks in a row share an end. */
	for (uint32_t back = 0; back < 2; back++)
		for (uint32_t row = 0; row < r->pairs->count; row++)
			look_up(r, 2 * row + back);
	if (!r->leg_count)
		return;

	size_t ahead = sources_ahead(r->pairs);

	if (searching_pays(r, ahead))
		search_legs(r, ahead);
	else
		job_run(&(Job){.count = blocks(r->leg_count, SLICE_ROWS),
		               .work = walk_slice,
		               .context = r,
		               .task = "routes"});
}

void
pair_router_free(PairRouter *r)
{
	if (!r)
		return;
	for (int i = 0; i < thread_count; i++)
		multi_search_free(r->searches[i]);
	free(r->searches);
	router_free(&r->router);
	free(r->kept);
	free(r->kept_to);
	free(r->legs);
	free(r);
}
