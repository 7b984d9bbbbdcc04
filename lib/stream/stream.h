/* stream - reading and writing the records of hypnet(5). */
#ifndef STREAM_H
#define STREAM_H

#include "core/cli.h"
#include "core/input.h"
#include "stream/network.h"

#define SHARD_COLUMN "shard_value" /* of the node table in a shard of gc-score */

typedef struct Stream {
	char **files; /* still to open */
	int file_count;
	Input in;
	long count;        /* of networks read */
	bool in_pairs;     /* rows of a pair table lie ahead */
	bool may_end;      /* the last record closed with #end */
	bool takes_shards; /* which are otherwise refused */
} Stream;

Stream stream_open(const Cli *cli);
/* Reads the next network, stopping before the rows of its pair table.  False only when all
 * input has ended cleanly.  The caller frees the network.  The main output is flushed before
 * any wait for the record. */
bool stream_read(Stream *stream, Network *net);
/* True if the next record can be read to its end with no wait for a writer. */
bool stream_has_come(Stream *stream);
/* The next row of the present network's pair table, good until the next call. */
bool stream_pair_row(Stream *stream, Span *row);
/* Moves the rows of the present pair table to a stream in memory, for any thread to read.
 * False, with nothing moved, if they have more than `most` bytes.  The caller closes
 * held->in. */
bool stream_set_aside(Stream *stream, Stream *held, size_t most);

/* Starts a record: everything before its node table. */
void stream_write_head(Output *out, const Cli *cli, const Network *net);
/* Writes a network and, if `pair_header` is not NULL, the header of a pair table. */
void stream_write(Output *out, const Cli *cli, const Network *net, const char *pair_header);
/* Marks the last record as such, and closes the output. */
void stream_finish(Output *out);

#endif
