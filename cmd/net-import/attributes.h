/* attributes - columns of encoded values, in which any cell may be absent. */
#ifndef ATTRIBUTES_H
#define ATTRIBUTES_H

#include "core/names.h"

typedef struct {
	Names names;
	struct Cells {
		size_t *start, count; /* in `pool`, plus 1; 0 is absent */
	} * columns;
	Text pool;
} Attributes;

void attribute_set(Attributes *attributes, Span column, size_t row, Span encoded);
Span attribute_get(const Attributes *attributes, int column, size_t row); /* NA if absent */
/* The column with this name or, failing that, with it in another letter case; or -1. */
int attribute_find(const Attributes *attributes, Span name);
void attribute_rename(Attributes *attributes, int column, Span name); /* to one that is free */
void attribute_drop(Attributes *attributes, int column);
void attributes_free(Attributes *attributes);

#endif
