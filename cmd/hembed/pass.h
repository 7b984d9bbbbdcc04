/* pass - offer every linked node a move.
 * Nodes move in batches, each against the map as it stood before the batch, so threads can share a
 * batch and cannot change the result.  A batch takes every so-manyth node round the circle, so
 * those that move together hardly affect each other; in a small network each node is a batch. */
#ifndef PASS_H
#define PASS_H

#include "probe.h"

enum { BATCHES = 16, BLOCK = 64 /* nodes that a thread takes at a time */ };

typedef struct {
	Node *nodes;
	size_t start[BATCHES + 1];
} Batches;

/* Returns the new place of the probe's node. */
typedef Place Move(const void *context, Probe *probe, Random *random);

Batches deal_batches(const Field *field); /* its nodes are to free */
Batches batches_of(const Map *map);       /* the same, for a map as it stands */
/* With no batches, it deals its own. */
void run_pass(Map *map, const Batches *batches, Move *move, const void *context);

#endif
