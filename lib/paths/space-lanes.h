/* space-lanes - the proxies and distances of graph/space.h, from sixteen roots at once.
 * A space that is not named here goes lane by lane.  For files named *.simd.c. */
#ifndef SPACE_LANES_H
#define SPACE_LANES_H

#include "paths/multi-search.h"
#include "simd/logarithm.h"

enum { STRIP = MOST_LOGARITHMS / PARTS }; /* nodes whose distances are found together */

/* Returns the lanes in which digits were lost. */
static inline unsigned
curved_proxies(const Points *roots, const Point *q, Lanes *proxy)
{
	double a = q->a, b = q->b, h = q->h, s = q->s, c = q->c;
	unsigned cancelled = 0;

	for (int p = 0; p < PARTS; p++) {
		Vec radial = roots->a.part[p] * b - roots->b.part[p] * a;
		Vec angular = roots->s.part[p] * c - roots->c.part[p] * s;

		proxy->part[p] = radial * radial + roots->h.part[p] * h * (angular * angular);
		cancelled |= mask_of(lesser(proxy->part[p], angular * angular) < CANCELLED)
		             << WIDTH * p;
	}
	return cancelled;
}

static inline void
flat_proxies(SpaceKind kind, const Points *roots, Point q, Lanes *proxy)
{
	for (int p = 0; p < PARTS; p++) {
		Vec dx = roots->x.part[p] - q.x, dy = roots->y.part[p] - q.y,
		    dz = roots->z.part[p] - q.z;
		Vec apart = (Vec)((Bits)dy & INT64_MAX); /* without its sign */

		proxy->part[p] = kind == SPACE_S1 ? lesser(apart, 2 * PI - apart)
		                                  : dx * dx + dy * dy + dz * dz;
	}
}

/* Reads along the roots' rows, which stay in the cache for the whole search. */
static inline void
table_proxies(const double *table, const Points *roots, const Point *q, Lanes *proxy)
{
	const double *column = table + (ptrdiff_t)q->y;

	for (int p = 0; p < PARTS; p++) {
		Vec gathered = {0};

		for (int l = 0; l < WIDTH; l++)
			gathered[l] = column[(ptrdiff_t)roots->x.part[p][l]];
		proxy->part[p] = gathered;
	}
}

static inline void
find_proxies(const MultiSearch *s, Node v, Lanes *proxy)
{
	const Renumbered *renumbered = s->renumbered;
	const Space *space = renumbered->space;
	const Point *point = point_of(renumbered, v);
	unsigned singly = 0;

	__builtin_prefetch(point_of(renumbered, MIN(v + 16, renumbered->graph.count - 1)));
	if (space->kind == SPACE_H2 || space->kind == SPACE_SPHERE)
		singly = curved_proxies(s->points, point, proxy);
	else if (space->kind == SPACE_EUCLID || space->kind == SPACE_S1)
		flat_proxies(space->kind, s->points, *point, proxy);
	else if (space->kind == SPACE_TABLE)
		table_proxies(space->table, s->points, point, proxy);
	else
		singly = ALL_LANES;
	for (; singly; singly &= singly - 1) {
		int l = __builtin_ctz(singly);

		proxy->lane[l] = space_proxy(space, point_of(renumbered, s->root[l]), point);
	}
}

/* In the disk, from the proxy x to exp(zeta d) = 1 + 2x + 2 sqrt(x^2 + x).  For the large x that
 * most pairs have, the square root is x + 1/2.  Returns the lanes whose x is lost in the sum. */
static inline unsigned
exponentials(const Lanes *proxy, Lanes *out)
{
	const double large = 1e6;
	Vec smallest = proxy->part[0];
	unsigned lost = 0;

	for (int p = 1; p < PARTS; p++)
		smallest = lesser(smallest, proxy->part[p]);
	if (!mask_of(smallest < large)) {
		for (int p = 0; p < PARTS; p++)
			out->part[p] = 4 * proxy->part[p] + 2;
		return 0;
	}
	for (int p = 0; p < PARTS; p++) {
		Vec x = proxy->part[p], capped = lesser(x, splat(large));

		lost |= mask_of(x < CANCELLED) << WIDTH * p;
		out->part[p] = 4 * x + 1 + 2 * (square_root(capped * capped + capped) - capped);
	}
	return lost;
}

/* The distances from the roots to the `count` nodes from `start` on. */
static inline void
find_distances(const MultiSearch *s, size_t start, size_t count, Lanes geo[STRIP])
{
	const Space space = *s->renumbered->space;
	const Node *node = s->renumbered->node;
	unsigned singly[STRIP];

	for (size_t i = 0; i < count; i++) {
		const Lanes *proxy = s->wanted & FIND_ROUTES ? &s->proxy[start + i] : &geo[i];

		if (proxy == &geo[i])
			find_proxies(s, (Node)(start + i), &geo[i]);
		singly[i] = 0;
		if (space.kind == SPACE_H2)
			singly[i] = exponentials(proxy, &geo[i]);
		else if (space.kind == SPACE_S1 || space.kind == SPACE_EUCLID)
			for (int p = 0; p < PARTS; p++)
				geo[i].part[p] = space.kind == SPACE_S1
				                         ? space.scale * proxy->part[p]
				                         : square_root(proxy->part[p]);
		else if (space.kind == SPACE_TABLE)
			geo[i] = *proxy;
		else
			singly[i] = ALL_LANES;
	}
	if (space.kind == SPACE_H2)
		take_logarithms((Vec *)geo, count * PARTS, space.scale);
	for (size_t i = 0; i < count; i++) {
		for (unsigned lanes = singly[i]; lanes; lanes &= lanes - 1) {
			int l = __builtin_ctz(lanes);

			geo[i].lane[l] = space_distance(&space, node[s->root[l]], node[start + i]);
		}
	}
}

#endif
