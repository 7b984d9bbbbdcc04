/* multi-search - shortest paths and greedy routes between sixteen roots and every node.
 *
 * These are the results of search.h and greedy.h, and Dijkstra's, found some ten times as fast.
 * Each root has a vector lane, so one pass over the links serves all sixteen.  That pays most when
 * the roots are close together, for then their paths mostly coincide.  Memory is linear in the
 * network. */
#ifndef MULTI_SEARCH_H
#define MULTI_SEARCH_H

#include "paths/heap.h"
#include "paths/renumbered.h"
#include "paths/search.h"
#include "simd/lanes.h"

/* What to work out.  FIND_GSP needs FIND_PTSP, and FIND_TSP comes only with it. */
enum { FIND_PTSP = 1, FIND_TSP = 2, FIND_GSP = 4, FIND_ROUTES = 8 };
enum { FORGET_COUNTS = 16 }; /* of paths, which saves memory; routes do so anyway */

/* Sixteen Points, member by member. */
typedef struct {
	Lanes x, y, z, a, b, h, s, c;
} Points;

typedef struct {
	Points *points; /* of the roots, if there is a space */
	const Renumbered *renumbered;
	unsigned wanted;
	Node root[LANES];
	/* Sixteen values for each node.  Routes run from the node to the root. */
	IntLanes *tsp; /* -1 where no path is; the others are then infinite */
	Lanes *ptsp, *gsp, *hops, *pgrp;
	Lanes *proxy;    /* for the distance; comes with the routes */
	Lanes *paths;    /* see multi_search_count; shares its memory with `proxy` */
	IntLanes *scale; /* NULL unless some count is large */
	/* Work space. */
	Mask *seen, *front, *fresh;
	Node *list[3];
	Waiting *heap;
	IntLanes *next_arc;
} MultiSearch;

size_t multi_search_bytes(const Renumbered *renumbered, unsigned wanted);
/* `*search` starts as NULL and is made on first use.  There are 1 to LANES roots. */
void multi_search_run(MultiSearch **search, const Renumbered *renumbered, unsigned wanted,
                      const Node *roots, size_t count);
void multi_search_free(MultiSearch *search);

/* NaN if it was not wanted. */
static inline double
multi_search_tsp(const MultiSearch *search, Node v, size_t lane)
{
	if (!(search->wanted & FIND_TSP))
		return NAN;
	return search->tsp[v].lane[lane] < 0 ? INFINITY : (double)search->tsp[v].lane[lane];
}

static inline PathCount
multi_search_count(const MultiSearch *search, Node v, size_t lane)
{
	return (PathCount){fabs(search->paths[v].lane[lane]),
	                   search->scale ? search->scale[v].lane[lane] : 0};
}

/* The kernels, in the order in which they run. */
typedef void Kernel(MultiSearch *search);
typedef bool Attempt(MultiSearch *search); /* false if a count grows large */
Attempt multi_paths_plain, multi_paths_avx2;
Kernel multi_gsp_plain, multi_gsp_avx2;
Kernel multi_routes_plain, multi_routes_avx2;

#endif
