/* modify - what the programs that alter a network share. */
#ifndef MODIFY_H
#define MODIFY_H

#include "stream/network.h"

/* Refuses a network with a pair table, which a change would leave stale. */
void refuse_pair_table(const Network *net);
/* Adds a column of numbers, or replaces the one of that name. */
void table_set(Table *table, const char *name, const double *values);
/* Renames a column; if the new name is taken, it gets a number behind it. */
void table_rename(Table *table, const char *name, const char *new_name);
/* In those of the columns "a|b" that the table has, row i gets the cells of row order[i]. */
void table_deal(Table *table, const char *names, const uint32_t *order);
/* Removes those of the columns "a|b" that the table has. */
void table_remove(Table *table, const char *names);
/* The marked nodes and the marked links among them, as a copy or in place.  NULL marks all. */
Network network_part(const Network *net, const bool *nodes, const bool *links);
void network_keep(Network *net, const bool *nodes, const bool *links);
const char *shown_id(const Network *net); /* its tag id, or NA, for a message */

#endif
