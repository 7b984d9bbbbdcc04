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
	NEW_WEIGHTS = 32,
	FEWER_COMPONENTS = 64, /* those that stay are whole */
	NEW_SPACE = 128        /* the same coordinates, read another way */
} Change;

typedef enum { NO_LENGTHS, ALL_ONE, FROM_WEIGHTS, FROM_TOPOLOGY, IMPORTED } LengthSource;

LengthSource source_of_rule(Span rule); /* a rule of net-edit --length */
LengthSource length_source(const Network *net);
/* False if a column named load would be the user's own, as in a power grid. */
bool has_counted_loads(const Network *net);
/* The changes that network_keep would make with these marks; 0 if it would remove nothing. */
Change change_by_keeping(const Network *net, const bool *nodes, const bool *links);
/* Refuses lengths that the change would make untrue, naming the option `step`.  Removes such
 * columns as it would make untrue, and sets such tags to NA. */
void settle_stale(Network *net, Change change, const char *step);
/* The same for a program that knows better than the stream's history where the lengths are from. */
void settle_stale_from(Network *net, LengthSource source, Change change, const char *step);

#endif
