/* study - the values of a table, by stratum and group, and the tests made on them. */
#ifndef STUDY_H
#define STUDY_H

#include "tables/groups.h"

#include "statistic.h"

typedef struct {
	const char *x_name, *y_name, *value_name, *by_name, *group_list, *per_list;
	int alternative, method, adjustment, letter_case;
} Settings;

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
	Settings settings;
	Groups groups;
	Names keys;
	Stratum *strata;
	double *p;
	size_t tests;
	long missing, ungrouped, outside;
} Study;

/* Makes room for so many groups. */
void widen(Stratum *stratum, size_t group_count);
/* Adds a row for each pair of its groups, and lets their values go. */
void test_stratum(Study *study, Stratum *stratum);
void write_report(Study *study);

#endif
