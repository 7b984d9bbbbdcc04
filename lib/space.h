/* space - where a network's nodes are, and how far apart. */
#ifndef SPACE_H
#define SPACE_H

#include <math.h>

#include "network.h"

#define SPACE_NAMES "none|h2|s1|euclid|sphere"
typedef enum { SPACE_NONE, SPACE_H2, SPACE_S1, SPACE_EUCLID, SPACE_SPHERE } SpaceKind;

/* Closeness is compared by a key that rises with distance and needs no logarithm or root:
 * sinh^2(zeta d / 2) in h2, sin^2(d / 2) on the sphere, d in s1 and d^2 in Euclidean space.
 * The first two have one form,  (a b' - b a')^2 + h h' (s c' - c s')^2. */
typedef struct {
	double x, y, z; /* zeta r and theta; latitude and longitude in radians; or x, y and z */
	double a, b, h, s, c;
} Point;

typedef struct {
	SpaceKind kind;
	double scale; /* 1 / zeta in h2; the circle's radius in s1 */
	Point *points;
} Space;

#define KEY_TIE 1e-11  /* keys closer than this share of themselves differ only by rounding */
#define CANCELLED 1e-6 /* a squared difference of products below this has lost digits */

SpaceKind space_kind(const Network *net);
double space_zeta(const Network *net);
const char *space_columns(SpaceKind kind); /* the node columns that it needs, as "a|b" */
/* Checks the coordinates.  With `needed`, the lack of a space is an error. */
Space space_of(const Network *net, bool needed);
SpaceKind space_check(const Network *net, bool needed); /* the same, keeping nothing */
void space_free(Space *space);

Point polar_point(double r, double theta); /* r in units of 1 / zeta */
double space_careful_key(SpaceKind kind, const Point *p, const Point *q);
double space_distance(const Space *space, Node u, Node v);

/* Of two angles in [0, 2 pi). */
static inline double
angle_between(double a, double b)
{
	double apart = fabs(a - b);

	return MIN(apart, 2 * PI - apart);
}

static inline double
space_key(SpaceKind kind, const Point *p, const Point *q)
{
	if (kind == SPACE_H2 || kind == SPACE_SPHERE) {
		double radial = p->a * q->b - p->b * q->a, angular = p->s * q->c - p->c * q->s;
		double key = radial * radial + p->h * q->h * (angular * angular);

		return MIN(key, angular * angular) < CANCELLED ? space_careful_key(kind, p, q)
		                                               : key;
	}
	double dx = p->x - q->x, dy = p->y - q->y, dz = p->z - q->z;

	return kind == SPACE_S1 ? angle_between(p->y, q->y) : dx * dx + dy * dy + dz * dz;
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

#endif
