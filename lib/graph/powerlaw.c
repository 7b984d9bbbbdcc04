/* powerlaw - the method of Clauset, Shalizi and Newman (SIAM Review 51, 661, 2009).
 * Above each possible cut-off, fit a discrete power law by maximum likelihood; keep the fit that
 * is nearest its data by the Kolmogorov-Smirnov distance. */
#include "graph/powerlaw.h"

#include <gsl/gsl_min.h>
#include <gsl/gsl_sf_zeta.h>

enum { MOST_STEPS = 100 };

/* The nodes of at least some degree. */
typedef struct {
	double degree, count, log_sum;
} Tail;

/* The negative log-likelihood, for each node. */
static double
misfit(double exponent, void *context)
{
	const Tail *tail = context;

	return exponent * tail->log_sum / tail->count + log(gsl_sf_hzeta(exponent, tail->degree));
}

/* The upper end keeps Hurwitz's zeta from underflowing, where GSL aborts.  The misfit is convex,
 * so if it still falls at that end, the end is the answer. */
static double
best_exponent(Tail *tail, double largest_degree)
{
	double low = 1.001, high = fmin(600 / log(largest_degree), 100), best = high - 1e-3;

	if (misfit(best, tail) >= misfit(high, tail))
		return high;
	while (misfit(best, tail) >= misfit(low, tail))
		best = (low + best) / 2;

	gsl_min_fminimizer *search = gsl_min_fminimizer_alloc(gsl_min_fminimizer_brent);
	gsl_function function = {misfit, tail};

	gsl_min_fminimizer_set(search, &function, best, low, high);
	for (int i = 0; i < MOST_STEPS && search->x_upper - search->x_lower > 1e-7 * best; i++) {
		gsl_min_fminimizer_iterate(search);
		best = search->x_minimum;
	}
	gsl_min_fminimizer_free(search);
	return best;
}

double
degree_exponent(const Graph *graph)
{
	uint32_t *counts = allocate((size_t)graph->count, sizeof *counts);
	Tail *tails = NULL, sum = {0}; /* from the largest degree down */
	size_t count = 0;
	double best = NAN, least = INFINITY;

	for (Node v = 0; v < graph->count; v++)
		counts[degree(graph, v)]++;
	for (Node k = graph->count - 1; k > 0; k--) {
		if (counts[k]) {
			tails = grow(tails, count, sizeof *tails);
			tails[count++] = sum =
				(Tail){k, sum.count + counts[k], sum.log_sum + counts[k] * log(k)};
		}
	}
	for (size_t cut = count; cut-- > 1;) {
		double exponent = best_exponent(&tails[cut], tails[0].degree);
		double all = gsl_sf_hzeta(exponent, tails[cut].degree), distance = 0;

		for (size_t i = cut; i-- > 0 && distance < least;)
			distance =
				fmax(distance, fabs(gsl_sf_hzeta(exponent, tails[i].degree) / all -
			                            tails[i].count / tails[cut].count));
		if (distance < least) {
			least = distance;
			best = exponent;
		}
	}
	free(counts);
	free(tails);
	return best;
}
