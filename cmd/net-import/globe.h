/* globe - the latitudes and longitudes among a graph file's own attributes. */
#ifndef GLOBE_H
#define GLOBE_H

#include "draft.h"

/* Under --space sphere, gives those columns of the nodes the names lat and lon. */
void name_globe_columns(Draft *draft);

#endif
