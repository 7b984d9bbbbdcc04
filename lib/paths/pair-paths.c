/* pair-paths - answer a batch of pairs, whatever their order.
 * Rows are gathered by one of their ends, the root, and one search from it answers them all.  That
 * search also gives the routes that lead to the root; pair-routes.c finds the others. */
#include "paths/pair-paths.h"

#include "core/job.h"
#include "core/sort.h"

typedef struct {
	const Pairs *pairs;
	PairPaths *found;
	unsigned searched_for;
	uint64_t *rows; /* sort keys of root and row */
	Node *roots;
	size_t *start, root_count; /* each root's first place in `rows` */
} Gathered;

/* A row's root is its src, unless its dst is in far more of the batch's rows. */
uint64_t *
rows_with_roots(const Pairs *pairs)
{
	uint64_t *rows = allocate_aligned(pairs->count, sizeof *rows);
	uint32_t *uses = allocate((size_t)pairs->graph.count, sizeof *uses);

	for (size_t i = 0; i < pairs->count; i++) {
		uses[pairs->ends[i].src]++;
		uses[pairs->ends[i].dst]++;
	}
	for (size_t i = 0; i < pairs->count; i++) {
		Link pair = pairs->ends[i];
		Node root = uses[pair.dst] / 2 > uses[pair.src] ? pair.dst : pair.src;

		rows[i] = key_pair((uint32_t)root, (uint32_t)i);
	}
	free(uses);
	return rows;
}

static void
gather_rows(Gathered *g)
{
	const Pairs *pairs = g->pairs;
	size_t most_roots = MIN(pairs->count, (size_t)pairs->graph.count);

	g->rows = rows_with_roots(pairs);
	g->roots = allocate(most_roots, sizeof *g->roots);
	g->start = allocate(most_roots + 1, sizeof *g->start);
	g->root_count = group_by_node(g->rows, pairs->count, g->roots, g->start);
}

/* The route that a search does not give is left with NaN hops. */
static void
answer_row(const Gathered *g, const MultiSearch *s, size_t lane, Node root, size_t row)
{
	Link pair = g->pairs->ends[row];
	Node v = s->renumbered->place[pair.src == root ? pair.dst : pair.src];

	if (s->wanted & FIND_PTSP)
		g->found->shortest[row] =
			(Shortest){multi_search_tsp(s, v, lane), s->ptsp[v].lane[lane],
		                   s->wanted & FIND_GSP ? s->gsp[v].lane[lane] : NAN,
		                   multi_search_count(s, v, lane)};
	if (s->wanted & FIND_ROUTES) {
		Route to_root = {s->hops[v].lane[lane], s->pgrp[v].lane[lane]}, unknown = {NAN};

		g->found->routes[row] = pair.src == root ? (BothWays){unknown, to_root}
		                                         : (BothWays){to_root, unknown};
	}
}

static void
search_from_roots(void *context, size_t item, int worker)
{
	const Gathered *g = context;
	PairPaths *found = g->found;
	size_t first = item * LANES, count = MIN(LANES, g->root_count - first);
	Node roots[LANES] = {0};

	for (size_t lane = 0; lane < count; lane++)
		roots[lane] = found->renumbered.place[g->roots[first + lane]];
	multi_search_run(&found->searches[worker], &found->renumbered, g->searched_for, roots,
	                 count);
	for (size_t lane = 0; lane < count; lane++)
		for (size_t i = g->start[first + lane]; i < g->start[first + lane + 1]; i++)
			answer_row(g, found->searches[worker], lane, g->roots[first + lane],
			           (uint32_t)g->rows[i]);
}

static void
run_searches(Gathered *g)
{
	PairPaths *found = g->found;

	if (!found->renumbered.place)
		found->renumbered = renumbered_of(&g->pairs->graph, &g->pairs->space);
	if (!found->searches)
		found->searches = allocate((size_t)thread_count, sizeof(MultiSearch *));
	job_run(&(Job){.count = blocks(g->root_count, LANES),
	               .work = search_from_roots,
	               .context = g,
	               .task = "paths",
	               .worker_bytes = multi_search_bytes(&found->renumbered, g->searched_for)});
}

static void
free_pair_paths(void *work)
{
	PairPaths *found = work;

	for (int i = 0; found->searches && i < thread_count; i++)
		multi_search_free(found->searches[i]);
	free(found->searches);
	renumbered_free(&found->renumbered);
	pair_router_free(found->router);
	free(found->shortest);
	free(found->routes);
	free(found->own);
	free(found);
}

static void
start_pair_paths(Pairs *pairs, unsigned wanted)
{
	PairPaths *found = pairs->work = allocate(1, sizeof *found);

	pairs->free_work = free_pair_paths;
	if (wanted & FIND_PTSP)
		found->shortest = allocate_aligned(pairs->room, sizeof *found->shortest);
	if (wanted & FIND_ROUTES) {
		found->routes = allocate_aligned(pairs->room, sizeof *found->routes);
		found->router = pair_router_of(pairs, &found->renumbered);
	}
}

const PairPaths *
find_pair_paths(Pairs *pairs, unsigned wanted)
{
	if (!pairs->work)
		start_pair_paths(pairs, wanted);

	Gathered g = {pairs, pairs->work, wanted & FIND_PTSP ? wanted | FIND_TSP : wanted};

	gather_rows(&g);
	/* For scattered pairs, the routes to the roots are too few to pay for their search. */
	if (pairs->count <= 2 * blocks(g.root_count, LANES) * pairs->net->nodes.count)
		g.searched_for &= ~(unsigned)FIND_ROUTES;
	if (g.searched_for)
		run_searches(&g);
	for (size_t i = 0; wanted & ~g.searched_for & FIND_ROUTES && i < pairs->count; i++)
		g.found->routes[i] = (BothWays){{NAN}, {NAN}};
	if (wanted & FIND_ROUTES)
		pair_router_finish(g.found->router, g.found->routes);
	free(g.rows);
	free(g.roots);
	free(g.start);
	return g.found;
}
