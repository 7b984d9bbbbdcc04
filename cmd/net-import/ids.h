/* ids - who a file is about, by its path. */
#ifndef IDS_H
#define IDS_H

#include "core/names.h"

/* Which of some ids, all in lower case, a file's path names; or -1. */
int32_t id_in_path(const Names *ids, const char *file);
char *lower_case(Span text); /* to free */
/* Style 0 is the BIDS subject, 1 the file's name without its endings, 2 its whole path. */
Span id_from_path(const char *path, int style);
int id_style(char *const *files, size_t count); /* the first that tells all the files apart */

#endif
