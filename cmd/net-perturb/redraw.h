/* redraw - a replica of a network, from the model that was fitted to it. */
#ifndef REDRAW_H
#define REDRAW_H

#include "core/random.h"
#include "stream/network.h"

/* The new links have no columns. */
void redraw(Network *net, Random *random);

#endif
