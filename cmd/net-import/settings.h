/* settings - what the options say about how files are to be read. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "core/base.h"

#define FORMAT_NAMES                                                                               \
	"auto|edges|matrix|mtx|metis|pajek|gml|graphml|konect|caida|girgs|sif|dimacs|adjlist"
typedef enum {
	AUTO,
	EDGES,
	MATRIX,
	MTX,
	METIS,
	PAJEK,
	GML,
	GRAPHML,
	KONECT,
	CAIDA,
	GIRGS,
	SIF,
	DIMACS,
	ADJLIST,
	FORMATS
} Format;

#define MERGE_NAMES "ask|mean|max|min|sum"
typedef enum { MERGE_ASK, MERGE_MEAN, MERGE_MAX, MERGE_MIN, MERGE_SUM } Merge;

#define STACK_NAMES "guess|first|last"
typedef enum { STACK_GUESS, STACK_FIRST, STACK_LAST } StackAxis;

typedef struct {
	int format, merge, header, comments, stack;
	int space; /* -1 unless given */
	char separator;
	const char *encoding, *ends, *weight_column, *coordinate_columns;
	const char **meta_paths;
	size_t meta_count;
	bool degrees, poincare;
} Settings;

extern Settings settings;

#endif
