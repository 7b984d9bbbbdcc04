/* field - keep the nodes sorted as they move. */
#include "field.h"

#include "core/sort.h"

enum { NODE_BITS = 27 };

/* The place in the sorted order, but for ties. */
static uint64_t
rank_of(const Field *field, Place place)
{
	float band = MIN(MAX(place.pull - field->least_pull, 0) / BAND_WIDTH, PULL_BANDS - 1);

	return (uint64_t)band << 32 | place.angle;
}

void
field_open(Field *field, const Map *map)
{
	size_t n = (size_t)map->graph->count;
	Node *all = allocate(n, sizeof *all);

	*field = (Field){map, allocate(n, sizeof(Entry)), allocate(n, sizeof(Entry)),
	                 .least_pull = INFINITY, .moved = allocate(n, sizeof(bool))};
	for (size_t v = 0; v < n; v++) {
		all[v] = (Node)v;
		field->least_pull = MIN(field->least_pull, map->places[v].pull);
	}
	field_update(field, all, n);
	free(all);
}

/* Sorts the nodes that moved, and merges them with those that stayed. */
void
field_update(Field *field, const Node *nodes, size_t count)
{
	const Place *places = field->map->places;
	uint64_t *keys = allocate(count + 1, sizeof *keys), *next = keys;
	Entry *out = field->spare;
	size_t old = 0;

	for (size_t i = 0; i < count; i++) {
		keys[i] = rank_of(field, places[nodes[i]]) << NODE_BITS | (uint64_t)nodes[i];
		field->moved[nodes[i]] = true;
	}
	sort_keys(keys, count);
	for (uint64_t b = 0; b < PULL_BANDS; b++) {
		size_t end = field->start[b + 1];

		if (b > 0)
			field->start[b] = (size_t)(out - field->spare);
		for (; next < keys + count && *next >> (NODE_BITS + 32) == b; next++) {
			Node v = (Node)(*next & ((1 << NODE_BITS) - 1));

			for (; old < end && field->entries[old].place.angle <= places[v].angle;
			     old++)
				if (!field->moved[field->entries[old].node])
					*out++ = field->entries[old];
			*out++ = (Entry){places[v], v};
		}
		for (; old < end; old++)
			if (!field->moved[field->entries[old].node])
				*out++ = field->entries[old];
	}
	field->start[PULL_BANDS] = (size_t)(out - field->spare);
	out = field->entries;
	field->entries = field->spare;
	field->spare = out;
	for (size_t i = 0; i < count; i++)
		field->moved[nodes[i]] = false;
	free(keys);
}

void
field_close(Field *field)
{
	free(field->entries);
	free(field->spare);
	free(field->moved);
}

Batches
deal_batches(const Field *field, Random random)
{
	const Graph *graph = field->map->graph;
	Batches batches = {allocate((size_t)graph->count, sizeof(Node))};
	Random again = random;

	for (Node i = 0; i < graph->count; i++)
		batches.start[random_below(&random, BATCHES) + 2] +=
			degree(graph, field->entries[i].node) > 0;
	for (int b = 2; b < BATCHES + 2; b++)
		batches.start[b] += batches.start[b - 1];
	for (Node i = 0; i < graph->count; i++) {
		size_t batch = random_below(&again, BATCHES);

		if (degree(graph, field->entries[i].node))
			batches.nodes[batches.start[batch + 1]++] = field->entries[i].node;
	}
	return batches;
}
