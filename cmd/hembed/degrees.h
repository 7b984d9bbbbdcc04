/* degrees - how a pull becomes an expected degree, in one map.
 * In a large network the degree is in proportion to 2^pull.  But a hub runs out of nodes to link
 * to, and is linked with much of the rim whatever the pull there; so the degree rises more
 * slowly. */
#ifndef DEGREES_H
#define DEGREES_H

#include "map.h"

enum { CURVE_POINTS = 48 };

/* log2 of the expected degree, at pulls that rise in even steps from `first`. */
typedef struct {
	double first, log_degree[CURVE_POINTS];
} DegreeCurve;

DegreeCurve degree_curve(const Map *map);
double log_degree_at(const DegreeCurve *curve, double pull);
double pull_for(const DegreeCurve *curve, double log_degree);
/* Changes the pulls so that each linked node's expected degree is 2 to the power given for it. */
void match_degrees(Map *map, const float *log_degree);

/* As set_temperature, but to the node. */
void keep_degrees_at(Map *map, double temperature);

#endif
