/* linker - draw the links among given places, in H2 or S1. */
#ifndef LINKER_H
#define LINKER_H

#include "models/disk.h"

typedef struct {
	double r, theta;
} Polar;

/* Links are found in pieces, each of which any thread may take. */
typedef struct {
	const Disk *disk;
	const Polar *places;
	uint64_t seed;
	Bands bands;
	struct Stretch *stretches;
	size_t stretch_count, piece_count;
} Linker;

typedef void Found(void *context, Node a, Node b);

void linker_open(Linker *linker, const Disk *disk, const Polar *places, uint64_t seed);
void linker_run(const Linker *linker, size_t piece, Found *found, void *context);
void linker_close(Linker *linker);

#endif
