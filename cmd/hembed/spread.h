/* spread - angles for nodes that are in order. */
#ifndef SPREAD_H
#define SPREAD_H

#include "map.h"

/* Sets the angles and the map's `arc`.  `members` has the nodes component by component, each in its
 * order round the circle.  With `random`, holes are of random widths; else of their mean ones. */
void spread_nodes(Map *map, const uint32_t *members, Random *random);
/* Of the component that starts at `first` among such members. */
size_t component_size(const Subject *subject, const uint32_t *first, const uint32_t *end);

#endif
