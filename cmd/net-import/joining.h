/* joining - a join of nodes and rows that is under way. */
#ifndef JOINING_H
#define JOINING_H

#include "coords.h"
#include "draft.h"

typedef struct {
	const Draft *draft;
	const Coordinates *c;
	const bool *linked;
	Node nodes, rows;
	Node *row;   /* of each node, or -1 */
	Node *trial; /* the same, by the way being tried */
} Joining;

const char *key_heading(const Joining *j, const Key *key); /* for a message */
Node first_lost(const Joining *j, const Node *row, Node found);
void take_trial(Joining *j, const Key *key, const Key *earlier);

#endif
