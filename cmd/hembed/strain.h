/* strain - what a group's links would gain in cost if it alone moved round the circle. */
#ifndef STRAIN_H
#define STRAIN_H

#include "groups.h"
#include "map.h"

/* A link costs its weight times log2 of its chord.  Links to the groups that lie within `width`
 * from `start` are left out. */
typedef float Strain(const Level *level, const Turn *centre, Node v, Turn to, Turn start,
                     Turn width);
Strain strain_plain, strain_avx2;

#endif
