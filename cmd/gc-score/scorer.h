/* scorer - a network made ready for searches, and a search's values for each thread. */
#ifndef SCORER_H
#define SCORER_H

#include "score.h"
#include "tally.h"

typedef struct {
	const Settings *settings;
	Set quantities;
	unsigned wanted; /* of each search */
	double nodes;    /* of the whole network, of which this may be a part */
	Renumbered renumbered;
	Node *component_size; /* for the first node of each */
	Node *turn; /* optional: places in the tour; a root then scores only later nodes */
	MultiSearch **searches;
	Mask **scored;
} Scorer;

unsigned searches_for(Set quantities); /* FIND_PTSP and the others */
/* The graph has lengths, and is not kept.  The space must outlive the scorer. */
void scorer_open(Scorer *scorer, const Score *score, const Settings *settings, const Graph *graph,
                 const Space *space);
Values scorer_search(const Scorer *scorer, const Node *roots, size_t count, int worker);
/* Sets each root's sums over all the nodes, UNREACHABLE too. */
void scorer_tally(const Scorer *scorer, const Values *values, const Node *roots, size_t count,
                  Sums *by_root);
void scorer_close(Scorer *scorer);

#endif
