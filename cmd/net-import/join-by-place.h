/* join-by-place - rows for nodes that cannot be looked up by name. */
#ifndef JOIN_BY_PLACE_H
#define JOIN_BY_PLACE_H

#include "joining.h"

const Key *join_by_place(Joining *j, bool bare, Node lost, Names *names);

#endif
