/* pajek-network - the sections of one network in a Pajek file. */
#ifndef PAJEK_NETWORK_H
#define PAJEK_NETWORK_H

#include "tables/sheet.h"

#include "draft.h"

/* Reads the next row that is no comment; false at the end of the file. */
bool pajek_row(Sheet *sheet);
/* The present row is *Vertices.  Reads up to the first section that is no part of the network,
 * and leaves that as the present row; false if the file ends first. */
bool read_pajek_network(Draft *draft, Sheet *sheet);
/* The present row's cells from one on, with a blank between them. */
Span pajek_title(const Sheet *sheet, size_t first, Text *text);

#endif
