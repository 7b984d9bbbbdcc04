/* navigate - move nodes to where greedy routes find them, at a bounded cost in likelihood.
 *
 * Most packets fail near their destination, at a node that looks close and is not linked to it.
 * So each node has packets sent to it from a few others and, if that pays, tries likely places
 * beside its neighbours.  Likelihood is dear in the first pass and ever cheaper after, so that
 * the allowance goes to the best moves.  A move may also mislead packets in transit, so a pass
 * is undone if a fixed sample of packets fares worse after it. */
#include "navigate.h"

#include "core/job.h"
#include "core/sort.h"
#include "paths/router.h"

#include "pass.h"

enum { PASSES = 8, SOURCES = 12, TRIES = 6, CHECKED_NODES = 2000 };

#define FIRST_PRICE 0.06 /* of a bit of likelihood, in shares of the packets to one node */
#define HOP_WORTH 0.3    /* of a route that loses all its hops, beside a packet saved */

typedef struct {
	uint32_t stamp;
	int32_t hops; /* -1 if dropped */
} Memo;

/* One thread's memory of the routes to one place. */
typedef struct {
	_Alignas(64) Memo *memo;
	Node *trail;
	uint32_t stamp;
} Walker;

typedef struct {
	Place place;
	float cost; /* in bits of likelihood */
} Offer;

typedef struct {
	Map *map;
	Space space;
	Router router;
	Field field;
	Probe *probes;
	Walker *walkers;
	uint32_t *members; /* all nodes, so that those of a component are together */
	uint32_t *first_member, *member_count; /* of each component */
	uint64_t pass;
	double price;
	_Atomic int dropped; /* of the fixed sample */
	const Node *nodes;
	size_t count;
	Offer *moves;
} Tuner;

static Point
point_at(const Tuner *t, Place place)
{
	return polar_point(radius_of(t->map, place), angle_of(place.angle));
}

static int32_t
hops_to(const Tuner *t, Walker *w, Node from, Node to, const Point *aim)
{
	size_t count = 0;

	for (; w->memo[from].stamp != w->stamp;
	     from = t->map->graph->to[router_next(&t->router, from, to, aim)]) {
		w->memo[from] = (Memo){w->stamp, -1};
		w->trail[count++] = from;
	}
	int32_t hops = w->memo[from].hops;

	while (hops >= 0 && count > 0)
		w->memo[w->trail[--count]].hops = ++hops;
	return hops;
}

/* Packets to one node, and how they fare where it is now. */
typedef struct {
	Node to, from[SOURCES];
	int32_t hops[SOURCES];
	int dropped;
} Packets;

static Packets
send_packets(const Tuner *t, Walker *w, Node v, Random *random)
{
	Node component = t->map->subject->component[v];
	const uint32_t *members = t->members + t->first_member[component];
	Packets packets = {v};

	w->memo[v] = (Memo){++w->stamp, 0};
	for (int i = 0; i < SOURCES; i++) {
		packets.from[i] = (Node)members[random_below(random, t->member_count[component])];
		packets.hops[i] = hops_to(t, w, packets.from[i], v, &t->space.points[v]);
		packets.dropped += packets.hops[i] < 0;
	}
	return packets;
}

/* How much better the packets would fare with their node at another place. */
static double
gain_at(const Tuner *t, Walker *w, const Packets *packets, Place place)
{
	Point aim = point_at(t, place);
	double gain = 0;
	bool any_arrived = false;

	w->memo[packets->to] = (Memo){++w->stamp, 0};
	for (int i = 0; i < SOURCES; i++) {
		int32_t old = packets->hops[i],
			hops = hops_to(t, w, packets->from[i], packets->to, &aim);

		if (hops < 0 || old < 0)
			gain += (hops >= 0) - (old >= 0);
		else if (hops != old)
			gain += HOP_WORTH * (old - hops) / MAX(old, hops);
		any_arrived |= hops >= 0;
		if (i == SOURCES / 3 && (gain < 0 || !any_arrived))
			return 0; /* not worth the rest */
	}
	return gain / SOURCES;
}

static Offer
best_move(const Tuner *t, Probe *probe, Walker *w, Node v)
{
	Random random = random_start(t->map->seed, FOR_ROUTES, t->pass << 32 | (uint64_t)v);
	Packets packets = send_packets(t, w, v, &random);
	Place here = t->map->places[v];
	Offer best = {here, 0};

	if (!packets.dropped)
		return best;
	probe_node(probe, v);

	double score = probe_climb(probe, &here, 0, &random), most = 0;

	for (int i = 0; i < TRIES; i++) { /* within a neighbour's reach, or a small part of it */
		Place other = probe->links.at[random_below(&random, probe->links.count)].place,
		      there = {other.angle, here.pull, here.fade};
		double spread = reach(here.pull, other.pull) * exp2(-8 * random_unit(&random));
		double cost = score - probe_climb(probe, &there, spread, &random),
		       price = t->price * MAX(cost, 0);

		if (most + price >= (double)packets.dropped / SOURCES)
			continue;

		double value = gain_at(t, w, &packets, there) - price;

		if (value > most) {
			best = (Offer){there, (float)cost};
			most = value;
		}
	}
	return best;
}

static Walker *
walker_of(const Tuner *t, int worker)
{
	Walker *w = &t->walkers[worker];
	size_t n = (size_t)t->map->graph->count;

	if (!w->memo)
		*w = (Walker){allocate(n, sizeof(Memo)), allocate(n, sizeof(Node))};
	return w;
}

static void
tune_block(void *context, size_t block, int worker)
{
	const Tuner *t = context;

	for (size_t i = block * BLOCK; i < MIN((block + 1) * BLOCK, t->count); i++)
		t->moves[i] = best_move(t, &t->probes[worker], walker_of(t, worker), t->nodes[i]);
}

static void
check_block(void *context, size_t block, int worker)
{
	Tuner *t = context;
	Random random = random_start(t->map->seed, FOR_CHECKS, block);

	for (int i = 0; i < BLOCK; i++) {
		Node v = (Node)random_below(&random, (uint64_t)t->map->graph->count);

		t->dropped += send_packets(t, walker_of(t, worker), v, &random).dropped;
	}
}

/* Sets up the routes of the map as it stands, and returns how many of the sample are dropped. */
static int
check_routes(Tuner *t)
{
	const Graph *graph = t->map->graph;

	for (Node v = 0; v < graph->count; v++)
		t->space.points[v] = point_at(t, t->map->places[v]);
	router_free(&t->router);
	t->router = router_of(graph, &t->space);
	t->dropped = 0;
	job_run(&(Job){.count = blocks(MIN(4 * (size_t)graph->count, CHECKED_NODES), BLOCK),
	               .work = check_block,
	               .context = t});
	return t->dropped;
}

/* Returns what is left of the allowance.  Meanwhile the hubs' sorted lists go a little stale. */
static double
tune_pass(Tuner *t, double allowance)
{
	field_open(&t->field, t->map);

	Batches batches = deal_batches(&t->field);

	for (int b = 0; b < BATCHES; b++) {
		t->nodes = batches.nodes + batches.start[b];
		t->count = batches.start[b + 1] - batches.start[b];
		job_run(&(Job){.count = blocks(t->count, BLOCK), .work = tune_block, .context = t});
		for (size_t i = 0; i < t->count; i++) {
			if (t->moves[i].cost > allowance)
				continue;
			allowance -= t->moves[i].cost;
			t->map->places[t->nodes[i]] = t->moves[i].place;
			t->space.points[t->nodes[i]] = point_at(t, t->moves[i].place);
		}
		field_update(&t->field, t->nodes, t->count);
	}
	free(batches.nodes);
	field_close(&t->field);
	return allowance;
}

static void
tune(Tuner *t, double allowance)
{
	size_t bytes = (size_t)t->map->graph->count * sizeof(Place);
	Place *before = allocate(1, bytes);
	double started = seconds_now();
	int dropped = check_routes(t);

	for (t->price = FIRST_PRICE; t->pass < PASSES && allowance > 1; t->pass++) {
		progress("tuning for routes", started, (double)t->pass / PASSES);
		memcpy(before, t->map->places, bytes);

		double left = tune_pass(t, allowance);

		if (check_routes(t) > dropped) {
			memcpy(t->map->places, before, bytes);
			check_routes(t);
		} else {
			dropped = t->dropped;
			allowance = left;
			t->price /= 1.6;
		}
	}
	progress("tuning for routes", started, 1);
	free(before);
}

void
tune_for_routing(Map *map, double allowance)
{
	size_t n = (size_t)map->graph->count;
	Tuner t = {map,
	           {SPACE_H2, 1, allocate(n, sizeof(Point))},
	           .walkers = allocate_aligned((size_t)thread_count, sizeof(Walker)),
	           .members = allocate(n, sizeof(uint32_t)),
	           .first_member = allocate(n, sizeof(uint32_t)),
	           .member_count = allocate(n, sizeof(uint32_t)),
	           .moves = allocate(n, sizeof(Offer))};

	memset(t.walkers, 0, (size_t)thread_count * sizeof(Walker));
	sort_by_rank((const uint32_t *)map->subject->component, n, t.members);
	for (size_t i = n; i-- > 0;) {
		Node component = map->subject->component[t.members[i]];

		t.first_member[component] = (uint32_t)i;
		t.member_count[component]++;
	}
	t.probes = probes_for(&t.field, map);
	tune(&t, allowance / log(2));
	for (int i = 0; i < thread_count; i++) {
		free(t.walkers[i].memo);
		free(t.walkers[i].trail);
	}
	probes_free(t.probes);
	router_free(&t.router);
	space_free(&t.space);
	free(t.walkers);
	free(t.members);
	free(t.first_member);
	free(t.member_count);
	free(t.moves);
}
