/* disk - the H2 and S1 models: when are two nodes linked?  Lengths are in units of 1 / zeta.
 *
 * S1 is H2 with its approximations taken literally.  With r = R - 2 ln kappa, which may be
 * negative, and mu = N / (pi exp(R / 2)), its chi is exp((r + r' - R) / 2) times half the angle. */
#ifndef DISK_H
#define DISK_H

#include "models/sieve.h"

enum { MOST_CANDIDATES = 256 };

typedef struct {
	bool circle; /* S1, and not H2 */
	size_t count;
	double mean_degree, temperature, alpha, radius;
	double zeta;
} Disk;

/* ln x, where the chance of a link is 1 / (1 + x^(1/T)); `sum` is r + r'. */
static inline double
log_remoteness(const Disk *disk, double sum, double fade, double other_fade, double angle)
{
	return (sum - disk->radius +
	        log(disk->circle ? angle * angle / 4 : shortcut(fade, other_fade, angle))) /
	       2;
}

/* Pairs whose draw was below the sieve's bound. */
typedef struct {
	const Member *self[MOST_CANDIDATES], *other[MOST_CANDIDATES];
	double draw[MOST_CANDIDATES];
	size_t count;
} Candidates;

/* At T = inf, the hazard of every pair. */
static inline double
even_hazard(const Disk *disk)
{
	return -log1p(-disk->mean_degree / (double)(disk->count - 1));
}

/* Lists the places of the candidates that are linked, and returns their number. */
size_t disk_test_plain(const Disk *disk, const Candidates *pairs, int *linked);
size_t disk_test_avx2(const Disk *disk, const Candidates *pairs, int *linked);

#endif
