/* strain - sum over one group's links, a vector of them at a time. */
#include "strain.h"

#include "floats.h"

/* A level's lists end with LEVEL_PADDING spare arcs, so the last vector may reach past a
 * group's. */
float
TUNED(strain)(const Level *level, const Turn *centre, Node v, Turn to, Turn start, Turn width)
{
	const float tiny = 1e-19F; /* so that two groups may be at one place */
	Arc end = level->first[v + 1];
	Floats sum = {0};
	float total = 0;

	for (Arc a = level->first[v]; a < end; a += FLOATS) {
		Turns other, arc;
		Floats weight;

		for (int i = 0; i < FLOATS; i++) {
			other[i] = centre[level->to[a + (Arc)i]];
			arc[i] = a + (Arc)i;
		}
		memcpy(&weight, level->weight + a, sizeof weight);
		weight = (Floats)((Ints)weight & (arc < end) & (other - start >= width));
		sum += weight * (logarithm(squared_sine(to - other) + tiny) -
		                 logarithm(squared_sine(centre[v] - other) + tiny));
	}
	for (int i = 0; i < FLOATS; i++)
		total += sum[i];
	return total / 2;
}
