/* census - what is worth one note for a whole run, rather than one for each network. */
#ifndef CENSUS_H
#define CENSUS_H

#include "stream/network.h"

/* Any thread may call it.  `matrix_size` is 0 for a network that was no matrix. */
void census_add(const Network *net, Node matrix_size, size_t left_out);
void census_report(void);

#endif
