/* closeness - how links rank among all pairs by distance.
 * Every pair is measured in a small network, and in a table, which lists them all anyway.
 * Otherwise time is near-linear in the nodes and links; see far-pairs.c. */
#include "core/job.h"

#include "far-pairs.h"
#include "stats.h"

enum { BLOCK = 64, MOST_EXACT_NODES = 20000 };

/* Where pairs are estimated, few are links: so these keep link_ap's standard error near 1e-5. */
enum { EXACT_PAIRS = 2000000, EXACT_PAIRS_A_LINK = 4 };

typedef struct {
	const Space *space;
	Node nodes;
	Tally tally;
} Count;

static void
count_block(void *context, size_t block, int worker)
{
	const Count c = *(const Count *)context;
	const Point *points = c.space->points;
	Node first = (Node)block * BLOCK;
	uint64_t *slots = tally_slots(&c.tally, worker);

	for (Node v = first + 1; v < c.nodes; v++) {
		for (Node u = first; u < MIN(first + BLOCK, v); u++) {
			size_t slot =
				tally_slot(&c.tally, space_proxy(c.space, &points[u], &points[v]));

			if (slot < c.tally.count)
				slots[slot]++;
		}
	}
}

uint64_t *
pairs_within(Space *space, const Network *net, const double *proxies, size_t count)
{
	Count c = {space, net->names.count, tally_start(proxies, count)};

	if (c.nodes > MOST_EXACT_NODES && space->kind != SPACE_TABLE)
		sample_pairs(&c.tally, space, c.nodes,
		             EXACT_PAIRS + EXACT_PAIRS_A_LINK * net->links.count);
	else
		job_run(&(Job){.count = blocks((size_t)c.nodes, BLOCK),
		               .work = count_block,
		               .context = &c,
		               .task = "ranking pairs"});
	return tally_finish(&c.tally);
}

/* The mean, over the links, of the share of links among the pairs that are no farther apart. */
double
link_average_precision(const Network *net)
{
	size_t count = net->links.count;
	Space space = space_of(net, false);

	if (space.kind == SPACE_NONE || !count) {
		space_free(&space);
		return NAN;
	}
	uint64_t *sorted = allocate(count, sizeof *sorted);
	double *proxies = allocate(count, sizeof *proxies), sum = 0;

	for (size_t i = 0; i < count; i++)
		sorted[i] = key_from_number(space_proxy(&space, &space.points[net->ends[i].src],
		                                        &space.points[net->ends[i].dst]));
	sort_keys(sorted, count);
	for (size_t i = 0; i < count; i++)
		proxies[i] = key_to_number(sorted[i]) * (1 + PROXY_TIE);

	uint64_t *pairs = pairs_within(&space, net, proxies, count);

	for (size_t i = 0, links = 0; i < count; i++) {
		while (links < count && key_to_number(sorted[links]) <= proxies[i])
			links++;
		sum += (double)links / (double)pairs[i];
	}
	free(sorted);
	free(proxies);
	free(pairs);
	space_free(&space);
	return sum / (double)count;
}
