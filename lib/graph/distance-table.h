/* distance-table - the space `table`, whose distances are listed and obey no formula.
 *
 * Two node columns hold the lower triangle of a matrix: a node's row number, from 1, and that row
 * up to its 0 on the diagonal.  So every pair's distance stands with one of its two nodes, and
 * stays right when nodes are dropped or reordered. */
#ifndef DISTANCE_TABLE_H
#define DISTANCE_TABLE_H

#include "stream/table.h"

#define INDEX_COLUMN "distance_index"
#define DISTANCES_COLUMN "distances"
#define DISTANCE_SEPARATOR ';' /* "3,0" would pass for a number with a decimal comma */
#define MAX_TABLE_NODES 10000
#define LEAST_DISTANCE 1e-100 /* but for 0 */
#define MAX_DISTANCE 1e100

/* The distances between all nodes, as a square matrix in their order; to free. */
double *distance_table_read(const Table *nodes);

static inline bool
is_distance(double value)
{
	return value == 0 || (value >= LEAST_DISTANCE && value <= MAX_DISTANCE);
}

#endif
