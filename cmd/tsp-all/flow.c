/* flow - count disjoint shortest paths as a maximum flow.
 *
 * A node's parents are its neighbours one hop nearer the root.  The shortest paths from a start to
 * the root are exactly the walks that step from parent to parent.  Let each step carry one path at
 * most, and add paths one by one (Ford and Fulkerson).  A new path may go backwards over a step
 * that is taken, which frees it and reroutes the older path.  When none can be added, no larger
 * set exists.
 *
 * To limit the paths through a node, it is split into an entrance and an exit, with a passage
 * between.  Passages first hold one path, which gives the node-disjoint count.  Those paths share
 * no link either, so the link-disjoint count goes on from them with the limit lifted.
 *
 * A path costs at most one visit to the pair's own steps.  Memory is linear in the network. */
#include "flow.h"

#define NO_STEP UINT32_MAX

typedef uint32_t Door; /* 2v is the entrance of node v, and 2v + 1 its exit */

typedef struct {
	Node child, parent;
	Arc next_arrival;
	bool taken, listed; /* by a path now; among its parent's arrivals */
} Step;

typedef struct {
	Arc first, end; /* the steps to its parents; `end` is 0 until they are found */
	Arc arrivals;   /* heads the list of steps to it that this pair's paths have ever taken */
	Node load;      /* the paths in its passage */
} Junction;

typedef struct {
	uint64_t round; /* the last in which a search came to this door */
	Door from;
	Arc by; /* NO_STEP for the passage */
} Visit;

struct Flow {
	const Graph *graph;
	/* Breadth first from the root, and only as far as its pairs have needed. */
	Node *order, reached, expanded;
	int32_t *hops;
	Junction *junctions;
	Step *steps;
	Arc step_count;
	/* The present pair. */
	Node start;
	Arc *listed, listed_count;
	Visit *visits;
	uint64_t round;
	Door *stack;
	size_t stacked;
};

static Door
entrance_of(Node v)
{
	return 2 * (Door)v;
}

static Door
exit_of(Node v)
{
	return 2 * (Door)v + 1;
}

static void
reach(Flow *f, Node v, int32_t hops)
{
	f->hops[v] = hops;
	f->order[f->reached++] = v;
}

static void
set_root(Flow *f, Node root)
{
	for (Node i = 0; i < f->reached; i++)
		f->hops[f->order[i]] = -1;
	for (Arc s = 0; s < f->step_count; s++)
		f->junctions[f->steps[s].child].end = 0;
	f->reached = f->expanded = 0;
	f->step_count = 0;
	reach(f, root, 0);
}

static void
reach_all_within(Flow *f, int32_t hops)
{
	const Graph graph = *f->graph;

	while (f->expanded < f->reached && f->hops[f->order[f->expanded]] < hops) {
		Node u = f->order[f->expanded++];

		for (Arc a = graph.first[u], end = graph.first[u + 1]; a < end; a++)
			if (f->hops[graph.to[a]] < 0)
				reach(f, graph.to[a], f->hops[u] + 1);
	}
}

/* Finds the steps from a node that lies `hops` from the root, once for all the root's pairs. */
static const Junction *
with_steps(Flow *f, Node v, int32_t hops)
{
	const Graph *graph = f->graph;
	Junction *junction = &f->junctions[v];

	if (junction->end)
		return junction;
	junction->first = f->step_count;
	for (Arc a = graph->first[v]; a < graph->first[v + 1]; a++)
		if (f->hops[graph->to[a]] == hops - 1)
			f->steps[f->step_count++] = (Step){v, graph->to[a]};
	junction->end = f->step_count;
	return junction;
}

static inline void
visit(Flow *f, Door door, Door from, Arc by)
{
	if (f->visits[door].round == f->round)
		return;
	f->visits[door] = (Visit){f->round, from, by};
	f->stack[f->stacked++] = door;
}

/* Here and below, the ways forward are stacked last, so that they are tried first. */
static void
leave_entrance(Flow *f, Node v, Node most_load)
{
	for (Arc s = f->junctions[v].arrivals; s != NO_STEP; s = f->steps[s].next_arrival)
		if (f->steps[s].taken && f->steps[s].child != f->start)
			visit(f, exit_of(f->steps[s].child), entrance_of(v), s);
	if (f->junctions[v].load < most_load)
		visit(f, exit_of(v), entrance_of(v), NO_STEP);
}

static void
leave_exit(Flow *f, Node v)
{
	const Junction *junction = with_steps(f, v, f->hops[v]);

	if (junction->load > 0)
		visit(f, entrance_of(v), exit_of(v), NO_STEP);
	for (Arc s = junction->first; s < junction->end; s++)
		if (!f->steps[s].taken)
			visit(f, entrance_of(f->steps[s].parent), exit_of(v), s);
}

/* Takes a free step, or frees a taken one. */
static void
switch_step(Flow *f, Arc s)
{
	Step *step = &f->steps[s];

	step->taken = !step->taken;
	if (step->listed)
		return;
	step->listed = true;
	step->next_arrival = f->junctions[step->parent].arrivals;
	f->junctions[step->parent].arrivals = s;
	f->listed[f->listed_count++] = s;
}

/* Lays the path that a search found, from its last door back. */
static void
lay_path(Flow *f, Door door)
{
	for (; door != exit_of(f->start); door = f->visits[door].from) {
		Node v = (Node)(door / 2);

		if (f->visits[door].by != NO_STEP)
			switch_step(f, f->visits[door].by);
		else
			f->junctions[v].load += door == exit_of(v) ? 1 : -1;
	}
}

/* A search that fails leaves its marks, so that the next avoids the same dead ends. */
static bool
add_path(Flow *f, Arc first_step, Node most_load)
{
	f->stacked = 0;
	visit(f, entrance_of(f->steps[first_step].parent), exit_of(f->start), first_step);
	while (f->stacked) {
		Door door = f->stack[--f->stacked];
		Node v = (Node)(door / 2);

		if (f->hops[v] == 0) {
			lay_path(f, door);
			f->round++;
			return true;
		}
		if (door == exit_of(v))
			leave_exit(f, v);
		else
			leave_entrance(f, v, most_load);
	}
	return false;
}

/* Adds up to `wanted` paths, and returns how many.  One try for each first step is enough: later
 * paths never open a way out of a dead end, since they cannot have entered it. */
static Node
add_paths(Flow *f, Node wanted, Node most_load)
{
	const Junction *start = &f->junctions[f->start];
	Node added = 0;

	f->round++;
	for (Arc s = start->first; s < start->end && added < wanted; s++)
		added += !f->steps[s].taken && add_path(f, s, most_load);
	return added;
}

static void
clear_paths(Flow *f)
{
	while (f->listed_count) {
		Step *step = &f->steps[f->listed[--f->listed_count]];

		step->taken = step->listed = false;
		f->junctions[step->parent].arrivals = NO_STEP;
		f->junctions[step->parent].load = 0;
	}
}

Disjoint
flow_count(Flow *f, Node root, Node start, int32_t hops)
{
	if (!f->reached || f->order[0] != root)
		set_root(f, root);
	reach_all_within(f, hops - 1);
	f->start = start;

	const Junction *junction = with_steps(f, start, hops);
	Node most = (Node)MIN(junction->end - junction->first, degree(f->graph, root));

	if (most == 1)
		return (Disjoint){1, 1};

	Node by_nodes = add_paths(f, most, 1);
	Node by_links = by_nodes + add_paths(f, most - by_nodes, most);

	clear_paths(f);
	return (Disjoint){by_links, by_nodes};
}

Flow *
flow_open(const Graph *graph)
{
	size_t n = (size_t)graph->count, links = graph->first[n] / 2;
	Flow *f = allocate(1, sizeof *f);

	*f = (Flow){.graph = graph,
	            .order = allocate(n, sizeof(Node)),
	            .hops = allocate(n, sizeof(int32_t)),
	            .junctions = allocate(n, sizeof(Junction)),
	            .steps = allocate(links, sizeof(Step)),
	            .listed = allocate(links, sizeof(Arc)),
	            .visits = allocate(2 * n, sizeof(Visit)),
	            .stack = allocate(2 * n, sizeof(Door))};
	for (size_t v = 0; v < n; v++) {
		f->hops[v] = -1;
		f->junctions[v].arrivals = NO_STEP;
	}
	return f;
}

size_t
flow_bytes(const Graph *graph)
{
	size_t n = (size_t)graph->count, links = graph->first[n] / 2;

	return n * (sizeof(Node) + sizeof(int32_t) + sizeof(Junction)) +
	       2 * n * (sizeof(Visit) + sizeof(Door)) + links * (sizeof(Step) + sizeof(Arc));
}

void
flow_free(Flow *f)
{
	if (!f)
		return;
	free(f->order);
	free(f->hops);
	free(f->junctions);
	free(f->steps);
	free(f->listed);
	free(f->visits);
	free(f->stack);
	free(f);
}
