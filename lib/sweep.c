/* sweep - the memory and the order of work that the kernels share. */
#include "sweep.h"

/* Hands out the next part of a block, on a cache line of its own; a NULL block only counts. */
static void *
carve(char *block, size_t *used, size_t count, size_t size)
{
	char *part = block ? block + *used : NULL;

	/* An odd number of lines, so that the parts share no cache sets. */
	*used += (blocks(count * size, 64) | 1) * 64;
	return part;
}

static size_t
lay_out(Sweep *s, char *block)
{
	size_t n = (size_t)s->atlas->graph.count, used = 0;
	size_t for_routes = s->wanted & SWEEP_ROUTES ? n : 0,
	       for_gsp = s->wanted & SWEEP_GSP ? n : 0;

	carve(block, &used, 1, sizeof *s);
	s->points = carve(block, &used, 1, sizeof *s->points);
	s->paths = s->keys = carve(block, &used, n, sizeof(Row));
	s->ptsp = carve(block, &used, s->wanted & SWEEP_PTSP ? n : 0, sizeof(Row));
	s->tsp = carve(block, &used, s->wanted & SWEEP_TSP ? n : 0, sizeof(Row));
	s->gsp = carve(block, &used, for_gsp, sizeof(Row));
	s->hops = carve(block, &used, for_routes, sizeof(Row));
	s->pgrp = carve(block, &used, for_routes, sizeof(Row));
	s->next_arc = carve(block, &used, for_routes, sizeof(Wholes));
	s->heap = carve(block, &used, for_gsp + 1, sizeof(Waiting));
	s->seen = carve(block, &used, n, sizeof(Mask));
	s->front = carve(block, &used, n, sizeof(Mask));
	s->fresh = carve(block, &used, n, sizeof(Mask));
	for (size_t i = 0; i < LENGTH(s->list); i++)
		s->list[i] = carve(block, &used, n + LANES, sizeof(Node));
	return used;
}

size_t
sweep_bytes(const Atlas *atlas, unsigned wanted)
{
	return lay_out(&(Sweep){.atlas = atlas, .wanted = wanted}, NULL);
}

static void
gather_points(Sweep *s)
{
	Points *roots = s->points;

	for (int l = 0; l < LANES; l++) {
		const Point *root = point_of(s->atlas, s->root[l]);

		roots->x.lane[l] = root->x;
		roots->y.lane[l] = root->y;
		roots->z.lane[l] = root->z;
		roots->a.lane[l] = root->a;
		roots->b.lane[l] = root->b;
		roots->h.lane[l] = root->h;
		roots->s.lane[l] = root->s;
		roots->c.lane[l] = root->c;
	}
}

void
sweep_run(Sweep **sweep, const Atlas *atlas, unsigned wanted, const Node *roots, size_t count)
{
	if (!*sweep || (*sweep)->wanted != wanted) {
		sweep_free(*sweep);
		*sweep = allocate_aligned(1, sweep_bytes(atlas, wanted));
		**sweep = (Sweep){.atlas = atlas, .wanted = wanted};
		lay_out(*sweep, (char *)*sweep);
	}
	Sweep *s = *sweep;

	for (size_t lane = 0; lane < LANES; lane++)
		s->root[lane] = roots[MIN(lane, count - 1)]; /* spare lanes repeat the last root */
	if (atlas->space->points)
		gather_points(s);
	free(s->scale);
	s->scale = NULL;
	if (wanted & SWEEP_PTSP && !BEST(sweep_paths)(s))
		sweep_paths_singly(s);
	if (wanted & SWEEP_GSP)
		BEST(sweep_gsp)(s);
	if (wanted & SWEEP_ROUTES)
		BEST(sweep_routes)(s);
}

void
sweep_free(Sweep *sweep)
{
	if (sweep)
		free(sweep->scale);
	free(sweep);
}
