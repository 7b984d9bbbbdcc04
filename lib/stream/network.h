/* network - one record of a stream, up to the rows of its pair table. */
#ifndef NETWORK_H
#define NETWORK_H

#include "stream/table.h"
#include "stream/tags.h"

typedef struct {
	Node src, dst;
} Link;

typedef struct {
	long place;     /* in its stream, from 1 */
	bool announced; /* the #more before it has been written already */
	const char *file;
	long line;
	Text commands; /* the #cmd lines so far */
	Tags tags;
	Names names;
	Table nodes; /* the columns beside `name` */
	Link *ends;
	Table links;              /* the columns beside `src` and `dst` */
	Names pair_columns;       /* none if there is no pair table */
	struct Stream *pair_rows; /* from which to read its rows */
} Network;

/* Appends a link, whose cells have been appended to links.text. */
void network_add_link(Network *net, Node src, Node dst);
/* The two different nodes that a row names; anything else is an error at that row. */
Link network_pair(const Network *net, Span src, Span dst, const Table *table, size_t row);
uint32_t *network_degrees(const Network *net); /* and a 0 behind them; to free */
void network_free(Network *net);

static inline void
network_write_pair(Text *text, const Network *net, Link pair)
{
	text_add(text, names_get(&net->names, pair.src));
	text_char(text, '\t');
	text_add(text, names_get(&net->names, pair.dst));
}

#endif
