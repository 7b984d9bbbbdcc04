/* positions - the mean position of each node over a group's networks, in any space. */
#ifndef POSITIONS_H
#define POSITIONS_H

#include "graph/space.h"

typedef struct {
	double value;
	size_t count;
} Mean;

typedef struct {
	SpaceKind kind;
	double zeta;
	bool has_z;
	/* Three for each node: x, y and z, which on the sphere make a unit vector, or r and theta.
	 * In a table, one for each pair: the lower triangle, row by row. */
	Mean *means;
	size_t count;
} Positions;

Positions positions_like(const Network *net);
/* Node v of the network is node number[v] of the `nodes` that the group has by now. */
void positions_add(Positions *positions, const Network *net, const Node *number, Node nodes);
/* Adds those of the coordinates that the mean network does not have yet. */
void positions_write(const Positions *positions, Network *mean);

#endif
