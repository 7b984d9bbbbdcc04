/* tidy - make a draft simple and undirected. */
#ifndef TIDY_H
#define TIDY_H

#include "draft.h"

/* What tidying did, summed over all files. */
typedef struct {
	_Atomic long loops, repeats, zeros, missing;
} Tidied;

/* Settles which columns are weights and coordinates, drops loops and merges repeats.
 * Returns which links are left; to free. */
bool *tidy_links(Draft *draft, Tidied *tidied);

#endif
