/* powerlaw - the method of Clauset, Shalizi and Newman (SIAM Review 51, 661, 2009).
 * Above each possible cut-off, fit a discrete power law by maximum likelihood; keep the fit that
 * is nearest its data by the Kolmogorov-Smirnov distance. */
#include "powerlaw.h"

#include <gsl/gsl_sf_zeta.h>

/* The nodes of at least some degree. */
typedef struct {
	double degree, count, log_sum;
} Tail;

static double
misfit(const Tail *tail, double exponent)
{
	return exponent * tail->log_sum / tail->count + log(gsl_sf_hzeta(exponent, tail->degree));
}

/* By golden sections.  The upper end keeps Hurwitz's zeta from underflowing, where GSL aborts. */
static double
best_exponent(const Tail *tail, double largest_degree)
{
	const double golden = 0.6180339887498949;
	double far = 1.001, near = fmin(600 / log(largest_degree), 100),
	       best = far + golden * (near - far);
	double least = misfit(tail, best);

	while (fabs(near - far) > 1e-7) {
		double trial = near + golden * (far - near), value = misfit(tail, trial);

		if (value < least) {
			near = best;
			best = trial;
			least = value;
		} else {
			far = near;
			near = trial;
		}
	}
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
