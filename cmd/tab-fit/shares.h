/* shares - what a design's term explains in each of its models, under sixteen permutations. */
#ifndef SHARES_H
#define SHARES_H

#include "simd/lanes.h"

#include "fits.h"

/* A worker's room, and what it has counted. */
typedef struct {
	uint32_t (*row)[LANES];      /* in: the row of the design that each residual meets */
	uint32_t (*residual)[LANES]; /* in: the residual that each row meets */
	Lanes *column;       /* one column of the basis, or one model's residuals, so permuted */
	Lanes *given, *term; /* sums of squares, for each of its models */
	uint32_t *reached;   /* by each model's place: permutations at least as extreme */
	Lanes largest;       /* out: the largest share among the design's models */
} Batch;

/* A share that only rounding keeps below the observed one has reached it. */
static inline double
share_to_reach(const Model *model)
{
	return model->result.share * (1 - 1e-9) - 1e-20;
}

/* Counts only the lanes that are `live`. */
typedef void Shares(const Fits *fits, const Design *design, Batch *batch, Mask live);
Shares permuted_shares_plain, permuted_shares_avx2;

#endif
