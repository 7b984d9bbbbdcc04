/* prior - fit the three numbers of a Prior, to the degrees or to the pulls.
 *
 * A node without links is as a rule not in the data at all.  So the nodes seen are a sample of the
 * prior times the chance of having a link, 1 - exp(-kappa).  Leaving that out would put the floor
 * too high in a sparse network. */
#include "prior.h"

#include <gsl/gsl_multimin.h>

#include "core/sort.h"

#include "degrees.h"

enum { CELLS = 80, CLASSES = 32, MOST_STEPS = 150 }; /* for the degrees */
enum { BINS = 160, BINS_A_BIT = 32, PULL_STEPS = 10 };

#define CELL_WIDTH 0.1
#define MOST_SOFTNESS 0.25
#define INNERMOST_MEDIAN 2.5 /* a radius; in a dense network, the disk is widened to keep to it */

/* A prior as three numbers without bounds: the floor, and the logarithms of the other two. */
typedef struct {
	double at[3];
} Shape;

static Prior
prior_of(Shape shape)
{
	return (Prior){(float)shape.at[0], (float)exp(shape.at[1]),
	               (float)MIN(exp(shape.at[2]), MOST_SOFTNESS)};
}

/* log2(1 + 2^x) */
static double
ramp(double x)
{
	return MAX(x, 0) + (fabs(x) < 24 ? log2(1 + exp2(-fabs(x))) : 0);
}

static double
share_above(Prior prior, double pull)
{
	return exp2(-prior.slope * prior.softness * ramp((pull - prior.floor) / prior.softness));
}

static double
quantile(Prior prior, double share)
{
	double power = -log2(1 - share) / (prior.slope * prior.softness);

	return prior.floor + prior.softness * (power + log2(-expm1(-power * LN2)));
}

/* What is believed before any data, as a natural logarithm: little, but that the floor is sharp. */
static double
log_belief(Shape shape, double mean_degree)
{
	return -(pow((shape.at[0] - log2(mean_degree / 2)) / 2, 2) +
	         pow((shape.at[1] - log(1.5)) / 1.2, 2) + pow((shape.at[2] - log(0.05)) / 0.5, 2)) /
	       2;
}

static bool
has_say(const Subject *subject, Node v)
{
	return subject->component[v] == subject->largest && degree(subject->graph, v);
}

static double
mean_degree_of(const Subject *subject)
{
	double nodes = 0, ends = 0;

	for (Node v = 0; v < subject->graph->count; v++) {
		nodes += has_say(subject, v);
		ends += has_say(subject, v) ? degree(subject->graph, v) : 0;
	}
	return nodes > 0 ? ends / nodes : 1;
}

/* Given its hidden degree, a node's degree follows Poisson's law.  The last class has all hubs. */
typedef struct {
	double mean, least_pull, count[CLASSES];
	float chance[CELLS][CLASSES],
		linked[CELLS]; /* for a node in each cell of a grid of pulls */
} Degrees;

static void
count_degrees(Degrees *d, const Subject *subject, Random *random)
{
	const Graph *graph = subject->graph;
	double width = ceil((4 * d->mean + 4) / CLASSES), sum[CLASSES] = {0}, size[CLASSES] = {0};

	for (Node v = 0; v < graph->count; v++) {
		int class = (int)MIN((degree(graph, v) - 1.0) / width, CLASSES - 1);

		if (!has_say(subject, v))
			continue;
		d->count[class] += random ? -log(random_unit(random)) : 1; /* Bayes's bootstrap */
		sum[class] += degree(graph, v);
		size[class]++;
	}
	for (int class = 0; class < CLASSES; class ++) {
		double k = class < CLASSES - 1 ? sum[class] / size[class] : class * width + 0.5;
		double log_factorial = size[class] > 0 ? lgamma_r(k + 1, &(int){0}) : 0;

		for (int cell = 0; size[class] > 0 && cell < CELLS; cell++) {
			double log_kappa = (d->least_pull + (cell + 0.5) * CELL_WIDTH) * LN2,
			       kappa = exp(log_kappa);
			double chance = class < CLASSES - 1
			                        ? exp(k * log_kappa - kappa - log_factorial)
			                : cell < CELLS - 1 ? erfc((k - kappa) / sqrt(2 * kappa)) / 2
			                                   : 1;

			d->chance[cell][class] = chance > 1e-20 ? (float)chance : 0;
			d->linked[cell] = (float)-expm1(-kappa);
		}
	}
}

static double
misfit_of_degrees(const gsl_vector *numbers, void *context)
{
	const Degrees *d = context;
	Shape shape = {{gsl_vector_get(numbers, 0), gsl_vector_get(numbers, 1),
	                gsl_vector_get(numbers, 2)}};
	Prior prior = prior_of(shape);
	float chance[CLASSES] = {0};
	double above = 1, linked = 1e-30, sum = log_belief(shape, d->mean);

	for (int cell = 0; cell < CELLS; cell++) {
		double next = cell < CELLS - 1
		                      ? share_above(prior, d->least_pull + (cell + 1) * CELL_WIDTH)
		                      : 0;
		float share = above - next > 1e-12 ? (float)(above - next) : 0;

		for (int class = 0; class < CLASSES; class ++)
			chance[class] += share * d->chance[cell][class];
		linked += share * d->linked[cell];
		above = next;
	}
	/* The small term keeps a node that no law explains, such as a leaf among hubs, from
	 * ruling. */
	for (int class = 0; class < CLASSES; class ++)
		sum += d->count[class] > 0
		               ? d->count[class] * log(chance[class] / linked + 1e-4 / d->mean)
		               : 0;
	return isfinite(sum) ? -sum : 1e300;
}

Prior
prior_of_degrees(const Subject *subject, Random *random)
{
	Degrees d = {.mean = mean_degree_of(subject)};
	Shape best = {{log2(d.mean / 2), log(1.5), log(0.05)}}, steps = {{0.5, 0.5, 0.5}};
	gsl_vector_view start = gsl_vector_view_array(best.at, 3),
			sizes = gsl_vector_view_array(steps.at, 3);
	gsl_multimin_fminimizer *search =
		gsl_multimin_fminimizer_alloc(gsl_multimin_fminimizer_nmsimplex2, 3);
	gsl_multimin_function function = {misfit_of_degrees, 3, &d};

	d.least_pull = log2(d.mean) - 4.5;
	count_degrees(&d, subject, random);
	gsl_multimin_fminimizer_set(search, &function, &start.vector, &sizes.vector);
	for (int i = 0; i < MOST_STEPS && gsl_multimin_fminimizer_size(search) > 0.01; i++)
		gsl_multimin_fminimizer_iterate(search);
	gsl_vector_memcpy(&start.vector, search->x);
	gsl_multimin_fminimizer_free(search);
	return prior_of(best);
}

/* Near the rim, log2 of the expected degree is  rise * (pull - unit). */
typedef struct {
	double unit, rise;
} Gauge;

static Gauge
gauge_of(const Map *map)
{
	const double baseline = 1.5;
	DegreeCurve curve = degree_curve(map);
	double rim = -map->centre, at_rim = log_degree_at(&curve, rim);
	double rise = MAX((log_degree_at(&curve, rim + baseline) - at_rim) / baseline, 0.3);

	return (Gauge){rim - at_rim / rise, rise};
}

void
set_prior(Map *map, Prior of_degrees)
{
	Gauge gauge = gauge_of(map);

	map->prior = (Prior){(float)(gauge.unit + of_degrees.floor / gauge.rise),
	                     (float)(of_degrees.slope * gauge.rise),
	                     (float)(of_degrees.softness / gauge.rise)};
}

/* The pulls less the unit, in narrow bins.  The last takes all that are well above the floor. */
typedef struct {
	double rise, nodes, mean_degree, count[BINS], sum[BINS];
} Pulls;

static double
log_posterior(const Pulls *pulls, Shape shape)
{
	enum { POINTS = 32 };
	Prior prior = prior_of(shape);
	double sum = 0, linked = 1e-30;

	for (int b = 0; b < BINS; b++) {
		if (pulls->count[b] == 0)
			continue;

		double steps = (pulls->sum[b] / pulls->count[b] - prior.floor) / prior.softness;

		sum += pulls->count[b] * (steps - (1 + prior.slope * prior.softness) * ramp(steps));
	}
	/* The chance of a link is that of kappa being above a draw from Exp(1). */
	for (int i = 0; i < POINTS; i++) {
		double log_draw = (i + 0.5) * 0.25 - 5.5, draw = exp(log_draw);

		linked +=
			0.25 * draw * exp(-draw) * share_above(prior, log_draw / LN2 / pulls->rise);
	}
	return sum * LN2 + pulls->nodes * (shape.at[1] - log(linked + exp(-5.5))) +
	       log_belief(shape, pulls->mean_degree);
}

/* A short random walk under Metropolis's rule, in one number at a time. */
void
draw_prior(Map *map)
{
	Random random = random_start(map->seed, FOR_PRIOR, map->passes);
	Gauge gauge = gauge_of(map);
	double unit = gauge.unit;
	Pulls pulls = {gauge.rise, .mean_degree = mean_degree_of(map->subject)};
	Shape shape = {
		{map->prior.floor - unit, logf(map->prior.slope), logf(map->prior.softness)}};

	for (Node v = 0; v < map->graph->count; v++) {
		double above = map->places[v].pull - map->prior.floor;
		int b = (int)MIN(MAX((above + 2) * BINS_A_BIT, 0), BINS - 1);

		if (has_say(map->subject, v)) {
			pulls.nodes++;
			pulls.count[b]++;
			pulls.sum[b] += map->places[v].pull - unit;
		}
	}
	double now = log_posterior(&pulls, shape);

	for (int i = 0; i < PULL_STEPS; i++) {
		Shape trial = shape;
		int which = i % 2 ? 1 + i / 2 % 2 : 0;

		trial.at[which] += (double[]){1, 3, 5}[which] * (2 * random_unit(&random) - 1) /
		                   sqrt(pulls.nodes + 4);

		double then = log_posterior(&pulls, trial);

		if (log(random_unit(&random)) < then - now) {
			shape = trial;
			now = then;
		}
	}
	shape.at[0] += unit;
	map->prior = prior_of(shape);
}

static double
centre_for(double rim, double median)
{
	return MAX(-rim, median + INNERMOST_MEDIAN / (2 * LN2));
}

/* A pure power law has its floor below its first quartile by 0.71 of the way from there to its
 * median.  For any other law too, that is a place which few nodes are below.  A lower quantile
 * would be within the soft part of the floor, and put the rim too far out. */
double
centre_by_prior(const Map *map)
{
	double quartile = quantile(map->prior, 0.25), median = quantile(map->prior, 0.5);

	return centre_for(quartile - 0.71 * (median - quartile), median);
}

/* Fitted pulls scatter about the true ones, so some belong beyond the rim.  A hot map has fitted
 * more noise, which shortens its paths; fewer nodes beyond the rim make up for that in gc_geo. */
double
centre_by_pulls(const Map *map)
{
	double beyond_rim = (2 - map->temperature) / 12;
	uint64_t *keys = allocate((size_t)map->graph->count, sizeof *keys);
	size_t count = 0;

	for (Node v = 0; v < map->graph->count; v++)
		if (has_say(map->subject, v))
			keys[count++] = key_from_number(map->places[v].pull);
	sort_keys(keys, count);

	double centre =
		count ? centre_for(key_to_number(keys[(size_t)((double)count * beyond_rim)]),
	                           key_to_number(keys[count / 2]))
		      : map->centre;

	free(keys);
	return centre;
}
