/* order - arrange a hierarchy round the circle, from its coarsest level down.
 *
 * While nodes are evenly spread, the model's log-likelihood is a constant less the sum over the
 * links of ln(distance) / T.  That sum is lowered at each level by sliding single groups past
 * their neighbours and by turning runs of groups round.  Small levels, on which all the rest
 * depends, are also shaken up and settled again many times. */
#include "order.h"

#include "core/sort.h"
#include "simd/lanes.h"

#include "strain.h"

enum { WORK = 15, THOROUGH_WORK = 90 }; /* for each level, as a multiple of the network's arcs */

enum { FEW_NODES = 200 };
enum { LONGEST_SLIDE = 100 }; /* or every group would slide all the way to a hub */

#define GAIN 1e-3 /* less is taken for rounding */

typedef struct {
	const Level *level;
	Node count, *order;
	Turn *centre, *half; /* of each group: its middle, and half its width */
	Node window;         /* how far a group may slide */
} Ring;

static double
cost_of_moving(const Ring *ring, Node v, Turn to, Node except)
{
	return BEST(strain)(ring->level, ring->centre, v, to, ring->centre[except], 1);
}

static inline Node *
slot(const Ring *ring, Node i)
{
	return &ring->order[i + (i < 0 ? ring->count : 0) - (i >= ring->count ? ring->count : 0)];
}

/* Swaps the groups in slots i and i + 1, which leaves all others where they are. */
static double
swap_next(const Ring *ring, Node i, bool costed)
{
	Node a = *slot(ring, i), b = *slot(ring, i + 1);
	Turn to_a = ring->centre[a] + 2 * ring->half[b], to_b = ring->centre[b] - 2 * ring->half[a];
	double cost =
		costed ? cost_of_moving(ring, a, to_a, b) + cost_of_moving(ring, b, to_b, a) : 0;

	ring->centre[*slot(ring, i + 1) = a] = to_a;
	ring->centre[*slot(ring, i) = b] = to_b;
	return cost;
}

/* Moves the group in slot i by so many slots, up or down. */
static void
shift(const Ring *ring, Node i, Node steps)
{
	for (; steps > 0; steps--)
		swap_next(ring, i++, false);
	for (; steps < 0; steps++)
		swap_next(ring, --i, false);
}

static double
slide(const Ring *ring, Node i)
{
	double least = -GAIN;
	Node best = 0;

	for (Node way = -1; way <= 1; way += 2) {
		double cost = 0;
		Node steps = 0;

		for (; steps < ring->window + (best * way > 0 ? abs(best) : 0) &&
		       steps < MIN(ring->count / 2, ring->window + LONGEST_SLIDE);
		     steps++) {
			cost += swap_next(ring, i + way * steps - (way < 0), true);
			best = cost < least ? way * (steps + 1) : best;
			least = MIN(least, cost);
		}
		shift(ring, i + way * steps, -way * steps);
	}
	shift(ring, i, best);
	return best ? least : 0;
}

/* Mirrors `count` groups from slot i on, if that costs less than `limit`. */
static double
turn_round(const Ring *ring, Node i, Node count, double limit)
{
	const Level *level = ring->level;
	Node first = *slot(ring, i), last = *slot(ring, i + count - 1);
	Turn start = ring->centre[first] - ring->half[first],
	     end = ring->centre[last] + ring->half[last];
	double cost = 0;

	for (Node k = 0; k < count; k++) {
		Node v = *slot(ring, i + k);

		cost += BEST(strain)(level, ring->centre, v, start + end - ring->centre[v], start,
		                     end - start);
	}
	if (cost >= limit)
		return 0;
	for (Node k = 0; k < count; k++)
		ring->centre[*slot(ring, i + k)] = start + end - ring->centre[*slot(ring, i + k)];
	for (Node low = i, high = i + count - 1; low < high; low++, high--) {
		Node v = *slot(ring, low);

		*slot(ring, low) = *slot(ring, high);
		*slot(ring, high) = v;
	}
	return cost;
}

/* Tries each run of groups that have the same parent, the same grandparent, and so on. */
static double
turn_families(const Ring *ring)
{
	Node *family = allocate((size_t)ring->count, sizeof *family);
	double cost = 0;

	for (Node v = 0; v < ring->count; v++)
		family[v] = v;
	for (const Level *level = ring->level; level->coarser; level = level->coarser) {
		for (Node v = 0; v < ring->count; v++)
			family[v] = level->parent[family[v]];
		for (Node i = 0, run; i < ring->count; i += run) {
			for (run = 1; i + run < ring->count &&
			              family[ring->order[i + run]] == family[ring->order[i]];)
				run++;
			if (run > 2 && run < ring->count)
				cost += turn_round(ring, i, run, -GAIN);
		}
	}
	free(family);
	return cost;
}

static double
improve(const Ring *ring)
{
	double cost = turn_families(ring);

	for (Node i = 0; i < ring->count; i++) {
		cost += slide(ring, i);
		for (Node run = 3; run <= MIN(ring->window, ring->count / 2); run += 1 + run / 8)
			cost += turn_round(ring, i, run, -GAIN);
	}
	return cost;
}

/* Turns three runs round at random, settles, and keeps the result if it is better. */
static void
shake(const Ring *ring, Random *random)
{
	size_t n = (size_t)ring->count;
	Ring trial = *ring;
	double cost = 0, gain;

	trial.order = memcpy(allocate(n, sizeof(Node)), ring->order, n * sizeof(Node));
	trial.centre = memcpy(allocate(n, sizeof(Turn)), ring->centre, n * sizeof(Turn));
	for (int k = 0; k < 3; k++) {
		Node start = (Node)random_below(random, n);

		cost += turn_round(&trial, start, 2 + (Node)random_below(random, n / 2), INFINITY);
	}
	for (int pass = 0; pass < 10 && (gain = improve(&trial)) < 0; pass++)
		cost += gain;
	if (cost < -GAIN) {
		memcpy(ring->order, trial.order, n * sizeof(Node));
		memcpy(ring->centre, trial.centre, n * sizeof(Turn));
	}
	free(trial.order);
	free(trial.centre);
}

typedef struct {
	Node nodes;
	double work;
	bool thorough;
} Effort;

/* Each level gets about the same work, counted in arcs looked at. */
static void
settle(Ring *ring, Effort effort, Random *random)
{
	double work = effort.work;
	double arcs = (double)ring->level->first[ring->count] + ring->count,
	       affordable = sqrt(work / arcs);
	int passes = 0;

	if (ring->count <= 3 ||
	    (ring->count == effort.nodes && effort.nodes > FEW_NODES && !effort.thorough))
		return; /* in haste, single nodes are better left to the likelihood itself */
	ring->window = (Node)MIN(MAX(affordable, 3), ring->count / 2.);
	while (passes < (arcs * 4 * WORK > work ? 1 : 6) && improve(ring) < 0)
		passes++;
	for (int shakes = (int)MIN(work / (arcs * ring->count * ring->count / 4), 2 * ring->count);
	     shakes > 0; shakes--)
		shake(ring, random);
}

/* Within its parent, a group goes toward the side from which its other links pull. */
static void
order_children(Ring *ring, const Ring *above)
{
	const Level *level = ring->level;
	uint32_t *rank = allocate((size_t)ring->count, sizeof *rank),
		 *by_pull = allocate((size_t)ring->count, sizeof *by_pull);
	Node *parent_slot = allocate((size_t)above->count, sizeof *parent_slot);

	for (Node v = 0; v < ring->count; v++) {
		Node parent = level->parent[v];
		double pull = 0;

		for (Arc a = level->first[v]; a < level->first[v + 1]; a++) {
			Node other = level->parent[level->to[a]];
			double apart = (int32_t)(above->centre[other] - above->centre[parent]);

			if (other != parent)
				pull += level->weight[a] / tan(apart * (PI / FULL_TURN) + 1e-12);
		}
		rank[v] = (uint32_t)(key_from_number(pull / level->size[v]) >> 32);
	}
	sort_by_rank(rank, (size_t)ring->count, by_pull);
	for (Node i = 0; i < above->count; i++)
		parent_slot[above->order[i]] = i;
	for (Node i = 0; i < ring->count; i++)
		rank[i] = (uint32_t)parent_slot[level->parent[by_pull[i]]];
	sort_by_rank(rank, (size_t)ring->count, rank);
	for (Node i = 0; i < ring->count; i++)
		ring->order[i] = (Node)by_pull[rank[i]];
	free(rank);
	free(by_pull);
	free(parent_slot);
}

static Ring
arrange(const Level *level, Effort effort, Random *random)
{
	size_t n = (size_t)level->count;
	Ring ring = {level, level->count, allocate(n, sizeof(Node)), allocate(n, sizeof(Turn)),
	             allocate(n, sizeof(Turn))};
	uint64_t before = 0;

	for (Node v = 0; v < ring.count; v++)
		ring.order[v] = v;
	if (level->coarser) {
		Ring above = arrange(level->coarser, effort, random);

		order_children(&ring, &above);
		free(above.order);
		free(above.centre);
		free(above.half);
	}
	for (Node i = 0; i < ring.count; i++) { /* the widths add up to exactly a full turn */
		Node v = ring.order[i];
		Turn start = (Turn)((before << 31) / (uint64_t)effort.nodes);

		before += (uint64_t)level->size[v];
		ring.half[v] = (Turn)((before << 31) / (uint64_t)effort.nodes) - start;
		ring.centre[v] = 2 * start + ring.half[v];
	}
	settle(&ring, effort, random);
	return ring;
}

Node *
order_on_circle(const Level *finest, bool thorough, Random *random)
{
	double work = (double)(thorough ? THOROUGH_WORK : WORK) * finest->first[finest->count];
	Ring ring = arrange(finest, (Effort){finest->count, work, thorough}, random);

	free(ring.centre);
	free(ring.half);
	return ring.order;
}
