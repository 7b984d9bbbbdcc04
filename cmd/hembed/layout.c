/* layout - order each component round the circle, and spread the nodes evenly.
 * The largest component goes all the way round, whatever else there is.  The others are slipped in
 * between its nodes, at even steps, and nodes without links take no room at all. */
#include "layout.h"

#include "core/sort.h"

#include "order.h"

/* `number` is scratch space, a place for each node of the network. */
static Level *
component_level(const Graph *graph, const uint32_t *members, size_t count, Node *number)
{
	Level *level = allocate(1, sizeof *level);
	Arc arcs = 0;

	for (size_t i = 0; i < count; i++) {
		number[members[i]] = (Node)i;
		arcs += degree(graph, (Node)members[i]);
	}
	*level = (Level){(Node)count,
	                 allocate(count + 1, sizeof(Arc)),
	                 allocate(arcs + LEVEL_PADDING, sizeof(Node)),
	                 allocate(arcs + LEVEL_PADDING, sizeof(float)),
	                 allocate(count, sizeof(Node)),
	                 allocate(count, sizeof(double))};
	arcs = 0;
	for (size_t i = 0; i < count; i++) {
		for (Arc a = graph->first[members[i]]; a < graph->first[members[i] + 1]; a++) {
			level->to[arcs] = number[graph->to[a]];
			level->weight[arcs++] = 1;
		}
		level->first[i + 1] = arcs;
		level->size[i] = 1;
		level->volume[i] = degree(graph, (Node)members[i]);
	}
	return level;
}

/* Puts a component's members in their order round the circle, and numbers their communities on from
 * `*communities`, in that order too. */
static void
order_component(Map *map, uint32_t *members, size_t count, Node *scratch, Node *communities,
                bool thorough)
{
	Random random = random_start(map->seed, FOR_ORDER, members[0]);
	Level *finest = component_level(map->graph, members, count, scratch);

	build_levels(finest, &random);

	Node *order = order_on_circle(finest, thorough, &random),
	     *label = memset(scratch, 0, count * sizeof *label);

	for (size_t i = 0; i < count; i++) {
		Node group = order[i];

		for (const Level *level = finest; level->coarser && !level->communities;
		     level = level->coarser)
			group = level->parent[group];
		if (!label[group])
			label[group] = ++*communities;
		order[i] = (Node)members[order[i]];
		map->community[order[i]] = label[group];
	}
	memcpy(members, order, count * sizeof *members);
	free(order);
	free_levels(finest);
}

/* `members` has the nodes component by component. */
static void
spread_evenly(Map *map, const uint32_t *members)
{
	const Subject *subject = map->subject;
	const Node *component = subject->component;
	size_t n = (size_t)map->graph->count, isolated = n - (size_t)subject->linked,
	       largest_size = 0;
	const uint32_t *largest = members;
	double placed = 0, spacing = FULL_TURN / MAX(subject->linked, 1), lone = 0, strays = 0;

	for (size_t i = n; i-- > 0;) {
		if (component[members[i]] == subject->largest &&
		    degree(map->graph, (Node)members[i])) {
			largest = members + i;
			largest_size++;
		}
	}
	for (size_t i = 0, next = 0; i <= n; i++) {
		bool starts =
			i == n || i == 0 || component[members[i]] != component[members[i - 1]];
		double share =
			i == n ? 1
			       : strays / MAX((double)subject->linked - (double)largest_size, 1);

		for (; starts && (double)next < share * (double)largest_size; next++)
			map->places[largest[next]].angle = (Turn)((placed++ + 0.5) * spacing);
		if (i < n && !degree(map->graph, (Node)members[i])) {
			map->places[members[i]].angle =
				(Turn)(lone++ * FULL_TURN / (double)isolated);
		} else if (i < n && component[members[i]] != subject->largest) {
			map->places[members[i]].angle = (Turn)((placed++ + 0.5) * spacing);
			strays++;
		}
	}
}

void
lay_out(Map *map, bool thorough)
{
	size_t n = (size_t)map->graph->count;
	const Node *label = map->subject->component;
	Node *scratch = allocate(n, sizeof *scratch), communities = 0;
	uint32_t *members = allocate(n, sizeof *members);

	sort_by_rank((const uint32_t *)label, n, members);
	for (size_t start = 0, count; start < n; start += count) {
		for (count = 1;
		     start + count < n && label[members[start + count]] == label[members[start]];)
			count++;
		order_component(map, members + start, count, scratch, &communities, thorough);
	}
	spread_evenly(map, members);
	free(scratch);
	free(members);
}
