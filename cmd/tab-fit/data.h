/* data - the rows of the tables, as numbers, sorted into strata. */
#ifndef DATA_H
#define DATA_H

#include "tables/subjects.h"

#include "predictor.h"

typedef struct {
	const char *value_list, *term_name, *given_list, *per_list;
	bool rank, pool;
} Settings;

typedef struct {
	Network head; /* its tags are the cells of the --per columns */
	size_t count;
	/* For each row its predictors and then its values, with NaN for what is missing. */
	double *cells;
	int32_t *subject; /* of each row; no two in a stratum are the same */
	Subjects met;
} Stratum;

typedef struct {
	Settings settings;
	Predictor *predictors; /* the covariates, and last the term */
	size_t predictor_count, width;
	Names values, keys, ids;
	Stratum *strata; /* one for each key */
	int32_t subject_count;
	bool lacks_ids; /* some row does */
} Data;

/* Takes the names of the columns from the settings. */
void data_start(Data *data);
void data_read(Data *data, Reader *reader);
/* After the last table: settles the predictors, and numbers the subjects in the order of their
 * ids, so that the order of the rows does not change a permutation. */
void data_finish(Data *data, CaseRule letter_case);

#endif
