/* meta - the tags that come from file names and from tables of participants. */
#ifndef META_H
#define META_H

#include "stream/tags.h"

/* The tags of each file, from its path and from the tables of --meta; to free. */
Tags *tag_files(char *const *files, size_t count);
/* The same for networks that are slices of one file: ids from 1, and the tables' rows in order. */
Tags *tag_slices(const char *file, size_t count);

#endif
