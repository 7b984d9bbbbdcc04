/* predictor - a column on the right side of a model, which holds either amounts or labels.
 * Which of the two is known only after its last cell, so cells are first read as codes. */
#ifndef PREDICTOR_H
#define PREDICTOR_H

#include "tables/groups.h"

typedef enum { UNDECIDED, NUMBERS, LABELS } Kind;

/* The first cell of some sort, for a message. */
typedef struct {
	char *file; /* NULL if there is none */
	long line;
	int32_t code;
} Sighting;

typedef struct {
	char *name;
	Kind kind;
	Names spellings; /* of its cells; a code is a place in here */
	/* For each code its number or, once settled as labels, the label's place in `labels`. */
	double *meaning;
	Names labels; /* sorted */
	Sighting word, number, infinite;
} Predictor;

/* The code of the present row's cell, or NaN if that is missing. */
double predictor_read(Predictor *predictor, Reader *reader, int column);
/* Decides the kind, unless the user has; what could be either is an error. */
void predictor_settle(Predictor *predictor, CaseRule letter_case, bool ranked);

#endif
