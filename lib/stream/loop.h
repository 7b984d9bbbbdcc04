/* loop - visit each network of a stream, small ones side by side, keeping their order. */
#ifndef LOOP_H
#define LOOP_H

#include "stream/stream.h"

/* Writes what comes of one network: its rows of a report, or one record or more, for which it
 * reads any pair table to the end.  Only the first of its records may be `announced`. */
typedef void Visit(void *context, Network *net, Output *out);

typedef struct {
	Stream *stream;
	Visit *visit;
	void *context;
	Output *out;                                              /* records go here, */
	void (*take)(void *taker, const Network *net, Span text); /* and rows to this, in order */
	void *taker;
	size_t small;      /* a network with more nodes is visited alone, and has all threads */
	bool writes_pairs; /* so what a visit writes may be the square of its network */
} NetworkLoop;

void loop_over_networks(const NetworkLoop *loop);

#endif
