/* quota - the bands of distance whose counts and sums a spatial null must keep. */
#ifndef QUOTA_H
#define QUOTA_H

#include "graph/space.h"

enum { MOST_BANDS = 32 };

typedef struct {
	int count;
	double top[MOST_BANDS];           /* each band's greatest proxy; the last has no end */
	double slack[MOST_BANDS];         /* how far the sum of its links' distances may stray */
	double excess[MOST_BANDS];        /* how far it has */
	double total_slack, total_excess; /* the same for all links together */
} Quota;

/* For links with these distances, which `order` lists from short to long. */
Quota quota_of(const Space *space, const double *distances, const uint32_t *order, size_t count);

static inline int
quota_band(const Quota *quota, double proxy)
{
	int band = 0;

	for (int i = 0; i < quota->count - 1; i++)
		band += proxy > quota->top[i];
	return band;
}

/* As quota_band(quota, proxy) == band, but with no search. */
static inline bool
quota_holds(const Quota *quota, int band, double proxy)
{
	return (band == 0 || proxy > quota->top[band - 1]) &
	       (band == quota->count - 1 || proxy <= quota->top[band]);
}

/* Adds to the sums of two bands, which may be one, unless a sum would stray too far. */
static inline bool
quota_spend(Quota *quota, int one, double on_one, int other, double on_other)
{
	double first = quota->excess[one] + on_one + (one == other ? on_other : 0);
	double second = one == other ? first : quota->excess[other] + on_other;
	double total = quota->total_excess + on_one + on_other;

	if (fabs(first) > quota->slack[one] || fabs(second) > quota->slack[other] ||
	    fabs(total) > quota->total_slack)
		return false;
	quota->excess[one] = first;
	quota->excess[other] = second;
	quota->total_excess = total;
	return true;
}

#endif
