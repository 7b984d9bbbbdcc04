/* space - where a network's nodes are, and how far apart.
 *
 * All that is particular to one space is here and in space.c, whose table describes each.  A new
 * space needs a name, a row in that table and a case in space_proxy; paths/space-lanes.h may
 * then give it a faster way. */
#ifndef SPACE_H
#define SPACE_H

#include <math.h>

#include "stream/network.h"

#define SPACE_NAMES "none|h2|s1|euclid|sphere|table"
typedef enum {
	SPACE_NONE,
	SPACE_H2,
	SPACE_S1,
	SPACE_EUCLID,
	SPACE_SPHERE,
	SPACE_TABLE,
	SPACE_KINDS
} SpaceKind;

typedef struct {
	/* Zeta r and theta; latitude and longitude in radians; x, y and z; or, in a table, where
	 * the node's row starts and which column is its own. */
	double x, y, z;
	double a, b, h, s, c; /* worked out once, for space_proxy */
} Point;

typedef struct Space Space;

/* What a Point's x, y and z mean, for those who sort nodes by their place. */
typedef enum { NO_AXES, POLAR_AXES /* radius and angle */, STRAIGHT_AXES } Axes;

typedef struct {
	const char *needed;   /* node columns, as "a|b" */
	const char *position; /* those, and any others that belong to a node's position */
	Axes axes;
	double usual_bin; /* the width of a band of distances; 0 if it depends on the unit */
	void (*read)(Space *space, const Network *net);
	double (*distance)(const Space *space, const Point *p, const Point *q);
	double (*proxy_at)(const Space *space, double distance);
} SpaceType;

struct Space {
	SpaceKind kind;
	double scale; /* 1 / zeta in h2; the circle's radius in s1; else 1 */
	Point *points;
	double *table; /* all distances, in the space of that name */
};

extern const SpaceType space_types[SPACE_KINDS];

#define PROXY_TIE 1e-11 /* proxies closer than this share of themselves differ only by rounding */
#define CANCELLED 1e-6  /* a squared difference of products below this has lost digits */

SpaceKind space_kind(const Network *net);
double space_zeta(const Network *net);
/* The first space whose columns are among these, and in `rival` any second one. */
SpaceKind space_of_columns(const Names *columns, SpaceKind *rival);
/* Checks the coordinates.  With `needed`, the lack of a space is an error. */
Space space_of(const Network *net, bool needed);
SpaceKind space_check(const Network *net, bool needed); /* the same, keeping nothing */
void space_free(Space *space);
/* A distance that no two of the nodes exceed. */
double space_extent(const Space *space, Node count);

Point polar_point(double r, double theta); /* r in units of 1 / zeta */
/* The proxy in a curved space, with every digit even for points that are close. */
double space_careful_proxy(const Space *space, const Point *p, const Point *q);

static inline double
space_distance(const Space *space, Node u, Node v)
{
	return space_types[space->kind].distance(space, &space->points[u], &space->points[v]);
}

/* Of two angles in [0, 2 pi). */
static inline double
angle_between(double a, double b)
{
	double apart = fabs(a - b);

	return MIN(apart, 2 * PI - apart);
}

/* The same direction, as an angle in [0, 2 pi). */
static inline double
angle_wrap(double theta)
{
	if (theta >= 0 && theta < 2 * PI)
		return theta;
	theta -= 2 * PI * floor(theta / (2 * PI));
	return theta > 0 && theta < 2 * PI ? theta : 0;
}

/* No more than sin(angle / 2), for this angle or a larger one up to pi. */
static inline double
sine_below(double angle)
{
	return angle * (0.5 - angle * angle * (1. / 48));
}

/* To tell which of two nodes is nearer, a proxy for the distance d will do: a number that rises
 * with it, and needs no logarithm or square root.  It is d itself in a table, the angle in s1, d^2
 * in Euclidean space, sinh^2(zeta d / 2) in h2 and sin^2(d / 2) on the sphere.  By the formulas for
 * the sine and sinh of a difference, the last two both come to  (a b' - b a')^2 + h h' (s c' - c
 * s')^2. */
static inline double
space_proxy(const Space *space, const Point *p, const Point *q)
{
	if (space->kind == SPACE_H2 || space->kind == SPACE_SPHERE) {
		double radial = p->a * q->b - p->b * q->a, angular = p->s * q->c - p->c * q->s;
		double proxy = radial * radial + p->h * q->h * (angular * angular);

		return MIN(proxy, angular * angular) < CANCELLED ? space_careful_proxy(space, p, q)
		                                                 : proxy;
	}
	if (space->kind == SPACE_S1)
		return angle_between(p->y, q->y);
	if (space->kind == SPACE_TABLE)
		return space->table[(ptrdiff_t)(p->x + q->y)];

	double dx = p->x - q->x, dy = p->y - q->y, dz = p->z - q->z;

	return dx * dx + dy * dy + dz * dz;
}

/* With polar axes: no node is nearer to `aim` than this, if it is at least `angle` away and the
 * sinh of its radius is at least `sinh_r`. */
static inline double
space_least_proxy(const Space *space, const Point *aim, double sinh_r, double angle)
{
	double sine = sine_below(angle);

	return space->kind == SPACE_S1 ? angle : aim->h * sinh_r * sine * sine;
}

#endif
