/* nearby - number the nodes so that those with near numbers tend to be near in space. */
#ifndef NEARBY_H
#define NEARBY_H

#include "core/random.h"
#include "graph/space.h"

/* Sorts the space's points into such an order.  Returns each point's former number; to free. */
uint32_t *sort_by_place(Space *space, size_t count, Random *random);

#endif
