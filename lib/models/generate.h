/* generate - what the generators share: sweeping parameters, seeds, and writing records. */
#ifndef GENERATE_H
#define GENERATE_H

#include "core/number.h"
#include "stream/stream.h"

enum { MOST_PARAMETERS = 8 };

/* One combination of parameters. */
typedef struct {
	Tags tags;
	double size; /* roughly, the nodes and links of one network */
	void *model;
} Cell;

typedef struct {
	const List *parameters[MOST_PARAMETERS + 1]; /* the last varies fastest */
	double reps, seed;
	/* Checks one value of each parameter, and fills in the cell. */
	void (*prepare)(Cell *cell, const double *values);
	/* Writes one network's node and link tables. */
	void (*write)(const void *model, uint64_t seed, Output *out);
} Generator;

int generate(Cli *cli, const Generator *generator);

/* Coordinates are rounded before they are used, so that 15 digits write them exactly. */
static inline double
rounded_angle(double theta)
{
	return (double)(int64_t)(theta * 1e14) / 1e14;
}

/* Nodes are named from 1. */
static inline void
write_name(Text *text, Node node, char separator)
{
	text_integer(text, (uint64_t)node + 1);
	text_char(text, separator);
}

static inline void
write_link(Text *text, Node src, Node dst)
{
	write_name(text, src, '\t');
	write_name(text, dst, '\n');
}

#endif
