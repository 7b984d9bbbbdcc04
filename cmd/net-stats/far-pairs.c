/* far-pairs - tally all pairs of nodes by distance, in near-linear time.
 *
 * A block is all pairs between two cells.  If its bounds fall in one slot, it is counted whole.
 * Otherwise it waits at the first slot that it may reach, and the slots are served nearest first.
 * Once P pairs are known to lie in that slot or before, one pair may stand for P / K, where K is
 * the number to count exactly.  A block is halved until a few such pairs stand for all of it.
 *
 * So no count of the pairs within a distance is biased, and each has a relative standard error of
 * about 1 / sqrt(K) at most, whatever the layout.  Of the order of K log(pairs / K) are
 * measured. */
#include "far-pairs.h"

#include "core/job.h"
#include "core/random.h"

#include "cells.h"

enum { BLOCK_SAMPLE = 256, ITEM_BLOCKS = 64, ROUND_SAMPLE = 1 << 20 };

typedef struct {
	uint32_t a, b; /* cells */
	uint32_t next; /* in its list; place 0 is not used, and ends a list */
} Block;

typedef struct {
	Tally *tally;
	const Space *space;
	Cell *cells;
	Block *blocks;
	uint32_t block_count, spare; /* the list of places to use again */
	uint32_t *waiting;           /* a list for each slot */
	size_t slot;                 /* the one being served */
	uint64_t stride;             /* how many pairs one may stand for */
	Block *round;                /* those that the threads will measure next */
	size_t round_count;
} Census;

static uint64_t
pairs_between(const Cell *a, const Cell *b)
{
	return a == b ? (uint64_t)a->count * (a->count - 1) / 2 : (uint64_t)a->count * b->count;
}

static void
add_block(Census *c, uint32_t a, uint32_t b)
{
	const Cell *one = &c->cells[a], *other = &c->cells[b];
	size_t slot = tally_slot(c->tally, cells_nearest(c->space, one, other));

	if (slot == c->tally->count ||
	    cells_farthest(c->space, one, other) <= c->tally->proxies[slot]) {
		tally_slots(c->tally, 0)[slot] += pairs_between(one, other);
		return;
	}
	if (!c->spare) {
		c->blocks = grow(c->blocks, c->block_count, sizeof *c->blocks);
		c->spare = c->block_count++;
		c->blocks[c->spare].next = 0;
	}
	uint32_t place = c->spare, *list = &c->waiting[MAX(slot, c->slot)];

	c->spare = c->blocks[place].next;
	c->blocks[place] = (Block){a, b, *list};
	*list = place;
}

static Block
take_block(Census *c)
{
	uint32_t place = c->waiting[c->slot];
	Block block = c->blocks[place];

	c->waiting[c->slot] = block.next;
	c->blocks[place].next = c->spare;
	c->spare = place;
	return block;
}

/* Halves the block, or else puts it in the round.  Returns how many pairs that adds to measure. */
static uint64_t
serve_block(Census *c, Block block)
{
	const Cell *a = &c->cells[block.a], *b = &c->cells[block.b];
	uint64_t sample = blocks(pairs_between(a, b), c->stride);

	if (a == b && a->halves) {
		add_block(c, a->halves, a->halves + 1);
		add_block(c, a->halves, a->halves);
		add_block(c, a->halves + 1, a->halves + 1);
	} else if (sample > BLOCK_SAMPLE) {
		bool first = a->halves && a->width >= b->width; /* a leaf's width is 0 */
		uint32_t halves = first ? a->halves : b->halves, other = first ? block.b : block.a;

		add_block(c, halves, other);
		add_block(c, halves + 1, other);
	} else {
		c->round = grow(c->round, c->round_count, sizeof *c->round);
		c->round[c->round_count++] = block;
		return sample;
	}
	return 0;
}

/* The block's pairs, row by row, are cut into runs, and one drawn from each stands for its run. */
static void
measure_block(const Census *c, Block block, uint64_t *slots)
{
	const Cell *a = &c->cells[block.a], *b = &c->cells[block.b];
	const Point *p = c->space->points + a->first, *q = c->space->points + b->first;
	uint64_t pairs = pairs_between(a, b), stride = a == b ? 1 : c->stride, count = 0;
	Random random = random_start(0, block.a, block.b);
	double proxies[BLOCK_SAMPLE] = {0}, most = c->tally->proxies[c->tally->count - 1];

	if (stride == 1) {
		for (uint32_t i = 0; i < a->count; i++) {
			for (uint32_t k = a == b ? i + 1 : 0; k < b->count; k++) {
				proxies[count] = space_proxy(c->space, &p[i], &q[k]);
				count += proxies[count] <= most;
			}
		}
	} else {
		for (uint64_t run = 0; run < pairs; run += stride) {
			uint64_t pair = run + random_below(&random, MIN(stride, pairs - run));

			proxies[count++] =
				space_proxy(c->space, &p[pair / b->count], &q[pair % b->count]);
		}
	}
	/* Each step has a loop of its own, so that its scattered reads overlap. */
	const Tally tally = *c->tally;

	for (uint64_t i = 0; i < count; i++)
		__builtin_prefetch(tally_bucket(&tally, proxies[i]));
	for (uint64_t i = 0; i < count; i++) {
		uint32_t near = *tally_bucket(&tally, proxies[i]);

		__builtin_prefetch(&tally.proxies[near]);
		__builtin_prefetch(&slots[near]);
	}
	for (uint64_t i = 0; i < count; i++)
		slots[tally_slot(&tally, proxies[i])] += MIN(stride, pairs - i * stride);
}

static void
measure_blocks(void *context, size_t item, int worker)
{
	const Census *c = context;

	for (size_t i = item * ITEM_BLOCKS; i < MIN((item + 1) * ITEM_BLOCKS, c->round_count); i++)
		measure_block(c, c->round[i], tally_slots(c->tally, worker));
}

void
sample_pairs(Tally *tally, Space *space, Node nodes, uint64_t exact)
{
	Census c = {tally, space, cells_of(space, nodes), .block_count = 1, .stride = 1};
	uint64_t passed = 0; /* the pairs in the slots that are done */

	c.blocks = grow(NULL, 0, sizeof *c.blocks);
	c.waiting = allocate(tally->count, sizeof *c.waiting);
	add_block(&c, 0, 0);
	while (c.slot < tally->count) {
		size_t from = c.slot;

		c.round_count = 0;
		for (uint64_t sample = 0; sample < ROUND_SAMPLE && c.slot < tally->count;) {
			if (c.waiting[c.slot])
				sample += serve_block(&c, take_block(&c));
			else
				c.slot++;
		}
		job_run(&(Job){.count = blocks(c.round_count, ITEM_BLOCKS),
		               .work = measure_blocks,
		               .context = &c});
		passed += tally_sum(tally, from, c.slot);
		c.stride = MAX((passed + tally_sum(tally, c.slot, c.slot + 1)) / exact, 1);
	}
	free(c.cells);
	free(c.blocks);
	free(c.waiting);
	free(c.round);
}
