/* moments - a running mean and deviation, by Welford's method. */
#ifndef MOMENTS_H
#define MOMENTS_H

#include <math.h>

typedef struct {
	double count, mean, squares;
	double infinite; /* the sum of the infinite values, kept apart */
} Moments;

static inline void
moments_add(Moments *m, double value)
{
	double step = isinf(value) ? 0 : value - m->mean;

	m->count++;
	m->mean += step / m->count;
	m->squares += step * step * (1 - 1 / m->count);
	m->infinite += isinf(value) ? value : 0;
}

static inline double
moments_mean(const Moments *m)
{
	return m->count > 0 ? m->mean + m->infinite : NAN;
}

static inline double
moments_sd(const Moments *m)
{
	return m->count > 1 && m->infinite == 0 ? sqrt(m->squares / (m->count - 1)) : NAN;
}

#endif
