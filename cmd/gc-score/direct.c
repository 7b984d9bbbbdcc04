/* direct - score a network that has no pair table, by searching from every node.
 * Time is nodes times links; memory is linear.  Sums are kept root by root and added in a
 * fixed order, so the result does not depend on the threads. */
#include <zlib.h>

#include "core/job.h"

#include "scorer.h"
#include "tour.h"

typedef struct {
	Scorer scorer;
	Score *score;
	size_t first_batch; /* a shard takes every so-manyth batch of roots, from this one on */
	Sums *by_root;      /* in the order of the tour */
	Sums **by_source;   /* with --per-node, for each worker */
} Direct;

static void
score_batch(void *context, size_t item, int worker)
{
	const Direct *d = context;
	const Settings *settings = d->scorer.settings;
	size_t n = d->score->net->nodes.count,
	       first = (d->first_batch + item * settings->shards) * LANES,
	       count = MIN(LANES, n - first);
	const Node *roots = d->scorer.renumbered.tour + first;
	Values values = scorer_search(&d->scorer, roots, count, worker);
	Tally *tally = BEST(tally);
	Sums by_lane[LANES];

	scorer_tally(&d->scorer, &values, roots, count, &d->by_root[first]);
	if (settings->per_node && !d->by_source[worker])
		d->by_source[worker] = allocate(n, sizeof(Sums));
	for (size_t v = 0; settings->per_node && v < n; v++) {
		tally(&values, v, v + 1, by_lane);
		d->by_source[worker][v] = (Sums){0};
		for (size_t lane = 0; lane < LANES; lane++)
			add_sums(&d->by_source[worker][v], &by_lane[lane]);
	}
}

static void
add_sources(void *context, size_t item, int worker)
{
	const Direct *d = context;

	(void)item;
	for (Node v = 0; v < d->scorer.renumbered.graph.count; v++)
		add_sums(&d->score->by_node[d->scorer.renumbered.node[v]],
		         &d->by_source[worker][v]);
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
	size_t n = score->net->nodes.count, batches = blocks(n, LANES);
	/* Networks start at different shards, so that many small ones spread evenly too. */
	size_t first = (settings->shard + (size_t)score->net->place - 1) % settings->shards;
	Direct d = {.score = score,
	            .first_batch = first,
	            .by_root = allocate(n, sizeof(Sums)),
	            .by_source = allocate((size_t)thread_count, sizeof(Sums *))};
	const Renumbered *renumbered = &d.scorer.renumbered;

	scorer_open(&d.scorer, score, settings);
	graph_free(&d.scorer.graph); /* the renumbered copy has all that searches need */
	if (d.scorer.wanted & FIND_PTSP)
		group_roots(&d.scorer.renumbered);
	/* For congruence alone, one way round will do. */
	if (!(d.scorer.quantities & ROUTED) && !settings->per_node) {
		d.scorer.turn = allocate(n, sizeof(Node));
		for (size_t i = 0; i < n; i++)
			d.scorer.turn[renumbered->tour[i]] = (Node)i;
	}
	job_run(&(Job){.count = blocks(batches - MIN(first, batches), settings->shards),
	               .work = score_batch,
	               .finish = settings->per_node ? add_sources : NULL,
	               .context = &d,
	               .task = "scoring",
	               .worker_bytes = multi_search_bytes(renumbered, d.scorer.wanted)});
	score->total = sum_of(d.by_root, n);
	for (int m = 0; d.scorer.turn && m < UNREACHABLE; m++)
		score->total.of[m] *= 2;
	for (size_t i = 0; settings->per_node && i < n; i++) {
		d.by_root[i].of[UNREACHABLE] *= 2; /* to it, and from it */
		add_sums(&score->by_node[renumbered->node[renumbered->tour[i]]], &d.by_root[i]);
	}
	if (settings->sharded)
		score->deal =
			(uint32_t)crc32_z(0, (const void *)renumbered->tour, n * sizeof(Node));
	for (int i = 0; i < thread_count; i++)
		free(d.by_source[i]);
	free(d.by_source);
	free(d.by_root);
	scorer_close(&d.scorer);
}
