/* export - what the parts of net-export share. */
#ifndef EXPORT_H
#define EXPORT_H

#include "core/number.h"
#include "stream/stream.h"

#include "pair-matrix.h"

#define TARGET_NAMES "edges|nodes|pairs|matrix|mtx|gml|graphml"
typedef enum { EDGES, NODES, PAIRS, MATRIX, MTX, GML, GRAPHML } Target;

/* One table of rows from several networks; its columns are those of the first. */
typedef struct {
	Output *out;
	Target target;
	bool tagged;   /* each row starts with its network's place and tags */
	Names columns; /* all of them, once the header is written */
} Flat;

void write_flat(Flat *flat, const Network *net, Stream *stream);
/* Appends an encoded cell as plain text, quoted if a reader of tables needs that, and marked as
 * text if a spreadsheet would take it for a formula. */
void put_cell(Text *text, Span encoded);

/* What a matrix holds: a column of the pairs, or of the links, or else 1 for each link. */
typedef struct {
	PairMatrix pairs; /* `below` is NULL if not */
	int link_column;  /* -1 if not */
} Entries;

/* `name` is that of -v, or NULL.  Reads the network's pair table if need be. */
Entries choose_entries(const Network *net, Stream *stream, Target target, const char *name);
void write_matrix(Output *out, const Network *net, const Entries *entries);
void write_mtx(Output *out, const Network *net, const Entries *entries);
void write_gml(Output *out, const Network *net);
void write_graphml(Output *out, const Network *net);

#endif
