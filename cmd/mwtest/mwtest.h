/* mwtest - what its parts share. */
#ifndef MWTEST_H
#define MWTEST_H

#include "groups.h"

/* Values are held as the keys of sort.h: eight bytes each. */
typedef struct {
	uint64_t *keys;
	size_t count;
} Sample;

#define ALTERNATIVE_NAMES "two-sided|less|greater"
typedef enum { TWO_SIDED, LESS, GREATER } Alternative;
#define METHOD_NAMES "auto|exact|normal"
typedef enum { AUTO, EXACT, NORMAL } Method;

typedef struct {
	double median_a, median_b, u, z, p, log10_p, effect;
	Method method;
} Result;

/* Both samples are sorted, and neither is empty. */
Result mann_whitney(const Sample *a, const Sample *b, Alternative alternative, Method method);

#define ADJUSTMENT_NAMES "none|holm|fdr"
typedef enum { UNADJUSTED, HOLM, FDR } Adjustment;
void adjust(double *p, size_t count, Adjustment how);

typedef struct {
	const char *x_name, *y_name, *value_name, *by_name, *group_list, *per_list;
	int alternative, method, adjustment, letter_case;
} Settings;

extern Settings settings;

typedef struct {
	Sample sample;
	bool met; /* a row was in this group, even if its value was missing */
} Member;

/* The rows that are tested together. */
typedef struct {
	Network head; /* the place and tags that lead its rows in the report */
	Member *groups;
	size_t group_count;
	Text rows;
} Stratum;

typedef struct {
	Groups groups;
	Names keys;
	Stratum *strata;
	double *p;
	size_t tests;
	long missing, ungrouped, outside;
} Study;

/* collect.c */
void read_table(Study *study, Rows *rows, int file);
void widen(Stratum *stratum, size_t group_count);

/* compare.c */
void test_stratum(Study *study, Stratum *stratum);
void write_report(Study *study);

#endif
