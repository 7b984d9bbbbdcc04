/* law - count the ways to each sum of ranks, adding one rank at a time. */
#include "law.h"

#include <math.h>
#include <string.h>

#define MOST_CELLS 1e8

void
ranks_add_tie(Ranks *ranks, size_t size)
{
	size_t first = ranks->count + 1, last = ranks->count + size;

	while (ranks->count < last) {
		ranks->doubled = grow(ranks->doubled, ranks->count, sizeof *ranks->doubled);
		ranks->doubled[ranks->count++] = (uint32_t)(first + last);
	}
}

/* Row k counts the ways to pick k of the ranks so far. */
static Law
law_of_picks(const Ranks *ranks, size_t picks)
{
	size_t width = 2 * picks * ranks->count + 1;
	double *ways = allocate((picks + 1) * width, sizeof *ways);

	ways[0] = 1;
	for (size_t i = 0; i < ranks->count; i++) {
		size_t rank = ranks->doubled[i];

		for (size_t k = MIN(i + 1, picks); k > 0; k--) {
			const double *restrict without = ways + (k - 1) * width;
			double *restrict with = ways + k * width + rank;

			for (size_t sum = (k - 1) * k; sum <= (k - 1) * rank; sum++)
				with[sum] += without[sum];
		}
	}
	memmove(ways, ways + picks * width, width * sizeof *ways);
	return (Law){ways, width};
}

static Law
law_of_tosses(const Ranks *ranks)
{
	size_t width = ranks->count * (ranks->count + 1) + 1, reached = 0;
	double *ways = allocate(width, sizeof *ways);

	ways[0] = 1;
	for (size_t i = 0; i < ranks->count; i++) {
		for (size_t sum = reached + 1; sum-- > 0;)
			ways[sum + ranks->doubled[i]] += ways[sum];
		reached += ranks->doubled[i];
	}
	return (Law){ways, width};
}

Law
law_of(const Ranks *ranks, size_t picks)
{
	return picks == ANY_PICKS ? law_of_tosses(ranks) : law_of_picks(ranks, picks);
}

double
law_steps(size_t count, size_t picks)
{
	double n = (double)count, k = (double)picks;

	if (picks == ANY_PICKS) /* the 2^n ways must fit a double */
		return count <= 1000 ? n * n * n / 3 : INFINITY;
	return 2 * k * n * (k + 1) <= MOST_CELLS ? n * n * k * (k - 1) / 2 + n * k : INFINITY;
}

Tails
law_tails(const Law *law, size_t sum)
{
	double below = 0, above = 0, here = law->ways[sum];

	for (size_t s = 0; s < sum; s++)
		below += law->ways[s];
	for (size_t s = sum + 1; s < law->width; s++)
		above += law->ways[s];

	double all = below + here + above;

	return (Tails){(below + here) / all, (above + here) / all};
}
