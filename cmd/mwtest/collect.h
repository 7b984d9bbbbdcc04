/* collect - sort a table's values into a study. */
#ifndef COLLECT_H
#define COLLECT_H

#include "study.h"

/* `file` is the group of all its values, where groups are files. */
void read_table(Study *study, Reader *reader, int file);

#endif
