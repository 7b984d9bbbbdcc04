/* tour - regroup the roots of an exact score, so that each sweep's fronts coincide more.
 * Fronts can be brought together only by whole levels.  So heights are measured more finely, as
 * mean distances from sixteen nodes, and close roots whose heights have like fractions go into
 * one sweep.  That costs a sweep, and pays in a large small world that has coordinates. */
#include "score.h"
#include "sort.h"

enum { WINDOW = 4 * LANES, FEWEST_NODES = 2000 };

void
group_roots(Atlas *atlas)
{
	size_t n = (size_t)atlas->graph.count;

	if (n < FEWEST_NODES || !atlas->space->points || !is_small_world(atlas))
		return;

	uint32_t *rank = allocate(n, sizeof *rank);
	Node samples[LANES];
	Sweep *sweep = NULL;

	for (size_t l = 0; l < LANES; l++)
		samples[l] = atlas->tour[(2 * l + 1) * n / (2 * (size_t)LANES)];
	sweep_run(&sweep, atlas, SWEEP_PTSP | SWEEP_TSP, samples, LANES);
	for (size_t i = 0; i < n; i++) {
		const Row *hops = &sweep->tsp[atlas->tour[i]];
		uint32_t sum = 0;

		for (int l = 0; l < LANES; l++)
			sum += isfinite(hops->lane[l]) ? (uint32_t)hops->lane[l] : 0;
		if (sum)
			atlas->height[atlas->tour[i]] = (int32_t)(sum / LANES);
		rank[i] = (uint32_t)(i / WINDOW * LANES) + sum % LANES;
	}
	sweep_free(sweep);
	sort_by_rank(rank, n, rank);
	for (size_t i = 0; i < n; i++)
		rank[i] = (uint32_t)atlas->tour[rank[i]];
	memcpy(atlas->tour, rank, n * sizeof *rank);
	free(rank);
}
