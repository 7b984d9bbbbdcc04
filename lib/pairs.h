/* pairs - a network's pair table, a bounded batch of rows at a time. */
#ifndef PAIRS_H
#define PAIRS_H

#include "report.h"
#include "route.h"
#include "stream.h"
#include "sweep.h"

typedef enum {
	GEO,
	TSP,
	PATHS,
	PTSP,
	GSP,
	HOPS_IJ,
	PGRP_IJ,
	HOPS_JI,
	PGRP_JI,
	PAIR_COLUMNS,
	PATHS_SCALE = PAIR_COLUMNS /* no column: the count is paths * 2^this */
} PairColumn;

/* Sets of columns, a bit for each. */
enum {
	GEO_COLUMNS = 1 << GEO,
	PATH_COLUMNS = 1 << TSP | 1 << PATHS | 1 << PTSP | 1 << GSP,
	ROUTE_COLUMNS = 1 << HOPS_IJ | 1 << PGRP_IJ | 1 << HOPS_JI | 1 << PGRP_JI,
	SLICE_ROWS = 1024 /* one thread's share of a batch at a time */
};

extern const char *const pair_column_names[PAIR_COLUMNS];

typedef struct {
	const Network *net;
	unsigned parsed, computed;
	Space space;
	Graph graph;
	Atlas atlas;
	Router router;
	Sweep **sweeps; /* one a worker */
	/* The batch. */
	size_t count, room;
	Link *ends;
	double *value[PAIR_COLUMNS + 1];
	Table rows; /* as read; empty if the table is new */
	/* Where a new table has got to. */
	Link next;
	Arc next_arc;
	bool adjacent_too;
	double started;
} Pairs;

unsigned pairs_columns(const Network *net); /* the set that its pair table has */

/* All nodes in random order, so that gc-score and net-pairs take the same roots; to free. */
uint32_t *pairs_roots(const Network *net, uint64_t seed, size_t count);

/* Rows come from the stream or, if the network has no pair table, are all its nonadjacent
 * pairs.  For each batch the `parsed` columns are read and the `computed` ones worked out. */
void pairs_open(Pairs *pairs, const Network *net, unsigned parsed, unsigned computed);
bool pairs_next(Pairs *pairs);
void pairs_compute(Pairs *pairs);
void pairs_close(Pairs *pairs);

/* Writes the network with its pair table, adding or replacing the computed columns. */
void pairs_write(Pairs *pairs, const Cli *cli, Output *out);
/* The whole of a filter that adds the given columns. */
int pairs_filter(const Cli *cli, unsigned columns);
/* The whole of a program that lists rows for each pair, in a streaming report. */
void pairs_report(const Cli *cli, const char *columns, void (*list)(Pairs *, Report *));

#endif
