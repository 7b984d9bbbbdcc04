/* tour - regroup the roots of an exact score, so that each search's fronts coincide more.
 *
 * multi-paths.simd.c delays roots by whole levels, so that their fronts pass the core together.
 * That works best if their distances from the core differ by whole numbers.  So a root's distance
 * is measured finely, as its mean hops from sixteen nodes, and neighbours in the tour whose means
 * have like fractions are put side by side.  This costs one search, and pays in a large small
 * world that has coordinates. */
#include "tour.h"

#include "core/sort.h"
#include "paths/multi-search.h"

enum { WINDOW = 4 * LANES, FEWEST_NODES = 2000 };

void
group_roots(Renumbered *renumbered)
{
	size_t n = (size_t)renumbered->graph.count;

	if (n < FEWEST_NODES || space_types[renumbered->space->kind].axes == NO_AXES ||
	    !is_small_world(renumbered))
		return;

	uint32_t *rank = allocate(n, sizeof *rank);
	Node samples[LANES];
	MultiSearch *search = NULL;

	for (size_t l = 0; l < LANES; l++)
		samples[l] = renumbered->tour[(2 * l + 1) * n / (2 * (size_t)LANES)];
	multi_search_run(&search, renumbered, FIND_PTSP | FIND_TSP, samples, LANES);
	for (size_t i = 0; i < n; i++) {
		const IntLanes *hops = &search->tsp[renumbered->tour[i]];
		uint32_t sum = 0;

		for (int l = 0; l < LANES; l++)
			sum += (uint32_t)MAX(hops->lane[l], 0);
		if (sum)
			renumbered->height[renumbered->tour[i]] = (int32_t)(sum / LANES);
		rank[i] = (uint32_t)(i / WINDOW * LANES) + sum % LANES;
	}
	multi_search_free(search);
	sort_by_rank(rank, n, rank);
	for (size_t i = 0; i < n; i++)
		rank[i] = (uint32_t)renumbered->tour[rank[i]];
	memcpy(renumbered->tour, rank, n * sizeof *rank);
	free(rank);
}
