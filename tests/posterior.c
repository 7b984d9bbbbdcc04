/* posterior - hembed's sampler against quadrature, on the path a - b - c with a fixed prior.
 * "posterior PASSES" prints two rows, the sampler's and the quadrature's, of the means of: T, the
 * pulls of a and b above the prior's floor, and the angles from a to b and from a to c. */
#include <stdio.h>

#include "../cmd/hembed/heat.h"
#include "../cmd/hembed/sample.h"

enum { HEATS = 6, PULLS = 20, ANGLES = 32, MEANS = 5 };

/* The prior, and the pulls at its floor and at the disk's centre, less the unit pull. */
#define SLOPE 1.2
#define SOFTNESS 0.25
#define FLOOR (-1.5)
#define CENTRE 1.5
#define LOWEST (FLOOR - 1.5)

static double
pull_at(int step)
{
	return LOWEST + (step + 0.5) * (CENTRE - LOWEST) / PULLS;
}

static double
prior_density(double pull)
{
	double y = exp2((pull - FLOOR) / SOFTNESS);

	return y * pow(1 + y, -SLOPE * SOFTNESS - 1);
}

static double
link_chance(double T, double unit, double pull, double other, double angle)
{
	double gap = 1 - pow(cos(angle / 2), 2) * (1 - exp2(4 * (pull - CENTRE))) *
	                         (1 - exp2(4 * (other - CENTRE)));

	return 1 / (1 + pow(sqrt(gap) / exp2(2 * unit + pull + other), 1 / T));
}

/* Adds up over the angles, for one pull of each node.  The links' angles lie between the grid's
 * points, so that their sum lies on one. */
static void
add_angles(double sum[1 + MEANS], double weight, const double *ab, const double *bc,
           const double *ac, const double known[3])
{
	double all = 0, near = 0, far = 0;

	for (int i = 0; i < ANGLES / 2; i++) {
		for (int j = 0; j < ANGLES; j++) {
			int k = (i + j + 1) % ANGLES;
			double term = weight * ab[i] * bc[j] * (1 - ac[k]);

			all += term;
			near += term * (i + 0.5);
			far += term * MIN(k, ANGLES - k);
		}
	}
	sum[0] += all;
	for (int m = 0; m < 3; m++)
		sum[1 + m] += all * known[m];
	sum[4] += near * 2 * PI / ANGLES;
	sum[5] += far * 2 * PI / ANGLES;
}

static void
integrate(const Subject *subject, double sum[1 + MEANS])
{
	static double between[PULLS][PULLS][ANGLES], on[PULLS][PULLS][ANGLES];

	for (int t = 0; t < HEATS; t++) {
		double T = COLDEST + (t + 0.5) * (HOTTEST - COLDEST) / HEATS,
		       unit = unit_pull(&(Map){subject, .arc = 1}, T);

		for (int i = 0; i < PULLS * PULLS * ANGLES; i++) {
			int a = i / ANGLES / PULLS, b = i / ANGLES % PULLS, k = i % ANGLES;

			between[a][b][k] = link_chance(T, unit, pull_at(a), pull_at(b),
			                               (k + 0.5) * 2 * PI / ANGLES);
			on[a][b][k] =
				link_chance(T, unit, pull_at(a), pull_at(b), k * 2 * PI / ANGLES);
		}
		for (int i = 0; i < PULLS * PULLS * PULLS; i++) {
			int a = i / PULLS / PULLS, b = i / PULLS % PULLS, c = i % PULLS;

			add_angles(sum,
			           prior_density(pull_at(a)) * prior_density(pull_at(b)) *
			                   prior_density(pull_at(c)),
			           between[a][b], between[b][c], on[a][c],
			           (double[]){T, pull_at(a) - FLOOR, pull_at(b) - FLOOR});
		}
	}
}

static void
sample(const Subject *subject, long passes, double sum[1 + MEANS])
{
	Map map = map_of(subject, 1, 0.5);
	const Place *at = map.places;
	float unit = (float)unit_pull(&map, map.temperature);

	map.prior = (Prior){unit + (float)FLOOR, (float)SLOPE, (float)SOFTNESS};
	for (Node v = 0; v < 3; v++)
		map.places[v].pull = map.prior.floor;
	set_centre(&map, unit + CENTRE);

	Batches batches = batches_of(&map);

	for (; passes > 0; passes--) {
		draw_places(&map, &batches);
		draw_temperature(&map);
		sum[0]++;
		sum[1] += map.temperature;
		sum[2] += at[0].pull - map.prior.floor;
		sum[3] += at[1].pull - map.prior.floor;
		sum[4] += angle_between(angle_of(at[0].angle), angle_of(at[1].angle));
		sum[5] += angle_between(angle_of(at[0].angle), angle_of(at[2].angle));
	}
	free(batches.nodes);
	map_free(&map);
}

int
main(int argc, char **argv)
{
	Graph path = {3, (Arc[]){0, 1, 3, 4}, (Node[]){1, 0, 2, 1}, (uint32_t[]){0, 0, 1, 1}};
	Subject subject = subject_of(&path, 0);
	double sums[2][1 + MEANS] = {0};

	if (argc != 2)
		fail("usage: posterior PASSES");
	sample(&subject, strtol(argv[1], NULL, 10), sums[0]);
	integrate(&subject, sums[1]);
	for (int row = 0; row < 2; row++)
		for (int m = 1; m <= MEANS; m++)
			printf("%.4f%c", sums[row][m] / sums[row][0], m < MEANS ? ' ' : '\n');
	free(subject.component);
	return 0;
}
