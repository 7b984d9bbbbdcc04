/* closeness - how links rank among all pairs by distance.
 * Time is quadratic in the nodes, a few nanoseconds a pair; memory is linear in the links. */
#include "core/job.h"
#include "core/sort.h"

#include "stats.h"

enum { BLOCK = 64, MOST_BUCKETS = 1 << 18 };

/* A proxy's leading bits pick a bucket, which leaves few thresholds to search. */
typedef struct {
	const Space *space;
	Node nodes;
	const double *proxies;
	size_t count;
	uint64_t least;
	int shift;
	uint32_t *start;
	uint64_t **tallies; /* for each worker */
} Count;

static inline size_t
first_at_least(const Count *c, double proxy)
{
	size_t bucket = (MAX(key_from_number(proxy), c->least) - c->least) >> c->shift;
	size_t low = c->start[bucket], high = c->start[bucket + 1];

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (c->proxies[middle] < proxy)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static void
count_block(void *context, size_t block, int worker)
{
	const Count c = *(const Count *)context;
	const Point *points = c.space->points;
	Node first = (Node)block * BLOCK;
	double most = c.proxies[c.count - 1];

	if (!c.tallies[worker])
		c.tallies[worker] = allocate(c.count, sizeof(uint64_t));
	for (Node v = first + 1; v < c.nodes; v++) {
		for (Node u = first; u < MIN(first + BLOCK, v); u++) {
			double proxy = space_proxy(c.space, &points[u], &points[v]);

			if (proxy <= most)
				c.tallies[worker][first_at_least(&c, proxy)]++;
		}
	}
}

uint64_t *
pairs_within(const Space *space, Node nodes, const double *proxies, size_t count)
{
	/* Buckets span the upper part of the proxies, among which nearly all pairs lie. */
	Count c = {space, nodes, proxies, count, key_from_number(proxies[count / 16])};
	uint64_t span = key_from_number(proxies[count - 1]) - c.least,
		 *within = allocate(count, sizeof *within);

	while (span >> c.shift >= MIN(64 * count, MOST_BUCKETS))
		c.shift++;
	c.start = allocate((span >> c.shift) + 2, sizeof *c.start);
	for (size_t bucket = 1, i = 0; bucket <= (span >> c.shift) + 1; bucket++) {
		while (i < count && key_from_number(proxies[i]) < c.least + (bucket << c.shift))
			i++;
		c.start[bucket] = (uint32_t)i;
	}
	c.tallies = allocate((size_t)thread_count, sizeof *c.tallies);
	job_run(&(Job){.count = blocks((size_t)nodes, BLOCK),
	               .work = count_block,
	               .context = &c,
	               .task = "ranking pairs"});
	for (int worker = 0; worker < thread_count; worker++) {
		for (size_t i = 0; c.tallies[worker] && i < count; i++)
			within[i] += c.tallies[worker][i];
		free(c.tallies[worker]);
	}
	for (size_t i = 1; i < count; i++)
		within[i] += within[i - 1];
	free(c.tallies);
	free(c.start);
	return within;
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

	uint64_t *pairs = pairs_within(&space, net->names.count, proxies, count);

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
