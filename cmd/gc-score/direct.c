/* direct - score a network that has no pair table, by searching from every node.
 * Time is nodes times links, part by part; memory is linear.  Sums are kept root by root and added
 * in a fixed order, so the result does not depend on the threads. */
#include <stdatomic.h>
#include <zlib.h>

#include "core/job.h"

#include "parts.h"
#include "scorer.h"
#include "tour.h"

enum { LARGE_PART = 1000 }; /* is shared among the threads; smaller ones are scored side by side */
enum { NODE_BATCHES = 8 };  /* with --per-node, so many share a pass that adds to the nodes' sums */

typedef struct {
	Score *score;
	const Settings *settings;
	Space space;
	Graph graph;
	Parts parts;
	Sums *by_root; /* part by part, in the order of their tours */
	_Atomic uint32_t deal;
} Whole;

typedef struct {
	Scorer scorer;
	const uint32_t *members;
	size_t first_batch; /* a shard takes every so-manyth batch of roots, from this one on */
	Sums *by_root;
	Sums *by_node, **by_source; /* with --per-node: of the whole network, and for each worker */
} Part;

static void
score_batch(const Part *part, size_t batch, Sums *by_source, int worker)
{
	size_t first = batch * LANES,
	       count = MIN(LANES, (size_t)part->scorer.renumbered.graph.count - first);
	const Node *roots = part->scorer.renumbered.tour + first;
	Values values = scorer_search(&part->scorer, roots, count, worker);

	values.by_row = by_source;
	scorer_tally(&part->scorer, &values, roots, count, &part->by_root[first]);
}

static void
score_dealt_batch(void *context, size_t item, int worker)
{
	const Part *part = context;

	score_batch(part, part->first_batch + item * part->scorer.settings->shards, NULL, worker);
}

static void
score_sources(void *context, size_t item, int worker)
{
	const Part *part = context;
	size_t n = (size_t)part->scorer.renumbered.graph.count;

	part->by_source[worker] = allocate(n, sizeof(Sums));
	for (size_t batch = item * NODE_BATCHES;
	     batch < MIN((item + 1) * NODE_BATCHES, blocks(n, LANES)); batch++)
		score_batch(part, batch, part->by_source[worker], worker);
}

static Sums *
sums_of_node(const Part *part, Node v)
{
	return &part->by_node[part->members[part->scorer.renumbered.node[v]]];
}

static void
add_sources(void *context, size_t item, int worker)
{
	const Part *part = context;

	(void)item;
	for (Node v = 0; v < part->scorer.renumbered.graph.count; v++)
		add_sums(sums_of_node(part, v), &part->by_source[worker][v]);
	free(part->by_source[worker]);
}

/* A node's sums are over the pairs that it ends, as a root, and those that it starts. */
static void
score_nodes(Part *part, Job job)
{
	const Renumbered *renumbered = &part->scorer.renumbered;

	part->by_source = allocate((size_t)thread_count, sizeof(Sums *));
	job.count = blocks((size_t)renumbered->graph.count, (size_t)NODE_BATCHES * LANES);
	job.work = score_sources;
	job.finish = add_sources;
	job_run(&job);
	for (Node i = 0; i < renumbered->graph.count; i++) {
		Sums *sums = sums_of_node(part, renumbered->tour[i]);

		add_sums(sums, &part->by_root[i]);
		sums->of[UNREACHABLE] *= 2;
	}
	free(part->by_source);
}

/* For congruence alone, one way round will do. */
static bool
goes_one_way(const Score *score, const Settings *settings)
{
	return !(quantities_for(score->measures) & ROUTED) && !settings->per_node;
}

static void
score_part(Whole *w, size_t which)
{
	const Settings *settings = w->settings;
	size_t n = part_size(&w->parts, which), start = w->parts.first[which];
	/* Parts and networks start at different shards, so that many small ones spread evenly
	 * too. */
	Part part = {.members = w->parts.members + start,
	             .first_batch = (settings->shard + (size_t)w->score->net->place - 1 + which) %
	                            settings->shards,
	             .by_root = w->by_root + start,
	             .by_node = w->score->by_node};
	Renumbered *renumbered = &part.scorer.renumbered;
	Space space = w->space;
	Graph cut = {0}, *graph = &w->graph;

	if (is_cut(&w->parts)) {
		cut = part_graph(&w->parts, which, graph);
		graph = &cut;
		space.points = part_points(&w->parts, which, space.points);
	}
	scorer_open(&part.scorer, w->score, settings, graph, &space);
	graph_free(graph); /* the renumbered copy has all that searches need */
	if (part.scorer.wanted & FIND_PTSP)
		group_roots(renumbered);
	if (goes_one_way(w->score, settings)) {
		part.scorer.turn = allocate(n, sizeof(Node));
		for (size_t i = 0; i < n; i++)
			part.scorer.turn[renumbered->tour[i]] = (Node)i;
	}
	size_t batches = blocks(n, LANES);
	Job job = {.count = blocks(batches - MIN(part.first_batch, batches), settings->shards),
	           .work = score_dealt_batch,
	           .context = &part,
	           .task = "scoring",
	           .worker_bytes = multi_search_bytes(renumbered, part.scorer.wanted)};

	if (settings->per_node)
		score_nodes(&part, job);
	else
		job_run(&job);
	if (settings->sharded)
		w->deal +=
			(uint32_t)crc32_z(which, (const void *)renumbered->tour, n * sizeof(Node));
	scorer_close(&part.scorer);
	if (is_cut(&w->parts))
		free(space.points);
}

static void
score_if_small(void *context, size_t which, int worker)
{
	Whole *w = context;

	(void)worker;
	if (part_size(&w->parts, which) < LARGE_PART)
		score_part(w, which);
}

/* By halves, so that rounding does not pile up over millions of roots. */
static Sums
sum_of(const Sums *sums, size_t count)
{
	if (count <= 1)
		return count ? *sums : (Sums){0};

	Sums low = sum_of(sums, count / 2), high = sum_of(sums + count / 2, count - count / 2);

	add_sums(&low, &high);
	return low;
}

void
score_directly(Score *score, const Settings *settings)
{
	const Network *net = score->net;
	Whole w = {score, settings, space_of(net, false), graph_of(net),
	           .by_root = allocate(net->nodes.count, sizeof(Sums))};

	graph_set_lengths(&w.graph, net, &w.space);
	w.parts = parts_of(&w.graph);
	job_run(&(Job){.count = w.parts.count, .work = score_if_small, .context = &w});
	for (size_t which = 0; which < w.parts.count; which++)
		if (part_size(&w.parts, which) >= LARGE_PART)
			score_part(&w, which);
	score->total = sum_of(w.by_root, net->nodes.count);
	score->deal = w.deal;
	for (int m = 0; goes_one_way(score, settings) && m < UNREACHABLE; m++)
		score->total.of[m] *= 2;
	free(w.by_root);
	parts_free(&w.parts);
	graph_free(&w.graph);
	space_free(&w.space);
}
