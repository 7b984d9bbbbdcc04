/* assemble - make a network of a tidy draft. */
#ifndef ASSEMBLE_H
#define ASSEMBLE_H

#include "coords.h"
#include "draft.h"

/* `coordinates` may be NULL.  Returns how many nodes were left out for having neither links nor
 * coordinates. */
size_t assemble(Network *net, Draft *draft, const bool *kept, const Coordinates *coordinates);

#endif
