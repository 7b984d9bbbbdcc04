/* statistic - the Mann-Whitney and signed-rank tests, and corrections for many tests. */
#ifndef STATISTIC_H
#define STATISTIC_H

#include "law.h"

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
	double u, z, p, log10_p, effect;
	Method method;
} Result;

void sample_add(Sample *sample, double value);

/* From here on samples are sorted. */
double median(const Sample *sample); /* NaN if it is empty */
Result mann_whitney(const Sample *a, const Sample *b, Alternative alternative, Method method);
Result signed_rank(const Sample *differences, Alternative alternative, Method method);

/* For these three, `b` is NULL if `a` holds the differences of pairs. */
Method method_for(const Sample *a, const Sample *b, Method asked); /* never AUTO */
size_t picks_of(const Sample *a, const Sample *b);                 /* for law_of */
Tails exact_tails(const Law *law, const Sample *a, const Sample *b, uint64_t twice_u);

#define ADJUSTMENT_NAMES "none|holm|fdr"
typedef enum { UNADJUSTED, HOLM, FDR } Adjustment;
void adjust(double *p, size_t count, Adjustment how);

#endif
