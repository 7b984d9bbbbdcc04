/* meta - the tags that come from file names and from tables of participants. */
#ifndef META_H
#define META_H

#include "stream/tags.h"

/* The tags of each file, to free.  `path` may be NULL. */
Tags *tag_files(char *const *files, size_t count, const char *path);

#endif
