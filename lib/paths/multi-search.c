/* multi-search - the memory and the order of work that the kernels share. */
#include "paths/multi-search.h"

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
lay_out(MultiSearch *s, char *block)
{
	size_t n = (size_t)s->renumbered->graph.count, used = 0;
	size_t for_routes = s->wanted & FIND_ROUTES ? n : 0, for_gsp = s->wanted & FIND_GSP ? n : 0;

	carve(block, &used, 1, sizeof *s);
	s->points = carve(block, &used, 1, sizeof *s->points);
	s->paths = s->proxy = carve(block, &used, n, sizeof(Lanes));
	s->ptsp = carve(block, &used, s->wanted & FIND_PTSP ? n : 0, sizeof(Lanes));
	s->tsp = carve(block, &used, s->wanted & FIND_TSP ? n : 0, sizeof(IntLanes));
	s->gsp = s->wanted & FORGET_COUNTS && !for_routes
	                 ? s->paths
	                 : carve(block, &used, for_gsp, sizeof(Lanes));
	s->hops = carve(block, &used, for_routes, sizeof(Lanes));
	s->pgrp = carve(block, &used, for_routes, sizeof(Lanes));
	s->next_arc = carve(block, &used, for_routes, sizeof(IntLanes));
	s->heap = carve(block, &used, for_gsp + 1, sizeof(Waiting));
	s->seen = carve(block, &used, n, sizeof(Mask));
	s->front = carve(block, &used, n, sizeof(Mask));
	s->fresh = carve(block, &used, n, sizeof(Mask));
	for (size_t i = 0; i < LENGTH(s->list); i++)
		s->list[i] = carve(block, &used, n + LANES, sizeof(Node));
	return used;
}

size_t
multi_search_bytes(const Renumbered *renumbered, unsigned wanted)
{
	return lay_out(&(MultiSearch){.renumbered = renumbered, .wanted = wanted}, NULL);
}

static void
gather_points(MultiSearch *s)
{
	Points *roots = s->points;

	for (int l = 0; l < LANES; l++) {
		const Point *root = point_of(s->renumbered, s->root[l]);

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

/* Where counts outgrow the lanes, the plain search serves: it gives each a scale of its own. */
static void
search_singly(MultiSearch *s)
{
	const Graph *graph = &s->renumbered->graph;
	Search one = search_open(graph);

	s->scale = allocate_aligned((size_t)graph->count, sizeof *s->scale);
	for (int l = 0; l < LANES; l++) {
		search_from(&one, s->root[l]);
		for (Node v = 0; v < graph->count; v++) {
			bool reached = one.tsp[v] >= 0;

			s->paths[v].lane[l] = reached ? one.paths[v].value : 0;
			s->scale[v].lane[l] = reached ? one.paths[v].scale : 0;
			s->ptsp[v].lane[l] = reached ? one.ptsp[v] : INFINITY;
			if (s->wanted & FIND_TSP)
				s->tsp[v].lane[l] = one.tsp[v];
		}
	}
	search_close(&one);
}

void
multi_search_run(MultiSearch **search, const Renumbered *renumbered, unsigned wanted,
                 const Node *roots, size_t count)
{
	if (!*search || (*search)->wanted != wanted) {
		multi_search_free(*search);
		*search = allocate_aligned(1, multi_search_bytes(renumbered, wanted));
		**search = (MultiSearch){.renumbered = renumbered, .wanted = wanted};
		lay_out(*search, (char *)*search);
	}
	MultiSearch *s = *search;

	for (size_t lane = 0; lane < LANES; lane++)
		s->root[lane] = roots[MIN(lane, count - 1)]; /* spare lanes repeat the last root */
	if (renumbered->space->points)
		gather_points(s);
	free(s->scale);
	s->scale = NULL;
	if (wanted & FIND_PTSP && !BEST(multi_paths)(s))
		search_singly(s);
	if (wanted & FIND_GSP)
		BEST(multi_gsp)(s);
	if (wanted & FIND_ROUTES)
		BEST(multi_routes)(s);
}

void
multi_search_free(MultiSearch *search)
{
	if (search)
		free(search->scale);
	free(search);
}
