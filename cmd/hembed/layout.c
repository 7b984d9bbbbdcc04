/* layout - give each component a sector by its size, and spread its nodes evenly in it. */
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
	                 allocate(arcs, sizeof(Node)),
	                 allocate(arcs, sizeof(float)),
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

/* Communities are numbered on from `*communities`, in their order round the circle. */
static void
place_component(Map *map, const uint32_t *members, size_t start, size_t count, Node *scratch,
                Node *communities)
{
	Random random = random_start(map->seed, FOR_ORDER, start);
	Level *finest = component_level(map->graph, members + start, count, scratch);
	double spacing = FULL_TURN / map->graph->count;
	Sector sector = {(Turn)((double)start * spacing), (Turn)((double)count * spacing - 1)};

	build_levels(finest, &random);

	Node *order = order_on_circle(finest, &random),
	     *label = memset(scratch, 0, count * sizeof *label);

	for (size_t i = 0; i < count; i++) {
		uint32_t v = members[start + (size_t)order[i]];
		Node group = order[i];

		for (const Level *level = finest; level->coarser && !level->communities;
		     level = level->coarser)
			group = level->parent[group];
		if (!label[group])
			label[group] = ++*communities;
		map->community[v] = label[group];
		map->places[v].angle = (Turn)(((double)(start + i) + 0.5) * spacing);
		map->sectors[v] = sector;
	}
	free(order);
	free_levels(finest);
}

void
lay_out(Map *map)
{
	size_t n = (size_t)map->graph->count;
	Node *label = graph_components(map->graph), *scratch = allocate(n, sizeof *scratch),
	     communities = 0;
	uint32_t *members = allocate(n, sizeof *members);

	sort_by_rank((const uint32_t *)label, n, members);
	for (size_t start = 0, count; start < n; start += count) {
		for (count = 1;
		     start + count < n && label[members[start + count]] == label[members[start]];)
			count++;
		place_component(map, members, start, count, scratch, &communities);
	}
	free(label);
	free(scratch);
	free(members);
}
