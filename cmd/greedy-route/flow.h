/* flow - count the packets that go from every node to each of sixteen roots. */
#ifndef FLOW_H
#define FLOW_H

#include "paths/multi-search.h"

/* Numbers of packets, by the arcs and nodes of a renumbered graph. */
typedef struct {
	double *crossed;    /* delivered ones, for each arc */
	double *sent, *got; /* delivered ones, by source and by destination */
	double *dropped;    /* by where that happened */
	Lanes *held,
		*awaited; /* work space: a node's packets, and how many neighbours owe it some */
	Node *stack;
	bool *stacked;
} Flow;

/* Adds the packets to the first `count` roots of a search for routes. */
typedef void AddFlow(Flow *flow, const MultiSearch *routes, size_t count);
AddFlow add_flow_plain, add_flow_avx2;

#endif
