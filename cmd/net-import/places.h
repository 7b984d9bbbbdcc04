/* places - where each network's nodes are, by --coords and --distances. */
#ifndef PLACES_H
#define PLACES_H

#include "coords.h"
#include "slices.h"

/* What one of the two options names. */
typedef struct {
	const char *path; /* NULL if it was not given */
	Use use;
	Slices slices;
	Coordinates *shared; /* a table that is read once and serves all; or NULL */
} PlaceFile;

typedef struct {
	PlaceFile coordinates, distances;
} Places;

/* Either path may be NULL.  A stack must have a matrix for each of the `networks`. */
Places places_open(const char *coordinates, const char *distances, size_t networks);
/* Assembles the network of this index and id, which may be NULL, with what is meant for it.
 * It gets the draft's tags, and those of its space.  Returns what assemble does. */
size_t places_assemble(const Places *places, size_t index, const char *id, Network *net,
                       Draft *draft, const bool *kept);
void places_close(Places *places);

#endif
