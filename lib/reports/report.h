/* report - a table of results, each row led by its network's place and tags. */
#ifndef REPORT_H
#define REPORT_H

#include "stream/loop.h"

typedef struct {
	Output *out;
	const char *columns; /* the results' names, with tabs between */
	bool streaming;      /* rows go out at once, and not when the report is closed */
	bool of_nodes;       /* there is a row for each node, and its own columns follow; not if
	                      * streaming */
	bool has_header;
	Names keys, node_columns;
	struct Section *sections;
	size_t count;
	long place; /* of the network whose rows `lead` starts */
	Text lead;
} Report;

/* Adds the rows of one network: each cell behind a tab, each row ended by a newline.
 * A network whose place is 0 stands for a group, and gets no `net` column. */
void report_add(Report *report, const Network *net, Span rows);
/* Writes what was held back, and closes the output. */
void report_finish(Report *report);

/* Adds the rows that `describe` writes for each network.  `small` is as in stream/loop.h. */
void report_networks(Report *report, Stream *stream, Visit *describe, void *context, size_t small);
/* The whole of a program that lists more rows than could be held, by many calls of report_add. */
void report_listing(const Cli *cli, const char *columns, void (*list)(const Network *, Report *));

#endif
