/* subjects - keep a test from counting one subject's sessions, regions or nulls as many people.
 * A test may have many rows of a single id, as one network has against its nulls, or many ids with
 * at most one row each in a group.  Anything else is refused, and so are several of the maps
 * that hembed drew for a network. */
#ifndef SUBJECTS_H
#define SUBJECTS_H

#include "tables/reader.h"

/* One for each test, zeroed at first. */
typedef struct {
	Names ids;
	unsigned char *first_groups; /* for each id, a bit for each of the first few groups */
	Names later_groups;          /* pairs of an id and any other group */
	Text draw;                   /* the first fit_sample met */
	bool repeated;               /* the only id so far has several rows in a group */
} Subjects;

/* Where a table has its ids and the numbers of its draws; -1 if nowhere. */
typedef struct {
	int id, draw;
} SubjectColumns;

/* Counts an id in a group.  Returns the place in `ids` of one that may not be repeated and is, or
 * -1. */
int32_t subjects_count(Subjects *subjects, Span name, int group);
SubjectColumns subjects_columns(const Reader *reader);
/* Counts the present row, which the test uses, in a group; 0 will do where there are no groups.
 * A row without an id is a subject of its own.  A refusal names --per, tab-mean, --pool and, if
 * the program `can_pair`, --paired. */
void subjects_add(Subjects *subjects, Reader *reader, SubjectColumns columns, int group,
                  bool can_pair);
void subjects_free(Subjects *subjects);

#endif
