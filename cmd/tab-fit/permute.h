/* permute - Freedman and Lane's permutation test, and its correction over all models. */
#ifndef PERMUTE_H
#define PERMUTE_H

#include "fits.h"

/* Sets p_perm and p_fwe of every model that was fitted. */
void permute(Fits *fits, size_t subject_count, size_t permutations, uint64_t seed);

#endif
