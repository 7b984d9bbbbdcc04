/* output - text to a file or standard output, plain or gzipped, with every write checked. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "core/text.h"

/* STORED is gzip that frames and checks the text, and spends no time on making it smaller. */
typedef enum { PLAIN, STORED, COMPRESSED } Packing;

typedef struct {
	Text text; /* append here, then call output_spill */
	Text packed;
	Packing packing;
	int fd; /* -1 for a piece, which stays in memory */
	const char *name;
	char *path, *temporary;
} Output;

/* A NULL path is standard output.  A file is replaced only when output_close succeeds. */
void output_open(Output *out, const char *path, Packing packing);
void output_spill(Output *out); /* writes the text out, if there is enough of it */
void output_flush(Output *out); /* writes it out now */
void output_close(Output *out);

/* A piece is an Output in memory, which any thread may fill and pack for `out` to take. */
Output output_piece(Packing packing);
Text *output_pack(Output *piece);
void output_take(Output *out, Output *piece);
void output_free(Output *piece);

/* Has `count` pieces filled and compressed side by side, and writes them in order.
 * `task` names the work for a progress line, or is NULL. */
typedef void FillPiece(void *context, size_t item, Output *piece);
void output_pieces(Output *out, size_t count, FillPiece *fill, void *context, const char *task);

#endif
