/* statistic - the Mann-Whitney test of two sorted samples, and corrections for many tests. */
#include "statistic.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_sf_erf.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "core/sort.h"

#define EXACT_BELOW 50
#define MOST_EXACT_STEPS 2e10

/* Walks two samples together, one run of equal values at a time. */
typedef struct {
	const Sample *a, *b;
	size_t i, j;       /* values before the run */
	size_t in_a, in_b; /* and in it */
} Ties;

static inline bool
next_tie(Ties *t)
{
	const Sample *a = t->a, *b = t->b;
	size_t i = t->i += t->in_a, j = t->j += t->in_b;

	if (i == a->count && j == b->count)
		return false;

	uint64_t key =
		MIN(i < a->count ? a->keys[i] : UINT64_MAX, j < b->count ? b->keys[j] : UINT64_MAX);

	while (i < a->count && a->keys[i] == key)
		i++;
	while (j < b->count && b->keys[j] == key)
		j++;
	t->in_a = i - t->i;
	t->in_b = j - t->j;
	return true;
}

static double
median(const Sample *s)
{
	return key_to_number(s->keys[(s->count - 1) / 2]) / 2 +
	       key_to_number(s->keys[s->count / 2]) / 2;
}

/* The chances that a's rank sum would be at most, and at least, what it is.  ways[k][s] counts
 * the ways to pick k of the values so far with doubled midranks that sum to s. */
static void
exact_tails(const Sample *a, const Sample *b, double *at_most, double *at_least)
{
	size_t picks = a->count, width = 2 * picks * (a->count + b->count) + 1, observed = 0,
	       seen = 0;

	if ((double)(a->count + b->count) * (double)picks * (double)width > MOST_EXACT_STEPS ||
	    (double)picks * (double)width > 1e8)
		fail("groups of %zu and %zu are past the limit of --method exact; use --method "
		     "normal",
		     a->count, b->count);

	double *ways = allocate((picks + 1) * width, sizeof *ways), all = 0;

	ways[0] = 1;
	for (Ties t = {a, b}; next_tie(&t);) {
		size_t run = t.in_a + t.in_b, rank = 2 * (t.i + t.j) + run + 1;

		observed += t.in_a * rank;
		for (; run > 0; run--, seen++)
			for (size_t k = MIN(seen + 1, picks); k > 0; k--)
				for (size_t s = (k - 1) * k;
				     s <= (k - 1) * rank && s + rank < width; s++)
					ways[k * width + s + rank] += ways[(k - 1) * width + s];
	}
	*at_most = *at_least = 0;
	for (size_t s = 0; s < width; s++) {
		all += ways[picks * width + s];
		*at_most += s <= observed ? ways[picks * width + s] : 0;
		*at_least += s >= observed ? ways[picks * width + s] : 0;
	}
	*at_most /= all;
	*at_least /= all;
	free(ways);
}

static double
exact_p(const Sample *a, const Sample *b, Alternative alternative)
{
	double less, greater;

	if (a->count <= b->count)
		exact_tails(a, b, &less, &greater);
	else
		exact_tails(b, a, &greater, &less);
	return fmin(alternative == TWO_SIDED ? 2 * fmin(less, greater)
	            : alternative == LESS    ? less
	                                     : greater,
	            1);
}

Result
mann_whitney(const Sample *a, const Sample *b, Alternative alternative, Method method)
{
	double pairs = (double)a->count * (double)b->count, n = (double)(a->count + b->count),
	       spread = 0;
	uint64_t twice_u = 0;

	/* The variance is a sum with no negative term, so heavy ties cannot cancel it. */
	for (Ties t = {a, b}; next_tie(&t);) {
		double before = (double)(t.i + t.j), run = (double)(t.in_a + t.in_b);

		twice_u += t.in_a * (2 * t.j + t.in_b);
		spread += run * before * (before + run);
	}
	Result r = {median(a), median(b), (double)twice_u / 2, .p = 1, .method = method};
	double excess = r.u - pairs / 2, sd = sqrt(pairs * spread / (4 * n * (n - 1)));

	if (method == AUTO)
		r.method = MAX(a->count, b->count) < EXACT_BELOW ? EXACT : NORMAL;
	r.effect = 2 * excess / pairs;
	if (sd == 0)
		return r;
	if (alternative == TWO_SIDED)
		r.z = copysign(fmax(fabs(excess) - 0.5, 0), excess) / sd + 0.0;
	else
		r.z = (excess + (alternative == LESS ? 0.5 : -0.5)) / sd;

	double z = alternative == TWO_SIDED ? fabs(r.z) : alternative == LESS ? -r.z : r.z;
	double tail = z / sqrt(2), share = alternative == TWO_SIDED ? 1 : 0.5;

	gsl_set_error_handler_off();
	r.p = r.method == EXACT ? exact_p(a, b, alternative) : share * erfc(tail);
	r.log10_p = r.p > 1e-300 ? log10(r.p) : (log(share) + gsl_sf_log_erfc(tail)) / log(10);
	return r;
}

/* Holm's step-down, or Benjamini and Hochberg's step-up. */
void
adjust(double *p, size_t count, Adjustment how)
{
	size_t *order = allocate(count, sizeof *order);
	double bound = how == HOLM ? 0 : 1;

	gsl_sort_index(order, p, 1, count);
	for (size_t i = 0; how == HOLM && i < count; i++)
		p[order[i]] = bound = fmax(bound, fmin(p[order[i]] * (double)(count - i), 1));
	for (size_t i = count; how == FDR && i-- > 0;)
		p[order[i]] = bound = fmin(bound, p[order[i]] * (double)count / (double)(i + 1));
	free(order);
}
