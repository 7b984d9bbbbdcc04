/* headings - what the columns of a table of coordinates are. */
#ifndef HEADINGS_H
#define HEADINGS_H

#include "grid.h"

#define COORDINATES "r|theta|x|y|z|lat|lon"
#define NAME_WORDS                                                                                 \
	"name|node|vertex|id|node_id|nodeid|region_id|roi_id|label|region|roi|roi name|roi_name"

/* The name of each column as the stream will have it, or NULL for one to leave out; all to free.
 * `by_place` is set for a layout whose rows follow the network's nodes, whatever their names. */
char **find_headings(const Grid *grid, bool *by_place);
/* Does an encoded heading end like those of names and numbers of nodes, as ROI Label does? */
bool heads_a_key(const char *heading);

#endif
