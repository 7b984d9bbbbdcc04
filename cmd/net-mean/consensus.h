/* consensus - what is remembered of a group's networks, and the one network made of it. */
#ifndef CONSENSUS_H
#define CONSENSUS_H

#include "positions.h"

typedef struct {
	Link ends;
	size_t networks; /* that have the link */
	double weight;   /* their sum */
} Tally;

typedef struct {
	size_t networks;
	Text commands; /* of the first network, */
	Tags tags;     /* and its tags */
	bool *tag_differs;
	Names names;
	Table nodes; /* the first network's columns, with each node's cells as first seen */
	bool *column_differs;
	bool nodes_differ;
	Positions positions;
	Names pairs; /* each link's ends as bytes, in the order of the tallies */
	Tally *tallies;
	bool weighted, not_counts, had_lengths;
} Consensus;

/* A consensus starts as all zeros. */
void consensus_add(Consensus *group, const Network *net);
/* The links that at least this share of the networks have, and all that is common and still
 * true.  The tags in `by` name the group, and so stay in any case. */
Network consensus_network(const Consensus *group, double share, const Names *by);
void consensus_free(Consensus *group);

#endif
