/* map - a place for each node, and the model's parameters.
 *
 * The model links a pair at distance d with chance 1 / (1 + x^(1/T)), where x = exp((d - R) / 2).
 * The search works not with a node's radius but with its pull, (R / 2 - r) / (2 ln 2), which is
 * log2 of its hidden degree but for a constant.  In those terms
 *     log2 x = log2(gap) / 2 - pull - pull',   gap = 1 - (1 - s)(1 - fade)(1 - fade'),
 * where s = sin^2(angle / 2), and fade = exp(-2 r) matters only near the disk's centre. */
#ifndef MAP_H
#define MAP_H

#include "core/random.h"
#include "graph/graph.h"

/* An angle, in 2^32 parts of the circle: differences wrap round by themselves. */
typedef uint32_t Turn;

enum { FLOAT_MANTISSA = 23, FLOAT_BIAS = 127 }; /* bits of mantissa, and the exponent's bias */

#define FULL_TURN 0x1p32
#define COLDEST 0.05 /* the range of a fitted temperature */
#define HOTTEST 0.95

typedef struct {
	Turn angle;
	float pull, fade;
} Place;

/* The law of the pulls: a power law in the hidden degrees, with a soft floor.  The share of nodes
 * above a pull is (1 + 2^((pull - floor) / softness))^-(slope softness).  The slope is
 * gamma - 1. */
typedef struct {
	float floor, slope, softness;
} Prior;

/* What all maps of one network share. */
typedef struct {
	const Graph *graph;
	Node *component, largest; /* labels, as graph_components gives them */
	Node linked;              /* nodes that have a link; only they are fitted */
	double clustering;        /* the mean over nodes of degree 2 or more */
	double fixed_temperature; /* or 0 */
} Subject;

typedef struct {
	const Subject *subject;
	const Graph *graph;
	uint64_t seed, passes; /* over the nodes, so far */
	double temperature;
	double arc;   /* the share of the circle that the linked nodes fill */
	float centre; /* the pull at r = 0; that at the rim, r = R, is its negative */
	Prior prior;
	Place *places;
	double *community;
} Map;

/* What the random numbers are for. */
enum {
	FOR_ORDER = 2,
	FOR_MOVES = 4,
	FOR_ROUTES,
	FOR_CHECKS,
	FOR_HEAT,
	FOR_PRIOR,
	FOR_CHAINS,
	FOR_CELLS,
	FOR_HOLES
};

Subject subject_of(const Graph *graph, double fixed_temperature);
Map map_of(const Subject *subject, uint64_t seed, double temperature);
Map map_copy(const Map *map);
void map_free(Map *map);

/* The pull of a node whose hidden degree is 1, such that a hidden degree is an expected degree. */
double unit_pull(const Map *map, double temperature);
/* Changes the temperature, and all pulls with it so that the expected degrees stay. */
void set_temperature(Map *map, double temperature);
void set_centre(Map *map, double centre);

static inline Place
place_at(const Map *map, Turn angle, float pull)
{
	pull = MIN(pull, map->centre);
	return (Place){angle, pull, exp2f(4 * (pull - map->centre))};
}

static inline double
disk_radius(const Map *map)
{
	return 4 * LN2 * map->centre;
}

static inline double
radius_of(const Map *map, Place place)
{
	return MAX(2 * LN2 * (map->centre - place.pull), 0);
}

static inline double
angle_of(Turn angle)
{
	return angle * (2 * PI / FULL_TURN);
}

#endif
