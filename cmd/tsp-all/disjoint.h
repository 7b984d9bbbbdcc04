/* disjoint - count the disjoint shortest paths of a batch of pairs. */
#ifndef DISJOINT_H
#define DISJOINT_H

#include "paths/pair-paths.h"

#include "flow.h"

/* Sets one of `counts` for each row, given the rows' shortest paths. */
void count_disjoint(const Pairs *pairs, const Shortest *shortest, Disjoint *counts);

#endif
