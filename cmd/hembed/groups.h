/* groups - one component, and ever coarser groupings of its nodes. */
#ifndef GROUPS_H
#define GROUPS_H

#include "core/random.h"
#include "graph/graph.h"

enum { LEVEL_PADDING = 8 }; /* spare arcs behind the last, for strain.simd.c */

typedef struct Level {
	Node count;
	Arc *first;
	Node *to;
	float *weight; /* links between the two groups */
	Node *size;    /* in nodes */
	double *volume;
	Node *parent; /* in the next level */
	struct Level *coarser;
	bool communities; /* this is the level of greatest modularity */
} Level;

void build_levels(Level *finest, Random *random);
void free_levels(Level *level);

#endif
