/* chain - the present links of a spatial null, and which pairs they take up. */
#ifndef CHAIN_H
#define CHAIN_H

#include "graph/graph.h"

#include "link-set.h"
#include "quota.h"

enum {
	OFFER = 32, /* the most arcs that a node offers at once, so that a hub costs no more */
	TAKEN = 128 /* added to a band: the pair is linked, or is one node */
};

/* A link as one of its ends sees it.  It never leaves the node `from`. */
typedef struct {
	Node from, to;
	Arc back;
	int band;
	double distance;
} End;

typedef struct {
	Space space;
	Quota quota;
	size_t nodes, arcs, swaps;
	Arc *first; /* node v has ends[first[v] .. first[v + 1] - 1] */
	End *ends;
	uint8_t *pairs; /* in a small network, each pair's band; else NULL */
	LinkSet links;  /* in a large one, the links between hubs */
} Chain;

static inline int
band_between(const Chain *chain, Node u, Node v)
{
	const Space *space = &chain->space;

	return quota_band(&chain->quota, space_proxy(space, &space->points[u], &space->points[v]));
}

static inline Arc
degree_of(const Chain *chain, Node v)
{
	return chain->first[v + 1] - chain->first[v];
}

static inline bool
is_hub(const Chain *chain, Node v)
{
	return degree_of(chain, v) > OFFER;
}

/* A few arcs that lie together are read sooner than a place in a large set. */
static inline bool
is_linked(const Chain *chain, Node u, Node v)
{
	Node few = is_hub(chain, u) ? v : u, other = few == u ? v : u;
	bool found = false;

	if (is_hub(chain, few))
		return link_set_has(chain->links, u, v);
	for (Arc a = chain->first[few]; a < chain->first[few + 1]; a++)
		found |= chain->ends[a].to == other;
	return found;
}

/* Notes that a pair has become linked, or unlinked. */
static inline void
set_linked(Chain *chain, Node u, Node v, bool linked)
{
	if (chain->pairs) {
		chain->pairs[(size_t)u * chain->nodes + (size_t)v] ^= TAKEN;
		chain->pairs[(size_t)v * chain->nodes + (size_t)u] ^= TAKEN;
	} else if (is_hub(chain, u) && is_hub(chain, v)) {
		(linked ? link_set_add : link_set_remove)(chain->links, u, v);
	}
}

#endif
