/* pair-paths - shortest paths and greedy routes for each batch of a pair table. */
#ifndef PAIR_PATHS_H
#define PAIR_PATHS_H

#include "paths/pair-routes.h"

/* What the pairs must have been opened with.  Routes need NEED_SPACE as well. */
enum { NEED_PATHS = NEED_LENGTHS | NEED_LARGE_BATCHES };

typedef struct {
	double tsp, ptsp, gsp; /* infinite if no path joins the pair */
	PathCount paths;       /* not found together with routes */
} Shortest;

typedef struct {
	Shortest *shortest; /* for each row of the batch */
	BothWays *routes;
	void *own; /* optional: an array of the program's own results, freed with the rest */
	/* What is kept from batch to batch. */
	Renumbered renumbered;
	PairRouter *router;
	MultiSearch **searches; /* one a worker */
} PairPaths;

/* Finds what is wanted, of FIND_PTSP and the others, for the present batch.  The result is also
 * pairs->work, and is freed with the pairs. */
const PairPaths *find_pair_paths(Pairs *pairs, unsigned wanted);
/* For each row of the batch, the key_pair of the end to search from and the row; to free. */
uint64_t *rows_with_roots(const Pairs *pairs);

#endif
