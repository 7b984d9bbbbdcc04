/* shift - the median of the candidate shifts, and the range of shifts that the test would accept.
 *
 * The candidates are all a - b or, for pairs, the means of any two differences (Walsh averages).
 * If the data are moved by a little more than some shift, the test's statistic is the number of
 * candidates above that shift.  One walk along the sorted values counts them, so they are never
 * listed, and each answer is found by bisection in at most 64 walks. */
#include "shift.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "core/sort.h"

#include "law.h"

#define ALPHA 0.05
#define ROUNDING 1e-14 /* a tail of just ALPHA rejects, however it was summed */

typedef struct {
	const Sample *a, *b;
	uint64_t candidates;
	double least, most;
	double alpha; /* in one tail */
	bool exact;
	double sd;   /* of the statistic */
	Ranks ranks; /* those that `law` was made for */
	Law law;
} Search;

/* How a shift splits the candidates. */
typedef struct {
	uint64_t above;
	double last_below, first_above; /* one that equals the shift is below */
} Split;

typedef bool Question(Search *s, double shift, uint64_t above);

static inline double
candidate(const Search *s, size_t i, size_t j)
{
	double a = key_to_number(s->a->keys[i]);

	return s->b ? a - key_to_number(s->b->keys[j]) : a / 2 + key_to_number(s->a->keys[j]) / 2;
}

/* The candidates with a's i-th value, in falling order. */
static inline double
in_row(const Search *s, size_t i, size_t place)
{
	return candidate(s, i, s->b ? place : s->a->count - 1 - place);
}

/* Each row has at least as many above the shift as the row before. */
static Split
split_at(const Search *s, double shift)
{
	size_t width = s->b ? s->b->count : s->a->count, above = 0;
	Split split = {0, -INFINITY, INFINITY};

	for (size_t i = 0; i < s->a->count; i++) {
		while (above < width && in_row(s, i, above) > shift)
			above++;
		if (above < width)
			split.last_below = MAX(split.last_below, in_row(s, i, above));
		if (above)
			split.first_above = MIN(split.first_above, in_row(s, i, above - 1));
		/* Two differences make one candidate, not two. */
		split.above += s->b ? above : MIN(above, width - i);
	}
	return split;
}

static size_t
tie_from(const Sample *sample, size_t first)
{
	size_t end = first;

	while (end < sample->count && sample->keys[end] == sample->keys[first])
		end++;
	return end - first;
}

/* Just past a shift, only values of one sample can be tied. */
static Ranks
ranks_of_groups(const Search *s, double shift)
{
	Ranks ranks = {0};

	for (size_t i = 0, j = 0; i < s->a->count || j < s->b->count;) {
		bool a_next = j == s->b->count || (i < s->a->count && candidate(s, i, j) <= shift);

		if (a_next)
			i += tie_from(s->a, i);
		else
			j += tie_from(s->b, j);
		ranks_add_tie(&ranks, i + j - ranks.count);
	}
	return ranks;
}

/* Differences are ranked by their distance from the shift: from the middle outwards. */
static Ranks
ranks_of_pairs(const Search *s, double shift)
{
	const uint64_t *keys = s->a->keys;
	size_t count = s->a->count, low = 0;
	Ranks ranks = {0};

	while (low < count && key_to_number(keys[low]) <= shift)
		low++;
	for (size_t high = low; high - low < count;) {
		if (!low || (high < count && candidate(s, low - 1, high) <= shift))
			high += tie_from(s->a, high);
		else
			for (uint64_t key = keys[low - 1]; low && keys[low - 1] == key;)
				low--;
		ranks_add_tie(&ranks, high - low - ranks.count);
	}
	return ranks;
}

static Tails
tails_past(Search *s, double shift, uint64_t above)
{
	if (!s->exact) {
		double excess = (double)above - (double)s->candidates / 2;

		return (Tails){gsl_cdf_ugaussian_P((excess + 0.5) / s->sd),
		               gsl_cdf_ugaussian_Q((excess - 0.5) / s->sd)};
	}
	Ranks ranks = s->b ? ranks_of_groups(s, shift) : ranks_of_pairs(s, shift);

	/* Without ties the ranks are always the same. */
	if (!s->ranks.doubled ||
	    memcmp(ranks.doubled, s->ranks.doubled, ranks.count * sizeof *ranks.doubled) != 0) {
		free(s->law.ways);
		s->law = law_of(&ranks, picks_of(s->a, s->b));
	}
	free(s->ranks.doubled);
	s->ranks = ranks;
	return exact_tails(&s->law, s->a, s->b, 2 * above);
}

/* What ties take from the variance is in proportion to the sum of t^3 - t over their sizes t. */
static double
tie_sum(const Sample *sample)
{
	double sum = 0;

	for (size_t i = 0, size; i < sample->count; i += size) {
		size = tie_from(sample, i);
		sum += (double)size * ((double)size * (double)size - 1);
	}
	return sum;
}

static double
statistic_sd(const Search *s)
{
	double n = (double)(s->a->count + (s->b ? s->b->count : 0));

	if (!s->b)
		return sqrt(n * (n + 1) * (2 * n + 1) / 24 - tie_sum(s->a) / 48);
	return sqrt((double)s->candidates / 12 *
	            (n + 1 - (tie_sum(s->a) + tie_sum(s->b)) / (n * (n - 1))));
}

static bool
reaches_middle(Search *s, double shift, uint64_t above)
{
	(void)shift;
	return above <= s->candidates / 2;
}

static bool
is_high_enough(Search *s, double shift, uint64_t above)
{
	return tails_past(s, shift, above).at_least > s->alpha + ROUNDING;
}

static bool
is_too_high(Search *s, double shift, uint64_t above)
{
	return tails_past(s, shift, above).at_most <= s->alpha + ROUNDING;
}

/* The least candidate past which the answer is yes; infinite if it always or never is. */
static double
first_where(Search *s, Question *holds)
{
	double low = s->least, high = s->most;

	if (holds(s, -INFINITY, s->candidates))
		return -INFINITY;
	if (!holds(s, high, 0))
		return INFINITY;
	while (low < high) {
		uint64_t from = key_from_number(low), to = key_from_number(high);
		double middle = key_to_number(from + (to - from - 1) / 2);
		Split split = split_at(s, middle);

		if (holds(s, middle, split.above))
			high = split.last_below;
		else
			low = split.first_above;
	}
	return low + 0.0;
}

static double
median_candidate(Search *s)
{
	double lower = first_where(s, reaches_middle);
	Split split = split_at(s, lower);

	return 2 * split.above == s->candidates ? lower / 2 + split.first_above / 2 : lower;
}

Shift
shift_of(const Sample *a, const Sample *b, Alternative alternative, Method method)
{
	size_t last = a->count - 1;
	Search s = {a, b, b ? a->count * b->count : a->count * (a->count + 1) / 2,
	            .alpha = alternative == TWO_SIDED ? ALPHA / 2 : ALPHA};

	s.least = candidate(&s, 0, b ? b->count - 1 : 0);
	s.most = candidate(&s, last, b ? 0 : last);
	if (!isfinite(s.least) || !isfinite(s.most))
		return (Shift){NAN, NAN, NAN};
	s.exact = method_for(a, b, method) == EXACT;
	s.sd = statistic_sd(&s);

	Shift shift = {median_candidate(&s),
	               alternative == LESS ? -INFINITY : first_where(&s, is_high_enough),
	               alternative == GREATER ? INFINITY : first_where(&s, is_too_high)};

	free(s.ranks.doubled);
	free(s.law.ways);
	return shift;
}
