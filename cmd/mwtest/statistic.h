/* statistic - the Mann-Whitney test, and corrections for many tests. */
#ifndef STATISTIC_H
#define STATISTIC_H

#include "core/base.h"

/* Values are held as the keys of sort.h: eight bytes each. */
typedef struct {
	uint64_t *keys;
	size_t count;
} Sample;

#define ALTERNATIVE_NAMES "two-sided|less|greater"
typedef enum { TWO_SIDED, LESS, GREATER } Alternative;
#define METHOD_NAMES "auto|exact|normal"
typedef enum { AUTO, EXACT, NORMAL } Method;

typedef struct {
	double median_a, median_b, u, z, p, log10_p, effect;
	Method method;
} Result;

/* Both samples are sorted, and neither is empty. */
Result mann_whitney(const Sample *a, const Sample *b, Alternative alternative, Method method);

#define ADJUSTMENT_NAMES "none|holm|fdr"
typedef enum { UNADJUSTED, HOLM, FDR } Adjustment;
void adjust(double *p, size_t count, Adjustment how);

#endif
