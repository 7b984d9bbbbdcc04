/* map - from the search's pulls to the model's radii and hidden degrees. */
#include "map.h"

#define INNERMOST 2.0 /* no node is nearer the centre, where the search's model is off */

double
disk_radius(const Map *map)
{
	double least = 0, most = -INFINITY;

	for (Node v = 0; v < map->graph->count; v++) {
		least = MIN(least, map->places[v].pull);
		most = MAX(most, map->places[v].pull);
	}
	return MAX(-4 * log(2) * least, 2 * INNERMOST + 4 * log(2) * most);
}

double
mu_of(const Map *map)
{
	double mean_degree = MAX(map->graph->first[map->graph->count], 1.0) / map->graph->count;

	return sin(PI * map->temperature) / (2 * PI * map->temperature * mean_degree);
}

double
unit_pull(const Map *map)
{
	return log2(PI * mu_of(map) / map->graph->count) / 2;
}
