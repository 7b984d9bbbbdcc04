/* degree - the model's expected mean degree at its finite size, by quadrature.
 * The asymptotic formulas miss by half near gamma = 2.  The chance of a link is integrated over
 * the angle, over how the two nodes share their depth below the rim, and over that depth. */
#include "degree.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_integration.h>
#include <gsl/gsl_roots.h>

enum { GAUSS_POINTS = 6, MOST_STEPS = 100 };

typedef struct {
	const Disk *disk;
	const gsl_integration_glfixed_table *gauss;
	double depth;                 /* of both nodes together */
	double sum, fade, other_fade; /* r + r', and exp(-2 r) of each */
} Pair;

typedef double Integrand(double x, void *pair);

/* Panels widen away from `from`, where the integrand changes over the given width. */
static double
integrate_from(Integrand *f, Pair *pair, double from, double to, double width)
{
	gsl_function function = {f, pair};
	double sum = 0, far = 0, length = fabs(to - from), sign = copysign(1, to - from);

	while (far < length) {
		double near = far;

		far = fmin(near + width + 1.5 * near, length);
		sum += sign * gsl_integration_glfixed(&function, from + sign * near,
		                                      from + sign * far, pair->gauss);
	}
	return sum;
}

static double
integrate(Integrand *f, Pair *pair, double from, double to, double width)
{
	return integrate_from(f, pair, from, (from + to) / 2, width) +
	       integrate_from(f, pair, to, (from + to) / 2, width);
}

/* The angle is pi exp(t). */
static double
over_angle(double t, void *context)
{
	const Pair *p = context;

	return exp(t) /
	       (1 + exp(log_remoteness(p->disk, p->sum, p->fade, p->other_fade, PI * exp(t)) /
	                p->disk->temperature));
}

/* The chance of a link between two radii, over all angles. */
static double
link_chance(Pair *p, double r, double other)
{
	double R = p->disk->radius, T = p->disk->temperature, half; /* the angle at which d = R */

	p->sum = r + other;
	if (p->disk->circle) {
		half = 2 * exp((R - p->sum) / 2);
	} else {
		double room = 1 + exp(-2 * R) - exp(r - other - R) - exp(other - r - R);
		double squared_sine =
			fmax(exp(R - p->sum) * room, 0) / (expm1(-2 * r) * expm1(-2 * other));

		p->fade = exp(-2 * r);
		p->other_fade = exp(-2 * other);
		half = p->sum <= R ? PI : 2 * asin(sqrt(fmin(squared_sine, 1)));
	}
	double t = fmax(log(fmin(half / PI, 1)), -200);

	if (T < 1e-4)
		return exp(t);
	return integrate_from(over_angle, p, t, t - 20, fmin(T, 1)) +
	       integrate(over_angle, p, t, 0, fmin(T, 1));
}

/* In H2 a depth a has density alpha exp(-alpha a), times this. */
static double
near_centre(const Disk *disk, double depth)
{
	return -expm1(-2 * disk->alpha * (disk->radius - depth)) /
	       pow(expm1(-disk->alpha * disk->radius), 2);
}

static double
over_share(double depth, void *context)
{
	Pair *p = context;
	double R = p->disk->radius, other = p->depth - depth;

	return near_centre(p->disk, depth) * near_centre(p->disk, other) *
	       link_chance(p, R - depth, R - other);
}

static double
over_depth(double depth, void *context)
{
	Pair *p = context;
	double R = p->disk->radius, alpha = p->disk->alpha,
	       density = alpha * alpha * exp(-alpha * depth);

	p->depth = depth;
	if (alpha * depth > 100)
		return 0;
	if (p->disk->circle)
		return density * depth * link_chance(p, R - depth, R);
	return density * 2 * integrate_from(over_share, p, depth / 2, fmin(depth, R), INFINITY);
}

double
expected_degree(const Disk *disk)
{
	gsl_integration_glfixed_table *gauss = gsl_integration_glfixed_table_alloc(GAUSS_POINTS);
	Pair pair = {disk, gauss};
	/* Past this depth, nodes are within R of each other at any angle. */
	double kink = fmax(disk->radius + (disk->circle ? 2 * log(PI / 2) : 0), 0);
	double width = fmin(1 / disk->alpha, fmax(disk->temperature, 1));
	double chance = integrate(over_depth, &pair, 0, kink, width) +
	                integrate_from(over_depth, &pair, kink,
	                               disk->circle ? kink + 30 / disk->alpha : 2 * kink, width);

	gsl_integration_glfixed_table_free(gauss);
	return (double)(disk->count - 1) * chance;
}

static double
excess(double radius, void *context)
{
	Disk *disk = context;

	disk->radius = radius;
	return log(fmax(expected_degree(disk), 1e-300) / disk->mean_degree);
}

double
radius_for_degree(Disk disk)
{
	/* ln k falls by about 1 for each `unit` of radius. */
	double unit = fmax(2 * fmax(disk.temperature, 1), 1 / disk.alpha);
	double least = disk.circle ? -60 * unit : 0.01 / fmax(disk.alpha, 1);
	double from = fmax(unit * log((double)disk.count / disk.mean_degree), least), to = from;
	double start = excess(from, &disk), step = 1.3 * unit * start + copysign(0.01, start);

	do {
		if (to == least && start < 0)
			return NAN;
		from = to;
		to = fmax(to + step, least);
		step *= 2;
	} while (excess(to, &disk) * start > 0);

	gsl_root_fsolver *solver = gsl_root_fsolver_alloc(gsl_root_fsolver_brent);
	gsl_function function = {excess, &disk};

	gsl_set_error_handler_off();
	gsl_root_fsolver_set(solver, &function, fmin(from, to), fmax(from, to));
	for (int i = 0;
	     i < MOST_STEPS && gsl_root_test_interval(solver->x_lower, solver->x_upper, 1e-8, 1e-6);
	     i++)
		gsl_root_fsolver_iterate(solver);

	double root = gsl_root_fsolver_root(solver);

	gsl_root_fsolver_free(solver);
	return root;
}
