/* pairs - a network's pair table, a bounded batch of rows at a time. */
#ifndef PAIRS_H
#define PAIRS_H

#include "graph/graph.h"
#include "stream/stream.h"

/* What a program needs beside the lists of neighbours. */
enum {
	NEED_SPACE = 1,
	NEED_LENGTHS = 2,
	NEED_LARGE_BATCHES = 4 /* with room for all the rows of sixteen nodes */
};

enum { SLICE_ROWS = 2048 }; /* one thread's share of a batch at a time */

typedef struct {
	const Network *net;
	Graph graph;
	Space space;
	/* The batch. */
	size_t count, room;
	Link *ends;
	Table rows;       /* as read; empty if the table is new */
	double **numbers; /* for each of its columns that pairs_numbers was asked for */
	/* The pairs read so far, to find one that comes twice. */
	uint8_t *seen_bits;
	Names seen_keys;
	uint64_t last_key;
	/* What the program keeps from batch to batch, and how pairs_close frees it. */
	void *work;
	void (*free_work)(void *work);
	/* Where a new table has got to. */
	bool adjacent_too;
	Link next;
	Arc next_arc;
	double started;
} Pairs;

/* Rows come from the stream or, if the network has no pair table, are all its nonadjacent pairs. */
void pairs_open(Pairs *pairs, const Network *net, unsigned needs);
/* Has one of the table's columns read as numbers from now on, and returns where they will be. */
const double *pairs_numbers(Pairs *pairs, Span column);
bool pairs_next(Pairs *pairs); /* false after the last batch */
void pairs_close(Pairs *pairs);

/* A number for a pair, the same in either order, with the lower node in its high half. */
uint64_t pair_key(Link pair);
/* Adds a pair to a set; false if it was there. */
bool pair_is_new(Names *set, Link pair);
_Noreturn void fail_repeated_pair(const Network *net, Link pair, const char *file, long line);

/* All nodes in random order, so that gc-score and net-pairs take the same roots; to free. */
uint32_t *pairs_roots(const Network *net, uint64_t seed, size_t count);

#endif
