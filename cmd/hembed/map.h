/* map - a place for each node, and the temperature.
 *
 * The model links a pair with chance 1 / (1 + x^(1/T)), where x = exp((d - R) / 2).  Away from
 * the disk's centre that is  log2 x = log2 sin(angle / 2) - pull - pull',  a node's pull being
 * the logarithm of its hidden degree, but for a constant.  The search works in these terms. */
#ifndef MAP_H
#define MAP_H

#include "core/random.h"
#include "graph/graph.h"

/* An angle, in 2^32 parts of the circle: differences wrap round by themselves. */
typedef uint32_t Turn;

#define FULL_TURN 0x1p32

typedef struct {
	Turn angle;
	float pull;
} Place;

typedef struct {
	Turn start, width; /* of the component's part of the circle */
} Sector;

typedef struct {
	const Graph *graph;
	uint64_t seed;
	double temperature;
	Place *places;
	Sector *sectors;
	double *community;
} Map;

enum { FOR_GROUPS = 1, FOR_ORDER, FOR_BATCHES, FOR_MOVES, FOR_ROUTES, FOR_CHECKS };

/* The mu at which, in a large network, a node's expected degree is its hidden degree. */
double mu_of(const Map *map);
/* The pull of a node whose hidden degree is 1. */
double unit_pull(const Map *map);
/* R, which puts every node inside the disk and none too near its centre; and a node's radius. */
double disk_radius(const Map *map);

static inline double
radius_of(Place place, double disk)
{
	return disk / 2 - 2 * log(2) * place.pull;
}

static inline double
angle_of(Turn angle)
{
	return angle * (2 * PI / FULL_TURN);
}

#endif
