/* groups - which group a row is in, by its label in a column or by a range of numbers. */
#ifndef GROUPS_H
#define GROUPS_H

#include "tables/reader.h"

#define CASE_NAMES "ask|keep|fold"
typedef enum { CASE_ASK, CASE_KEEP, CASE_FOLD } CaseRule;

typedef struct {
	char *label;
	double low, high; /* NaN unless the group is a range */
	char *spelling;   /* of the first value that fell into it by its label */
} Group;

typedef struct {
	Group *group;
	size_t count;
	bool fixed; /* by --groups */
	CaseRule letter_case;
	Names values; /* those met so far, and the group of each */
	int *group_of;
} Groups;

void groups_add(Groups *groups, Span label);
void groups_parse(Groups *groups, const char *list);
/* The group of the present row by its cell in a column, or -1. */
int groups_find(Groups *groups, Reader *reader, int column);

#endif
