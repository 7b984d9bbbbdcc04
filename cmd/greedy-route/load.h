/* load - where the packets between all nonadjacent nodes go. */
#ifndef LOAD_H
#define LOAD_H

#include "core/cli.h"

/* Writes each network with its loads, as columns of its nodes and links. */
void write_loads(const Cli *cli);

#endif
