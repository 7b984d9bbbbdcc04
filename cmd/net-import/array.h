/* array - numbers as MATLAB and NumPy store them.  They stay in the file's bytes, in the file's
 * type and order, and become doubles one matrix at a time. */
#ifndef ARRAY_H
#define ARRAY_H

#include "core/text.h"

enum { MOST_AXES = 3 };

typedef struct {
	const char *at;
	size_t count;
	char kind;   /* as NumPy has it: f for floating, i for signed, u for unsigned */
	size_t size; /* of one number, in bytes */
	bool big_endian;
} Numbers;

typedef struct Array {
	char *name;
	const char *unreadable; /* what it is, if hypnet has no use for it; else NULL */
	size_t axes;
	size_t size[MOST_AXES], step[MOST_AXES]; /* a step counts numbers, not bytes */
	Numbers values;
	/* If sparse: the row of each value, and where each column starts among them. */
	bool sparse;
	Numbers rows, starts;
	/* If a cell array: its cells, in MATLAB's order. */
	struct Array *cells;
	size_t cell_count;
} Array;

/* The variables of a file, and the memory that they point into. */
typedef struct {
	Array *variables;
	size_t count;
	char **buffers;
	size_t buffer_count;
} Arrays;

double number_at(const Numbers *numbers, size_t i);
/* Sets the steps, and returns how many numbers there must be; SIZE_MAX if past counting. */
size_t array_lay_out(Array *array, bool first_axis_fastest);
Array array_slice(const Array *stack, size_t axis, size_t index);
double *array_doubles(const Array *matrix); /* row by row; to free */
void array_describe(Text *text, const Array *array);
void array_free(Array *array);

void arrays_add(Arrays *arrays, Array variable);
void arrays_free(Arrays *arrays);

#endif
