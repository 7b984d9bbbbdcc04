/* join - which row of coordinates belongs to which node. */
#ifndef JOIN_H
#define JOIN_H

#include "coords.h"
#include "draft.h"

typedef struct {
	Node *row;       /* of each node, or -1 for an unlinked one that has none; to free */
	Names names;     /* of each row; to free */
	bool names_used; /* they are the table's own */
} Join;

/* `relabelled` says that labels have replaced the draft's ids. */
Join join_rows(const Draft *draft, bool relabelled, const bool *linked, const Coordinates *c);

#endif
