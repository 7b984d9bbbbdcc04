/* study - the values of a table, by stratum and group, and the tests made on them. */
#ifndef STUDY_H
#define STUDY_H

#include "tables/groups.h"
#include "tables/subjects.h"

#include "shift.h"

typedef struct {
	const char *x_name, *y_name, *value_name, *by_name, *group_list, *per_list, *pair_list;
	int alternative, method, adjustment, letter_case;
	bool interval, pool;
} Settings;

typedef struct {
	Sample sample;
	double *by_partner; /* with --paired, in its place: a value or NaN for each partner */
	size_t partner_count;
	bool met; /* a row was in this group, even if its value was missing */
} Member;

/* A row of the report.  Its numbers are NaN where there was nothing to test. */
typedef struct {
	int a, b; /* groups, or -1 */
	size_t n_a, n_b;
	double median_a, median_b;
	Result result;
	Shift shift;
} Test;

/* The rows that are tested together. */
typedef struct {
	Network head; /* the place and tags that lead its rows in the report */
	Member *groups;
	size_t group_count;
	Subjects subjects;
	Names partners; /* the labels by which --paired matches rows */
	Test *tests;
	size_t test_count;
} Stratum;

typedef struct {
	Settings settings;
	Groups groups;
	Names keys;
	Stratum *strata;
	long missing, ungrouped, outside, unmatched, untested;
} Study;

/* Makes room for so many groups. */
void widen(Stratum *stratum, size_t group_count);
/* Makes a test for each pair of its groups, and lets their values go. */
void test_stratum(Study *study, Stratum *stratum);
/* Tests the strata that are left.  Some may be empty, but a group must have values somewhere. */
void finish_study(Study *study);

#endif
