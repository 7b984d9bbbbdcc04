/* tour - the order in which an exact score takes its roots. */
#ifndef TOUR_H
#define TOUR_H

#include "paths/renumbered.h"

/* Changes the tour and the heights, where that makes searches quicker. */
void group_roots(Renumbered *renumbered);

#endif
