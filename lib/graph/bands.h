/* bands - an index of nodes in the disk: bands of like radius, each sorted by angle. */
#ifndef BANDS_H
#define BANDS_H

#include "graph/space.h"

typedef struct {
	double theta, r, fade; /* fade is exp(-2 r) */
	float level;           /* rounded down */
	Node node;
} Member;

typedef struct {
	const Member *members;
	size_t count;
	double level; /* the least */
} Band;

typedef struct {
	Member *members;
	Band *band; /* those that are not empty, in the order of their numbers */
	size_t count;
} Bands;

enum { MOST_BANDS = 1024 };

/* Given a member with its `node`, `locate` sets what is stored, at least the angle, and returns
 * the band's number; `complete` then works out the rest. */
typedef unsigned Locate(const void *context, Member *member);
typedef void Complete(const void *context, Member *member);
Bands bands_of(size_t count, Locate *locate, Complete *complete, const void *context);
void bands_free(Bands *bands);

/* The place of the first member at or past an angle, searching on from an earlier answer. */
size_t band_seek(const Band *band, double theta, size_t from);

#endif
