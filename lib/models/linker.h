/* linker - draw the links among given places, in H2 or S1.  Lengths here are in units of 1 / zeta.
 *
 * S1 is H2 with its approximations taken literally.  With r = R - 2 ln kappa, which may be
 * negative, and mu = N / (pi exp(R / 2)), its chi is exp((r + r' - R) / 2) times half the angle. */
#ifndef LINKER_H
#define LINKER_H

#include "models/sieve.h"

typedef struct {
	bool circle; /* S1, and not H2 */
	size_t count;
	double mean_degree, temperature, alpha, radius;
	double zeta;
} Disk;

typedef struct {
	double r, theta;
} Polar;

/* ln x, where the chance of a link is 1 / (1 + x^(1/T)); `sum` is r + r'. */
static inline double
log_remoteness(const Disk *disk, double sum, double fade, double other_fade, double angle)
{
	return (sum - disk->radius +
	        log(disk->circle ? angle * angle / 4 : shortcut(fade, other_fade, angle))) /
	       2;
}

/* Links are found in pieces, each of which any thread may take. */
typedef struct {
	const Disk *disk;
	const Polar *places;
	uint64_t seed;
	Bands bands;
	struct Stretch *pieces;
	size_t piece_count;
} Linker;

typedef void Found(void *context, Node a, Node b);

void linker_open(Linker *linker, const Disk *disk, const Polar *places, uint64_t seed);
void linker_run(const Linker *linker, size_t piece, Found *found, void *context);
void linker_close(Linker *linker);

#endif
