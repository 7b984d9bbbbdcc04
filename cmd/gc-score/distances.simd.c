/* distances - from a sweep's roots to a strip of nodes.  They are made as they are needed and
 * never stored, which spares two passes over memory. */
#include "keys.h"
#include "score.h"

typedef uint64_t Word __attribute__((vector_size(8 * WIDTH)));

/* Replaces each positive x by scale ln x, to about 2e-15.  With x = 2^k m and m near 1, ln x is
 * k ln 2 + 2 atanh((m - 1) / (m + 1)), and the series for atanh falls fast.  As one loop, the
 * chain of steps would be too long for the processor to overlap with the next. */
static inline void
take_logarithms(Vec *x, size_t count, double scale)
{
	Vec whole[STRIP * PARTS];

	for (size_t i = 0; i < count; i++) {
		Word exponent = ((Word)x[i] + (0x3FF0000000000000 - 0x3FE6A09E667F3BCD)) >> 52;
		Vec m = (Vec)((Word)x[i] - ((exponent - 1023) << 52));

		whole[i] = (Vec)(exponent | 0x4330000000000000) - (0x1p52 + 1023);
		x[i] = (m - 1) / (m + 1);
	}
	for (size_t i = 0; i < count; i++) {
		Vec z = x[i] * x[i], zz = z * z, z4 = zz * zz;
		Vec low = (2 + z * (2. / 3)) + zz * (2. / 5 + z * (2. / 7));
		Vec high =
			(2. / 9 + z * (2. / 11)) + zz * (2. / 13 + z * (2. / 15)) + z4 * (2. / 17);

		x[i] = whole[i] * (scale * LN2) + scale * x[i] * (low + z4 * high);
	}
}

/* exp(zeta d) = 1 + 2k + 2 sqrt(k^2 + k), and for the large keys that most pairs have the root
 * is k + 1/2.  Returns the lanes whose key is so small that the sum loses it. */
static inline unsigned
exponentials(const Row *keys, Row *out)
{
	const double large = 1e6;
	Vec smallest = keys->part[0];
	unsigned lost = 0;

	for (int p = 1; p < PARTS; p++)
		smallest = lesser(smallest, keys->part[p]);
	if (!mask_of(smallest < large)) {
		for (int p = 0; p < PARTS; p++)
			out->part[p] = 4 * keys->part[p] + 2;
		return 0;
	}
	for (int p = 0; p < PARTS; p++) {
		Vec key = keys->part[p], capped = lesser(key, splat(large));

		lost |= mask_of(key < CANCELLED) << WIDTH * p;
		out->part[p] = 4 * key + 1 + 2 * (root_of(capped * capped + capped) - capped);
	}
	return lost;
}

void
TUNED(distances)(const Sweep *s, size_t start, size_t count, Row geo[STRIP])
{
	const Space space = *s->atlas->space;
	const Node *node = s->atlas->node;
	unsigned singly[STRIP];

	for (size_t i = 0; i < count; i++) {
		const Row *keys = s->wanted & SWEEP_ROUTES ? &s->keys[start + i] : &geo[i];

		if (keys == &geo[i])
			find_keys(s, (Node)(start + i), &geo[i]);
		singly[i] = space.kind == SPACE_SPHERE ? ALL_LANES : 0;
		if (space.kind == SPACE_H2)
			singly[i] = exponentials(keys, &geo[i]);
		else
			for (int p = 0; p < PARTS; p++)
				geo[i].part[p] = space.kind == SPACE_S1
				                         ? space.scale * keys->part[p]
				                         : root_of(keys->part[p]);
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
