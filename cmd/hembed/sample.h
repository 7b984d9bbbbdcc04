/* sample - move a map at random, so that it comes to be a draw from the posterior. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "pass.h"

/* Draws each node's place anew, given all else.  `batches` is as for run_pass. */
void draw_places(Map *map, const Batches *batches);

#endif
