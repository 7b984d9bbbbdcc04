/* statistic - rank tests of sorted samples, and corrections for many tests. */
#include "statistic.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_sf_erf.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "core/sort.h"

enum { BOTH_SMALL = 50, ONE_SMALL = 10 }; /* groups below these sizes get the exact test */
#define QUICK_STEPS 2e9                   /* about a second */
#define MOST_STEPS 1e10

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

void
sample_add(Sample *sample, double value)
{
	sample->keys = grow(sample->keys, sample->count, sizeof *sample->keys);
	sample->keys[sample->count++] = key_from_number(value);
}

double
median(const Sample *sample)
{
	if (!sample->count)
		return NAN;
	return key_to_number(sample->keys[(sample->count - 1) / 2]) / 2 +
	       key_to_number(sample->keys[sample->count / 2]) / 2;
}

size_t
picks_of(const Sample *a, const Sample *b)
{
	return b ? MIN(a->count, b->count) : ANY_PICKS;
}

Method
method_for(const Sample *a, const Sample *b, Method asked)
{
	size_t other = b ? b->count : 0, picks = picks_of(a, b);
	double steps = law_steps(a->count + other, picks);

	if (asked == EXACT && steps > MOST_STEPS)
		fail("groups of %zu and %zu are past the limit of --method exact; use --method "
		     "normal",
		     a->count, b ? other : a->count);
	if (asked != AUTO)
		return asked;
	if (MAX(a->count, other) < BOTH_SMALL)
		return EXACT;
	return b && picks < ONE_SMALL && steps <= QUICK_STEPS ? EXACT : NORMAL;
}

/* The law is of the smaller group's rank sum, which is its U plus 1 + 2 + ... + its size. */
Tails
exact_tails(const Law *law, const Sample *a, const Sample *b, uint64_t twice_u)
{
	if (!b)
		return law_tails(law, twice_u);
	if (a->count <= b->count)
		return law_tails(law, twice_u + a->count * (a->count + 1));

	Tails of_b = law_tails(law, 2 * a->count * b->count - twice_u + b->count * (b->count + 1));

	return (Tails){of_b.at_least, of_b.at_most};
}

/* For a statistic that lies between 0 and `most`. */
static Result
normal_test(double u, double most, double sd, Alternative alternative)
{
	double excess = u - most / 2;
	Result r = {u, .p = 1, .effect = most > 0 ? 2 * excess / most : 0, .method = NORMAL};

	if (sd == 0)
		return r;
	if (alternative == TWO_SIDED)
		r.z = copysign(fmax(fabs(excess) - 0.5, 0), excess) / sd + 0.0;
	else
		r.z = (excess + (alternative == LESS ? 0.5 : -0.5)) / sd;

	double z = alternative == TWO_SIDED ? fabs(r.z) : alternative == LESS ? -r.z : r.z;
	double tail = z / sqrt(2), share = alternative == TWO_SIDED ? 1 : 0.5;

	gsl_set_error_handler_off();
	r.p = share * erfc(tail);
	r.log10_p = r.p > 1e-300 ? log10(r.p) : (log(share) + gsl_sf_log_erfc(tail)) / log(10);
	return r;
}

/* The values of the two samples are ranked together. */
static Law
law_of_samples(const Sample *a, const Sample *b, size_t picks)
{
	Ranks ranks = {0};

	for (Ties t = {a, b}; next_tie(&t);)
		ranks_add_tie(&ranks, t.in_a + t.in_b);

	Law law = law_of(&ranks, picks);

	free(ranks.doubled);
	return law;
}

static void
set_exact_p(Result *r, Tails tails, Alternative alternative)
{
	if (alternative == TWO_SIDED)
		r->p = fmin(2 * fmin(tails.at_most, tails.at_least), 1);
	else
		r->p = alternative == LESS ? tails.at_most : tails.at_least;
	r->log10_p = log10(r->p);
	r->method = EXACT;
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
	Result r = normal_test((double)twice_u / 2, pairs, sqrt(pairs * spread / (4 * n * (n - 1))),
	                       alternative);

	if (method_for(a, b, method) == EXACT) {
		Law law = law_of_samples(a, b, picks_of(a, b));

		set_exact_p(&r, exact_tails(&law, a, b, twice_u), alternative);
		free(law.ways);
	}
	return r;
}

/* Each rank is in the sum or not by the toss of a coin, so its variance is a quarter its square. */
Result
signed_rank(const Sample *differences, Alternative alternative, Method method)
{
	Sample up = {0}, down = {0}; /* the sizes of the differences, by sign */
	uint64_t twice_sum = 0;
	double squares = 0;

	for (size_t i = 0; i < differences->count; i++) {
		double rising = key_to_number(differences->keys[i]);
		double falling = key_to_number(differences->keys[differences->count - 1 - i]);

		if (rising > 0)
			sample_add(&up, rising);
		if (falling < 0)
			sample_add(&down, -falling);
	}
	for (Ties t = {&up, &down}; next_tie(&t);) {
		size_t run = t.in_a + t.in_b, twice_rank = 2 * (t.i + t.j) + run + 1;

		twice_sum += t.in_a * twice_rank;
		squares += (double)run * pow((double)twice_rank / 2, 2);
	}
	Sample ranked = {.count = up.count + down.count};
	double n = (double)ranked.count;
	Result r =
		normal_test((double)twice_sum / 2, n * (n + 1) / 2, sqrt(squares / 4), alternative);

	if (method_for(&ranked, NULL, method) == EXACT) {
		Law law = law_of_samples(&up, &down, ANY_PICKS);

		set_exact_p(&r, law_tails(&law, twice_sum), alternative);
		free(law.ways);
	}
	free(up.keys);
	free(down.keys);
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
