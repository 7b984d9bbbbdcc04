/* readers - one for each format, in the file of its name. */
#ifndef READERS_H
#define READERS_H

#include "tables/sheet.h"

#include "draft.h"
#include "reading.h"

#define WEIGHT_WORDS "weight|weights|w|value|strength"

void read_edges(Draft *draft, Sheet *sheet, Reading reading);
void read_sif(Draft *draft);
void read_adjlist(Draft *draft);
bool is_dimacs(Input *in);
void read_dimacs(Draft *draft);
void read_konect(Draft *draft);
void read_matrix(Draft *draft, Sheet *sheet);
/* For a draft that has a weighted link for each entry of a matrix other than 0, in any format. */
void finish_matrix(Draft *draft);
void read_mtx(Draft *draft);
void read_metis(Draft *draft);
void read_pajek(Draft *draft);
void read_gml(Draft *draft);
void read_graphml(Draft *draft);

/* How much of a file agrees with METIS's format. */
typedef enum { NOT_METIS, METIS_HEADER, METIS_OR_TABLE, ALL_METIS } MetisFit;
MetisFit metis_fit(Input *in);

#endif
