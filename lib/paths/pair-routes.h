/* pair-routes - the greedy routes of a batch that the searches from its roots do not give. */
#ifndef PAIR_ROUTES_H
#define PAIR_ROUTES_H

#include "pairs/pairs.h"
#include "paths/multi-search.h"
#include "paths/router.h"

typedef struct {
	Route there, back; /* from src to dst, and from dst to src */
} BothWays;

typedef struct PairRouter PairRouter;

/* `renumbered` is shared with the caller: whoever first needs it fills it, and the caller frees
 * it. */
PairRouter *pair_router_of(const Pairs *pairs, Renumbered *renumbered);
/* Finds each route of the batch whose hops are NaN. */
void pair_router_finish(PairRouter *r, BothWays *routes);
void pair_router_free(PairRouter *r);

/* Sorts keys whose high half is a node, and returns how many distinct nodes there are.  Lists them
 * in `nodes`, and in `start` the first key of each, and then `count`. */
size_t group_by_node(uint64_t *keys, size_t count, Node *nodes, size_t *start);

#endif
