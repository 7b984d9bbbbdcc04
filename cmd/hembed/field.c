/* field - keep the nodes sorted as they move. */
#include "field.h"

#include "core/sort.h"

enum { NODE_BITS = 27 };

#define NEGLIGIBLE 0.03 /* a share of the far links */

static uint64_t
band_of(const Field *field, Place place)
{
	return (uint64_t)MIN(MAX(place.pull - field->least_pull, 0) / BAND_WIDTH, PULL_BANDS - 1);
}

/* Far from a node, the chance of a link falls as 1 / angle^(1/T), and rises as 2^(pull / T). */
static void
describe_far_nodes(Field *field)
{
	double coldness = MIN(1 / field->map->temperature, 3), tail = 1 - coldness;
	double mean = (pow(CELL_GROWTH, tail) - 1) / (tail * (CELL_GROWTH - 1));

	field->middle = (float)((pow(mean, -1 / coldness) - 1) / (CELL_GROWTH - 1));
	field->most_cells = (int)MIN(ceil(log(NEGLIGIBLE) / (tail * log(CELL_GROWTH))), MOST_CELLS);
	for (int b = 0; b < PULL_BANDS; b++) {
		float least = field->least_pull + (float)b * BAND_WIDTH;
		size_t size = field->start[b + 1] - field->start[b], stride = 1 + size / 512;
		double sum = 0;

		for (size_t i = field->start[b]; i < field->start[b + 1]; i += stride)
			sum += exp2f((field->entries[i].place.pull - least) * (float)coldness);
		field->far_pull[b] =
			size ? least + (float)(log2(sum / (double)blocks(size, stride)) / coldness)
			     : least;
	}
}

/* Bands are counted from a little beyond the rim, so that stragglers there cannot shift them. */
void
field_open(Field *field, const Map *map)
{
	size_t n = (size_t)map->graph->count, linked = 0;
	Node *nodes = allocate(n, sizeof *nodes);

	for (Node v = 0; v < map->graph->count; v++)
		if (degree(map->graph, v))
			nodes[linked++] = v;
	*field = (Field){map, allocate_aligned(linked, sizeof(Entry)),
	                 allocate_aligned(linked, sizeof(Entry)),
	                 .least_pull = -map->centre - BAND_WIDTH / 4,
	                 .moved = allocate(n, sizeof(bool))};
	field_update(field, nodes, linked);
	describe_far_nodes(field);
	free(nodes);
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
		uint64_t rank = band_of(field, places[nodes[i]]) << 32 | places[nodes[i]].angle;

		keys[i] = rank << NODE_BITS | (uint64_t)nodes[i];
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
