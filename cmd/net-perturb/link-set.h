/* link-set - an open-addressed set of links, which tells in constant time if a pair is linked. */
#ifndef LINK_SET_H
#define LINK_SET_H

#include "core/random.h"
#include "stream/network.h"

typedef struct {
	uint64_t *keys; /* to free; no link has the key 0 */
	size_t mask;
} LinkSet;

static inline uint64_t
link_key(Node a, Node b)
{
	return scramble((uint64_t)MIN(a, b) << 32 | (uint64_t)MAX(a, b));
}

/* Where the key is, or else the empty place where it would go. */
static inline uint64_t *
link_set_place(LinkSet set, uint64_t key)
{
	size_t i = key & set.mask;

	while (set.keys[i] && set.keys[i] != key)
		i = (i + 1) & set.mask;
	return &set.keys[i];
}

static inline void
link_set_prefetch(LinkSet set, Node a, Node b)
{
	__builtin_prefetch(&set.keys[link_key(a, b) & set.mask]);
}

static inline bool
link_set_has(LinkSet set, Node a, Node b)
{
	return *link_set_place(set, link_key(a, b));
}

static inline void
link_set_add(LinkSet set, Node a, Node b)
{
	*link_set_place(set, link_key(a, b)) = link_key(a, b);
}

/* Later keys move back into the hole, so that no search ends too soon. */
static inline void
link_set_remove(LinkSet set, Node a, Node b)
{
	size_t hole = (size_t)(link_set_place(set, link_key(a, b)) - set.keys);

	for (size_t i = (hole + 1) & set.mask; set.keys[i]; i = (i + 1) & set.mask) {
		if (((i - set.keys[i]) & set.mask) >= ((i - hole) & set.mask)) {
			set.keys[hole] = set.keys[i];
			hole = i;
		}
	}
	set.keys[hole] = 0;
}

static inline LinkSet
link_set_new(size_t room)
{
	size_t mask = SIZE_MAX >> __builtin_clzll(3 * room + 1);

	return (LinkSet){allocate(mask + 1, sizeof(uint64_t)), mask};
}

/* It has room for as many links as it starts with. */
static inline LinkSet
link_set_of(const Link *links, size_t count)
{
	LinkSet set = link_set_new(count);

	for (size_t i = 0; i < count; i++)
		link_set_add(set, links[i].src, links[i].dst);
	return set;
}

#endif
