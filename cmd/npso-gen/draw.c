/* draw - an angle from a law, and the community that it falls in. */
#include "graph/space.h"

#include "npso.h"

static const Piece *
draw_piece(const AngleLaw *law, Random *random)
{
	double share = random_unit(random) * law->pieces[law->count - 1].so_far;
	size_t low = 0, high = law->count - 1;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (law->pieces[middle].so_far <= share)
			low = middle + 1;
		else
			high = middle;
	}
	return &law->pieces[low];
}

double
law_draw(const AngleLaw *law, Random *random)
{
	if (!law->count)
		return 2 * PI * random_unit(random);

	const Piece *p = draw_piece(law, random);
	double u = random_unit(random), v = random_unit(random);

	/* A sloping density is a mixture of a rising and a falling triangle. */
	if (law->tabulated) {
		double along = u * (p->value + p[-1].value) < p->value ? sqrt(v) : 1 - sqrt(v);

		return angle_wrap(p[-1].at + along * (p->at - p[-1].at));
	}
	if (p->skew) /* Gamma(2) is the sum of two exponentials, and has mean 2 */
		return angle_wrap(p->at + p->skew * (-log(u * v) - 2) / (double)law->count);
	/* A normal, by Box and Muller. */
	return angle_wrap(p->at + p->value * sqrt(-2 * log(u)) * cos(2 * PI * v));
}

int
law_community(const AngleLaw *law, double theta)
{
	size_t low = 0, high = law->centre_count;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (law->centres[middle].at < theta)
			low = middle + 1;
		else
			high = middle;
	}
	const Centre *after = &law->centres[low < law->centre_count ? low : 0];
	const Centre *before = &law->centres[(low ? low : law->centre_count) - 1];

	return angle_between(theta, before->at) <= angle_between(theta, after->at)
	               ? before->community
	               : after->community;
}
