/* keys - the keys of space.h, from sixteen roots to one node.  For files named *.simd.c. */
#ifndef KEYS_H
#define KEYS_H

#include "sweep.h"

/* Returns the lanes in which digits were lost. */
static inline unsigned
curved_keys(const Points *roots, const Point *q, Row *key)
{
	double a = q->a, b = q->b, h = q->h, s = q->s, c = q->c;
	unsigned cancelled = 0;

	for (int p = 0; p < PARTS; p++) {
		Vec radial = roots->a.part[p] * b - roots->b.part[p] * a;
		Vec angular = roots->s.part[p] * c - roots->c.part[p] * s;

		key->part[p] = radial * radial + roots->h.part[p] * h * (angular * angular);
		cancelled |= mask_of(lesser(key->part[p], angular * angular) < CANCELLED)
		             << WIDTH * p;
	}
	return cancelled;
}

static inline void
flat_keys(SpaceKind kind, const Points *roots, Point q, Row *key)
{
	for (int p = 0; p < PARTS; p++) {
		Vec dx = roots->x.part[p] - q.x, dy = roots->y.part[p] - q.y,
		    dz = roots->z.part[p] - q.z;
		Vec apart = (Vec)((Bits)dy & INT64_MAX);

		key->part[p] = kind == SPACE_S1 ? lesser(apart, 2 * PI - apart)
		                                : dx * dx + dy * dy + dz * dz;
	}
}

static inline void
find_keys(const Sweep *s, Node v, Row *key)
{
	const Atlas *atlas = s->atlas;
	const Point *point = point_of(atlas, v);
	const Points *roots = s->points;
	SpaceKind kind = atlas->space->kind;

	__builtin_prefetch(point_of(atlas, MIN(v + 16, atlas->graph.count - 1)));
	if (kind == SPACE_EUCLID || kind == SPACE_S1) {
		flat_keys(kind, roots, *point, key);
		return;
	}
	for (unsigned redo = curved_keys(roots, point, key); redo; redo &= redo - 1) {
		int l = __builtin_ctz(redo);

		key->lane[l] = space_careful_key(kind, point_of(atlas, s->root[l]), point);
	}
}

#endif
