/* roots - draw the nodes that an estimate is made from, where the pairs are. */
#ifndef ROOTS_H
#define ROOTS_H

#include "core/random.h"

#include "scorer.h"

/* All nodes are in the new numbers. */
typedef struct {
	Node *node;
	double *chance; /* that each had of being drawn */
	size_t count;
	bool complete;          /* every node that has a pair to score is a root */
	double unseen;          /* the share of pairs that are in components without a root */
	Node *members;          /* all nodes, component by component, the largest first */
	uint32_t *first_member; /* of each component */
	uint64_t *pairs_until;  /* ordered pairs in the components, up to and with each member's */
} Roots;

Roots roots_draw(const Scorer *scorer, const Network *net);
/* Any node of v's component, v included. */
Node roots_draw_partner(const Roots *roots, const Scorer *scorer, Node v, Random *random);
/* With a partner, this makes all pairs in all components equally likely. */
Node roots_draw_source(const Roots *roots, const Scorer *scorer, Random *random);
void roots_free(Roots *roots);

#endif
