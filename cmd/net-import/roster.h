/* roster - a table of participants or sessions, and which of its rows each file belongs to. */
#ifndef ROSTER_H
#define ROSTER_H

#include "grid.h"

#define ID_WORDS                                                                                   \
	"participant_id|subject_id|participant id|subject id|participant|subject|sub|id|name"
#define FILE_WORDS "file|filename|file_name|path|filepath|file_path"
#define SESSION_WORDS "ses|session|session_id|session id|ses_id"

enum { NO_ROW = -1, OTHER_SUBJECT = -2 /* than the one whom the whole table is about */ };

typedef struct {
	int id_column; /* -1 if the table does not say who the files are about */
	int32_t *row;  /* of each file, or one of the above; to free */
} Matches;

/* `ids` has, for each file, the participant that an earlier table gave it, or NULL. */
Matches match_files(const Grid *grid, char *const *files, char *const *ids, size_t count);

#endif
