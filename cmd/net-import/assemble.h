/* assemble - make a network of a tidy draft. */
#ifndef ASSEMBLE_H
#define ASSEMBLE_H

#include "coords.h"
#include "draft.h"

/* `coordinates` may be NULL. */
void assemble(Network *net, Draft *draft, const bool *kept, const Coordinates *coordinates);

#endif
