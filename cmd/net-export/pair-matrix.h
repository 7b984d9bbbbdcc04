/* pair-matrix - one column of a pair table, held as a square table. */
#ifndef PAIR_MATRIX_H
#define PAIR_MATRIX_H

#include "stream/stream.h"

/* Two triangles, which are one and the same if the column has no direction. */
typedef struct {
	double *below, *above;
} PairMatrix;

/* Has the pair table this column, or the two NAME_ij and NAME_ji?  Names are encoded. */
bool has_pair_values(const Network *net, const char *name);
PairMatrix pair_matrix_read(const Network *net, Stream *stream, const char *name);
/* 0 on the diagonal, and NaN for a pair without a row. */
double pair_matrix_entry(const PairMatrix *matrix, Node from, Node to);
void pair_matrix_free(PairMatrix *matrix);

#endif
