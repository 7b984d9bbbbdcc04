/* far-pairs - tally the nearest pairs of nodes one by one, and the others by a sample. */
#ifndef FAR_PAIRS_H
#define FAR_PAIRS_H

#include "graph/space.h"

#include "tally.h"

/* At least the `exact` nearest pairs are counted exactly.  Reorders the points. */
void sample_pairs(Tally *tally, Space *space, Node nodes, uint64_t exact);

#endif
