/* stale - what a change to a network makes untrue is removed, or the change is refused. */
#ifndef STALE_H
#define STALE_H

#include "stream/network.h"

typedef enum {
	FEWER_LINKS = 1,
	FEWER_NODES = 2,
	NEW_ENDS = 4,
	REDRAWN = 8,
	NEW_PLACES = 16,
	NEW_WEIGHTS = 32
} Change;

typedef enum { NO_LENGTHS, ALL_ONE, FROM_WEIGHTS, FROM_TOPOLOGY, IMPORTED } LengthSource;

LengthSource length_source(const Network *net);
/* Refuses lengths that the change would make untrue, naming the option `step`.  Removes such
 * columns as it would make untrue, and sets such tags to NA. */
void settle_stale(Network *net, Change change, const char *step);

#endif
