/* girgs - an edge list whose first row counts its nodes and links. */
#ifndef GIRGS_H
#define GIRGS_H

#include "draft.h"

/* Takes that row out of the links, if the list has one. */
void take_counts(Draft *draft, Format format, bool gap_after_first);

#endif
