/* ids - who and what a file is about, by its path. */
#ifndef IDS_H
#define IDS_H

#include "core/names.h"

char *lower_case(Span text); /* to free */
/* In lower case, and with no leading zeros in its numbers: a string that `scratch` holds. */
Span loose_id(Text *scratch, Span id);

/* Which of some ids a file's path names; or -1.  They are in lower case, or else `loose`. */
int32_t id_in_path(const Names *ids, const char *file, bool loose);
/* Which of some words `path` has, in its name or else the nearest folder; `file` is for errors. */
int32_t word_in_path(const Names *words, const char *path, const char *file);

/* These two return nothing for a path without one. */
Span bids_subject(const char *path);                    /* as in sub-01 */
Span bids_entity(const char *path, const char *entity); /* the 2 of ses-2 */
Span file_stem(const char *path);                       /* its name without the ending */
/* The BIDS subject; or else the stem, or the whole path if that is asked for. */
Span id_from_path(const char *path, bool whole);
bool stems_repeat(char *const *files, size_t count); /* among those without a BIDS subject */

#endif
