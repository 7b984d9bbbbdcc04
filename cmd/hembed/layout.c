/* layout - order each component round the circle, and spread the nodes in that order. */
#include "layout.h"

#include "core/sort.h"

#include "order.h"
#include "spread.h"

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

void
lay_out(Map *map, bool for_chain)
{
	size_t n = (size_t)map->graph->count;
	const Node *label = map->subject->component;
	Node *scratch = allocate(n, sizeof *scratch), communities = 0;
	uint32_t *members = allocate(n, sizeof *members);
	Random random = random_start(map->seed, FOR_HOLES, 0);

	sort_by_rank((const uint32_t *)label, n, members);
	for (size_t start = 0, count; start < n; start += count) {
		count = component_size(map->subject, members + start, members + n);
		order_component(map, members + start, count, scratch, &communities, for_chain);
	}
	spread_nodes(map, members, for_chain ? &random : NULL);
	free(scratch);
	free(members);
}
