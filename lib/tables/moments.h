/* moments - a running mean and deviation, by Welford's method.
 * Deviations are counted in a unit near the largest value, so that their squares stay within the
 * range of a double.  The unit is a power of two, which changes no digit. */
#ifndef MOMENTS_H
#define MOMENTS_H

#include <float.h>
#include <math.h>

typedef struct {
	double count, unit, mean, squares;
	double infinite; /* the sum of the infinite values, kept apart */
} Moments;

static inline void
moments_add(Moments *m, double value)
{
	if (isfinite(value) && fabs(value) >= 2 * m->unit) {
		double unit = ldexp(1, ilogb(fmax(fabs(value), DBL_MIN))), ratio = m->unit / unit;

		m->unit = unit;
		m->squares *= ratio * ratio;
	}
	double step = isinf(value) ? 0 : value / m->unit - m->mean / m->unit;

	m->count++;
	m->mean += step / m->count * m->unit;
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
	return m->count > 1 && m->infinite == 0 ? sqrt(m->squares / (m->count - 1)) * m->unit : NAN;
}

#endif
