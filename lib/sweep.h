/* sweep - shortest paths and greedy routes between sixteen roots and every node.
 *
 * Each root has a vector lane and each node a Row of lanes, so one pass over the links serves
 * all sixteen.  That pays most when the roots are close together, for then their paths mostly
 * coincide.  Memory is linear in the network. */
#ifndef SWEEP_H
#define SWEEP_H

#include "atlas.h"
#include "heap.h"
#include "lanes.h"

/* What to work out.  SWEEP_GSP needs SWEEP_PTSP, and SWEEP_TSP comes only with it. */
enum { SWEEP_PTSP = 1, SWEEP_TSP = 2, SWEEP_GSP = 4, SWEEP_ROUTES = 8 };

typedef struct {
	int32_t lane[LANES];
} Wholes;

/* Sixteen Points, a row for each member. */
typedef struct {
	Row x, y, z, a, b, h, s, c;
} Points;

typedef struct {
	Points *points; /* of the roots, if there is a space */
	const Atlas *atlas;
	unsigned wanted;
	Node root[LANES];
	/* A row for each node.  Routes run from the node to the root. */
	Row *tsp, *ptsp, *gsp, *hops, *pgrp;
	Row *keys;     /* of space.h, which come with the routes */
	Row *paths;    /* see sweep_count; shares its memory with `keys` */
	Wholes *scale; /* NULL unless some count is large */
	/* Work space. */
	Mask *seen, *front, *fresh;
	Node *list[3];
	Waiting *heap;
	Wholes *next_arc;
} Sweep;

#define LARGE_COUNT 0x1p256

size_t sweep_bytes(const Atlas *atlas, unsigned wanted);
/* `*sweep` starts as NULL and is made on first use.  There are 1 to LANES roots. */
void sweep_run(Sweep **sweep, const Atlas *atlas, unsigned wanted, const Node *roots, size_t count);
void sweep_free(Sweep *sweep);

/* The number of shortest paths is this times 2 to the power `*scale`. */
static inline double
sweep_count(const Sweep *sweep, Node v, size_t lane, int *scale)
{
	*scale = sweep->scale ? sweep->scale[v].lane[lane] : 0;
	return fabs(sweep->paths[v].lane[lane]);
}

/* The kernels, in the order in which they run. */
typedef void Kernel(Sweep *sweep);
typedef bool Attempt(Sweep *sweep); /* false if a count grows large */
Attempt sweep_paths_plain, sweep_paths_avx2;
Kernel sweep_paths_singly;
Kernel sweep_gsp_plain, sweep_gsp_avx2;
Kernel sweep_routes_plain, sweep_routes_avx2;

#endif
