/* pairs-compute - work out the columns of a batch of pairs, whatever their order.
 * Rows are gathered by one of their ends, the root, and swept from it.  A sweep also gives the
 * routes that lead to its roots; the other routes are walked. */
#include "job.h"
#include "pairs.h"
#include "sort.h"

typedef struct {
	Pairs *pairs;
	unsigned wanted;
	uint64_t *rows; /* keys of root and row */
	Node *roots;
	size_t *start, root_count;
	bool *swept_back; /* if routes are swept: was a row's the one from j to i? */
} Groups;

static void
store(const Pairs *pairs, int column, size_t row, double value)
{
	if (pairs->computed >> column & 1)
		pairs->value[column][row] = value;
}

static void
measure_slice(void *context, size_t slice, int worker)
{
	const Groups *groups = context;
	const Pairs *pairs = groups->pairs;
	size_t start = slice * SLICE_ROWS, end = MIN(start + SLICE_ROWS, pairs->count);

	(void)worker;
	for (size_t i = start; pairs->computed & GEO_COLUMNS && i < end; i++)
		pairs->value[GEO][i] =
			space_distance(&pairs->space, pairs->ends[i].src, pairs->ends[i].dst);
	for (int back = 0; back < 2 && pairs->computed & ROUTE_COLUMNS; back++) {
		for (size_t i = start; i < end; i++) {
			Link pair = pairs->ends[i];
			Route route = {0};

			if (groups->swept_back && groups->swept_back[i] == back)
				continue;
			router_walk(&pairs->router, back ? pair.dst : pair.src,
			            back ? pair.src : pair.dst, &route);
			store(pairs, back ? HOPS_JI : HOPS_IJ, i, route.hops);
			store(pairs, back ? PGRP_JI : PGRP_IJ, i, route.length);
		}
	}
}

static void
take_results(const Groups *groups, const Sweep *s, size_t lane, uint64_t key)
{
	const Pairs *pairs = groups->pairs;
	const Row *result[] = {[TSP] = s->tsp, [PTSP] = s->ptsp, [GSP] = s->gsp};
	int scale;
	uint32_t row = (uint32_t)key;
	bool back = pairs->ends[row].src == (Node)(key >> 32);
	Node v = pairs->atlas.place[back ? pairs->ends[row].dst : pairs->ends[row].src];

	for (int c = TSP; c <= GSP; c++)
		if (pairs->computed >> c & 1 && c != PATHS)
			pairs->value[c][row] = result[c][v].lane[lane];
	if (pairs->computed >> PATHS & 1) {
		pairs->value[PATHS][row] = sweep_count(s, v, lane, &scale);
		pairs->value[PATHS_SCALE][row] = scale;
	}
	if (groups->swept_back) {
		groups->swept_back[row] = back;
		store(pairs, back ? HOPS_JI : HOPS_IJ, row, s->hops[v].lane[lane]);
		store(pairs, back ? PGRP_JI : PGRP_IJ, row, s->pgrp[v].lane[lane]);
	}
}

static void
sweep_group(void *context, size_t group, int worker)
{
	const Groups *groups = context;
	Pairs *pairs = groups->pairs;
	size_t first = group * LANES, count = MIN(LANES, groups->root_count - first);

	sweep_run(&pairs->sweeps[worker], &pairs->atlas, groups->wanted, groups->roots + first,
	          count);
	for (size_t lane = 0; lane < count; lane++)
		for (size_t i = groups->start[first + lane]; i < groups->start[first + lane + 1];
		     i++)
			take_results(groups, pairs->sweeps[worker], lane, groups->rows[i]);
}

/* A row's root is its src, unless its dst is in far more of the batch's rows. */
static void
group_rows(Groups *groups)
{
	const Pairs *pairs = groups->pairs;
	size_t most_roots = MIN(pairs->count, (size_t)pairs->graph.count);
	uint32_t *uses = allocate((size_t)pairs->graph.count, sizeof *uses);

	groups->rows = allocate_aligned(pairs->count, sizeof *groups->rows);
	groups->roots = allocate(most_roots, sizeof *groups->roots);
	groups->start = allocate(most_roots + 1, sizeof *groups->start);
	for (size_t i = 0; i < pairs->count; i++) {
		uses[pairs->ends[i].src]++;
		uses[pairs->ends[i].dst]++;
	}
	for (size_t i = 0; i < pairs->count; i++) {
		Link pair = pairs->ends[i];
		Node root = uses[pair.dst] / 2 > uses[pair.src] ? pair.dst : pair.src;

		groups->rows[i] = key_pair((uint32_t)root, (uint32_t)i);
	}
	free(uses);
	sort_keys(groups->rows, pairs->count);
	for (size_t i = 0; i < pairs->count; i++) {
		if (i == 0 || groups->rows[i] >> 32 != groups->rows[i - 1] >> 32) {
			groups->roots[groups->root_count] = (Node)(groups->rows[i] >> 32);
			groups->start[groups->root_count++] = i;
		}
	}
	groups->start[groups->root_count] = pairs->count;
}

static void
sweep_rows(Groups *groups)
{
	Pairs *pairs = groups->pairs;

	if (!pairs->sweeps) {
		pairs->atlas = atlas_of(&pairs->graph, &pairs->space);
		pairs->sweeps = allocate((size_t)thread_count, sizeof(Sweep *));
	}
	for (size_t i = 0; i < groups->root_count; i++)
		groups->roots[i] = pairs->atlas.place[groups->roots[i]];
	if (groups->wanted & SWEEP_ROUTES)
		groups->swept_back = allocate(pairs->count, sizeof *groups->swept_back);
	job_run(&(Job){.count = blocks(groups->root_count, LANES),
	               .work = sweep_group,
	               .context = groups,
	               .task = "paths",
	               .worker_bytes = sweep_bytes(&pairs->atlas, groups->wanted)});
}

void
pairs_compute(Pairs *pairs)
{
	unsigned computed = pairs->computed;
	Groups groups = {.pairs = pairs};

	if (computed & (PATH_COLUMNS | ROUTE_COLUMNS))
		group_rows(&groups);
	if (computed & PATH_COLUMNS)
		groups.wanted = SWEEP_PTSP | SWEEP_TSP | (computed >> GSP & 1 ? SWEEP_GSP : 0);
	/* Scattered pairs are quicker walked, and routes would spoil the counts of paths. */
	if (computed & ROUTE_COLUMNS && !(computed >> PATHS & 1) &&
	    pairs->count > blocks(groups.root_count, LANES) * pairs->net->nodes.count * 2)
		groups.wanted |= SWEEP_ROUTES;
	if (groups.wanted)
		sweep_rows(&groups);
	if (computed & (GEO_COLUMNS | ROUTE_COLUMNS))
		job_run(&(Job){.count = blocks(pairs->count, SLICE_ROWS),
		               .work = measure_slice,
		               .context = &groups,
		               .task = "routes"});
	free(groups.rows);
	free(groups.roots);
	free(groups.start);
	free(groups.swept_back);
}
