/* map - making maps, and changing the parameters that all their nodes share. */
#include "map.h"

#include "graph/triangles.h"

Subject
subject_of(const Graph *graph, double fixed_temperature)
{
	Subject subject = {graph, graph_components(graph), .fixed_temperature = fixed_temperature};

	double *clustering = local_clustering(graph), count = 0;

	subject.largest = largest_component(subject.component, graph->count, &(Node){0});
	for (Node v = 0; v < graph->count; v++) {
		subject.linked += degree(graph, v) > 0;
		subject.clustering += clustering[v];
		count += degree(graph, v) > 1;
	}
	subject.clustering /= MAX(count, 1);
	free(clustering);
	return subject;
}

Map
map_of(const Subject *subject, uint64_t seed, double temperature)
{
	size_t n = (size_t)subject->graph->count;

	return (Map){.subject = subject,
	             .graph = subject->graph,
	             .seed = seed,
	             .temperature = temperature,
	             .arc = 1,
	             .places = allocate(n, sizeof(Place)),
	             .community = allocate(n, sizeof(double))};
}

Map
map_copy(const Map *map)
{
	size_t n = (size_t)map->graph->count;
	Map copy = *map;

	copy.places = memcpy(allocate(n, sizeof(Place)), map->places, n * sizeof(Place));
	copy.community = memcpy(allocate(n, sizeof(double)), map->community, n * sizeof(double));
	return copy;
}

void
map_free(Map *map)
{
	free(map->places);
	free(map->community);
}

/* Over all angles, a pair's chance of a link is (2 / pi) 2^(pull + pull') times the integral of
 * 1 / (1 + x^(1/T)).  That is pi T / sin(pi T), less the tail that a finite circle cuts off. */
double
unit_pull(const Map *map, double temperature)
{
	const Subject *subject = map->subject;
	double T = fabs(temperature - 1) < 1e-6 ? 1 - 1e-6 : MIN(temperature, 1.5),
	       ends = MAX(subject->graph->first[subject->graph->count], 1.0),
	       n = MAX(subject->linked, 1), farthest = MAX(2 * n * n / ends, 4);
	double integral = PI * T / sin(PI * T) - T / (1 - T) * pow(farthest, 1 - 1 / T);

	return log2(map->arc * PI / (2 * integral * ends)) / 2;
}

void
set_temperature(Map *map, double temperature)
{
	float shift = (float)(unit_pull(map, temperature) - unit_pull(map, map->temperature));

	for (Node v = 0; v < map->graph->count; v++)
		map->places[v].pull += shift;
	map->centre += shift;
	map->prior.floor += shift;
	map->temperature = temperature;
}

void
set_centre(Map *map, double centre)
{
	map->centre = (float)centre;
	for (Place *place = map->places; place < map->places + map->graph->count; place++)
		*place = place_at(map, place->angle, place->pull);
}
