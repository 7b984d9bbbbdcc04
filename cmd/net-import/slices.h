/* slices - the matrices that FILE.npy, FILE.mat or FILE.mat:NAME stands for. */
#ifndef SLICES_H
#define SLICES_H

#include "core/input.h"

#include "array.h"
#include "draft.h"

typedef enum { FOR_LINKS, FOR_COORDINATES, FOR_DISTANCES } Use;

typedef struct {
	size_t count; /* 0 if the file holds no arrays */
	bool stacked; /* a cell array or a stack, even of one */
	char *file;   /* the path without :NAME */
	char *name;   /* for messages: with the variable */
	Input in;
	Arrays arrays;
	const Array *array;
	size_t axis; /* along which a stack is cut */
} Slices;

/* A file of any other kind is left open in `in`, with nothing taken.  `networks`, unless 0, is the
 * number of matrices that there must be, if there are several. */
Slices slices_open(const char *path, Use use, size_t networks);
Array slices_get(const Slices *slices, size_t index);  /* borrowed */
char *slices_name(const Slices *slices, size_t index); /* for messages; to free */
/* Hands one matrix over as a network, as read_file does for text. */
void slices_read(const Slices *slices, size_t index, TakeDraft *take, void *context);
void slices_close(Slices *slices);

#endif
