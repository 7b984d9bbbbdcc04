/* hembed - what its parts share.
 *
 * The model links a pair with chance 1 / (1 + x^(1/T)), where x = exp((d - R) / 2).  Away from
 * the disk's centre that is  log2 x = log2 sin(angle / 2) - pull - pull',  a node's pull being
 * the logarithm of its hidden degree, but for a constant.  The search works in these terms. */
#ifndef HEMBED_H
#define HEMBED_H

#include "graph.h"
#include "random.h"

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

/* groups.c: one component, and ever coarser groupings of its nodes. */
typedef struct Level {
	Node count;
	Arc *first;
	Node *to;
	float *weight; /* links between the two groups */
	Node *size;    /* in nodes */
	double *volume;
	Node *parent; /* in the next level */
	struct Level *coarser;
	bool communities; /* this is the level of greatest modularity */
} Level;

void build_levels(Level *finest, Random *random);
void free_levels(Level *level);

/* order.c: the finest level's nodes in their order round a circle; to free. */
Node *order_on_circle(const Level *finest, Random *random);

/* layout.c: first angles, sectors and communities. */
void lay_out(Map *map);

/* refine.c: sets the pulls, and improves all. */
void refine(Map *map, bool fit_temperature);

/* likelihood.c */
double log_likelihood(const Map *map);

/* navigate.c: gives up no more log-likelihood than the allowance. */
void tune_for_routing(Map *map, double allowance);

/* main.c: the pull of a node whose hidden degree is 1. */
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
