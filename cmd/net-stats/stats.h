/* stats - what the parts of net-stats share. */
#ifndef STATS_H
#define STATS_H

#include "graph/graph.h"

/* For each of some rising proxies (see space.h), the pairs whose proxy is no more; to free.
 * In a large network the far ones are estimated, and the points are left in another order. */
uint64_t *pairs_within(Space *space, const Network *net, const double *proxies, size_t count);
double link_average_precision(const Network *net);

/* Each appends its rows of the report.  A `width` of 0 leaves the bins to them. */
void by_degree(Text *rows, const Network *net);
void by_radius(Text *rows, const Network *net, double width);
void by_distance(Text *rows, const Network *net, double width);

#endif
