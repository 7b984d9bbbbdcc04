/* join - which row of coordinates belongs to which node. */
#ifndef JOIN_H
#define JOIN_H

#include "coords.h"
#include "draft.h"

typedef struct {
	Node *row;      /* of each node, or -1 for an unlinked one that has none; to free */
	const Key *key; /* that names the rows; or NULL */
	Names names;    /* of the rows, if no key gives them; to free */
} Join;

/* `relabelled` says that labels have replaced the draft's ids. */
Join join_rows(const Draft *draft, bool relabelled, const bool *linked, const Coordinates *c);

#endif
