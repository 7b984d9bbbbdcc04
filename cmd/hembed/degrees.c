/* degrees - expected degrees, by quadrature over the other nodes' pulls.  The fade is left out. */
#include "degrees.h"

enum { ROUNDS = 3 };

#define STEP 0.5

/* A pair is linked if log2 x is below T times a noise that follows the logistic law.  For each
 * noise, that holds within some angle. */
static double
link_chance(double sum_of_pulls, double temperature)
{
	enum { LEAST = -9, MOST = 27, STRIDE = 2 };
	double sine = exp2(sum_of_pulls + LEAST * temperature), growth = exp2(STRIDE * temperature);
	double odds = exp2(LEAST), sum = 0, total = 0;

	for (int noise = LEAST; noise <= MOST;
	     noise += STRIDE, sine *= growth, odds *= 1 << STRIDE) {
		double weight = odds / ((1 + odds) * (1 + odds));

		sum += weight * (sine >= 1 ? PI / 2 : sine > 0.1 ? asin(sine) : sine);
		total += weight;
	}
	return sum / total * (2 / PI);
}

/* The place of a pull among the curve's points: the one before it, and the share of a step
 * beyond. */
static int
point_before(const DegreeCurve *curve, double pull, double *share)
{
	double steps = (pull - curve->first) / STEP;
	int point = (int)MIN(MAX(steps, 0), CURVE_POINTS - 2);

	*share = steps - point;
	return point;
}

DegreeCurve
degree_curve(const Map *map)
{
	DegreeCurve curve = {-map->centre - 3};
	double count[CURVE_POINTS] = {0}, chance[2 * CURVE_POINTS], share;

	for (Node v = 0; v < map->graph->count; v++) {
		int point = point_before(&curve, map->places[v].pull, &share);

		share = MIN(MAX(share, 0), 1);
		count[point] += degree(map->graph, v) ? 1 - share : 0;
		count[point + 1] += degree(map->graph, v) ? share : 0;
	}
	for (int i = 0; i < 2 * CURVE_POINTS; i++) {
		double sum = 2 * curve.first + i * STEP - log2(map->arc);

		chance[i] = sum < 8 ? link_chance(sum, map->temperature) : 1;
	}
	for (int i = 0; i < CURVE_POINTS; i++) {
		double expected = 1e-30;

		for (int j = 0; j < CURVE_POINTS; j++)
			expected += count[j] * chance[i + j];
		curve.log_degree[i] = log2(expected) + i * 1e-6; /* so that it always rises */
	}
	return curve;
}

double
log_degree_at(const DegreeCurve *curve, double pull)
{
	double share;
	const double *at = &curve->log_degree[point_before(curve, pull, &share)];

	return at[0] + share * (at[1] - at[0]);
}

double
pull_for(const DegreeCurve *curve, double log_degree)
{
	int point = 0;

	while (point < CURVE_POINTS - 2 && curve->log_degree[point + 1] < log_degree)
		point++;

	const double *at = &curve->log_degree[point];

	return curve->first +
	       STEP * (point + MIN(MAX((log_degree - at[0]) / (at[1] - at[0]), -4), 1));
}

/* When all pulls move, each end of a link need move only half as far. */
void
match_degrees(Map *map, const float *log_degree)
{
	const Graph *graph = map->graph;

	for (int round = 0; round < ROUNDS && map->subject->linked; round++) {
		DegreeCurve curve = degree_curve(map);
		double common = 0;

		for (Node v = 0; v < graph->count; v++) {
			float pull = MIN((float)pull_for(&curve, log_degree[v]), map->centre);

			common += (pull - map->places[v].pull) * (double)degree(graph, v) /
			          graph->first[graph->count];
			map->places[v].pull = pull;
		}
		for (Node v = 0; v < graph->count; v++)
			map->places[v].pull -= (float)common / 2;
	}
	set_centre(map, map->centre);
}

/* Hubs need another change of pull than the rest, and would be slow to find it by themselves. */
void
keep_degrees_at(Map *map, double temperature)
{
	DegreeCurve before = degree_curve(map);
	float *log_degree = allocate((size_t)map->graph->count, sizeof *log_degree);
	double at_floor = log_degree_at(&before, map->prior.floor);

	for (Node v = 0; v < map->graph->count; v++)
		log_degree[v] = (float)log_degree_at(&before, map->places[v].pull);
	set_temperature(map, temperature);
	match_degrees(map, log_degree);

	DegreeCurve after = degree_curve(map);

	map->prior.floor = (float)pull_for(&after, at_floor);
	free(log_degree);
}
