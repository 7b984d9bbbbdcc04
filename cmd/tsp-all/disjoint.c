/* disjoint - share a batch's pairs among the threads, with those of one root side by side.
 * Most pairs need no flow, since their number of shortest paths tells the answer. */
#include "disjoint.h"

#include "core/job.h"
#include "core/sort.h"

enum { SHARES = 128 }; /* of a batch: enough to keep threads busy, yet few repeat a root's search */

typedef struct {
	const Pairs *pairs;
	const Shortest *shortest;
	Disjoint *counts;
	uint64_t *rows; /* sort keys of root and row */
	size_t share_rows;
	Flow **flows; /* one a worker */
} Counting;

/* Two different paths of two hops share neither a link nor their middle node. */
static bool
all_are_disjoint(const Shortest *shortest)
{
	return shortest->tsp <= 2 || (shortest->paths.value <= 1 && !shortest->paths.scale);
}

static void
count_share(void *context, size_t share, int worker)
{
	const Counting *c = context;
	size_t first = share * c->share_rows, end = MIN(first + c->share_rows, c->pairs->count);

	if (!c->flows[worker])
		c->flows[worker] = flow_open(&c->pairs->graph);
	for (size_t i = first; i < end; i++) {
		size_t row = (uint32_t)c->rows[i];
		Link pair = c->pairs->ends[row];
		Node root = (Node)(c->rows[i] >> 32),
		     other = pair.src == root ? pair.dst : pair.src;
		const Shortest *shortest = &c->shortest[row];

		if (all_are_disjoint(shortest))
			c->counts[row].by_links = c->counts[row].by_nodes =
				(Node)shortest->paths.value;
		else
			c->counts[row] =
				flow_count(c->flows[worker], root, other, (int32_t)shortest->tsp);
	}
}

void
count_disjoint(const Pairs *pairs, const Shortest *shortest, Disjoint *counts)
{
	Counting c = {pairs,
	              shortest,
	              counts,
	              rows_with_roots(pairs),
	              blocks(pairs->count, SHARES),
	              allocate((size_t)thread_count, sizeof(Flow *))};

	sort_keys(c.rows, pairs->count);
	job_run(&(Job){.count = blocks(pairs->count, c.share_rows),
	               .work = count_share,
	               .context = &c,
	               .task = "disjoint paths",
	               .worker_bytes = flow_bytes(&pairs->graph)});
	for (int i = 0; i < thread_count; i++)
		flow_free(c.flows[i]);
	free(c.flows);
	free(c.rows);
}
