/* nearby - the nodes are sorted by their distance from one of them, and each half likewise: the
 * leaves of a vantage-point tree (Yianilos, 1993).  It asks for nothing but distances, n log n of
 * them, and so serves in every space. */
#include "nearby.h"

#include "core/sort.h"

static Node
farthest(const Space *space, const uint64_t *keys, size_t count, Node from)
{
	Node best = from;
	double most = 0;

	for (size_t i = 0; i < count; i++) {
		Node v = (Node)(uint32_t)keys[i];
		double proxy = space_proxy(space, &space->points[from], &space->points[v]);

		if (proxy > most) {
			most = proxy;
			best = v;
		}
	}
	return best;
}

/* Seen from the rim, the two halves are compact; from the middle, one would be a shell. */
static void
sort_part(const Space *space, uint64_t *keys, size_t count, Random *random)
{
	if (count < 3)
		return;

	Node any = (Node)(uint32_t)keys[random_below(random, count)];
	const Point *rim = &space->points[farthest(space, keys, count, any)];

	for (size_t i = 0; i < count; i++) {
		uint32_t v = (uint32_t)keys[i];
		double proxy = space_proxy(space, rim, &space->points[v]);

		keys[i] = key_pair((uint32_t)(key_from_number(proxy) >> 32), v);
	}
	sort_keys(keys, count);
	sort_part(space, keys, count / 2, random);
	sort_part(space, keys + count / 2, count - count / 2, random);
}

uint32_t *
sort_by_place(Space *space, size_t count, Random *random)
{
	uint64_t *keys = allocate(count, sizeof *keys);
	uint32_t *former = allocate(count, sizeof *former);
	Point *sorted = allocate_aligned(count, sizeof *sorted);

	for (size_t v = 0; v < count; v++)
		keys[v] = v;
	sort_part(space, keys, count, random);
	for (size_t v = 0; v < count; v++) {
		former[v] = (uint32_t)keys[v];
		sorted[v] = space->points[former[v]];
	}
	free(space->points);
	space->points = sorted;
	free(keys);
	return former;
}
