/* detect - choose a file's reader. */
#ifndef DETECT_H
#define DETECT_H

#include "draft.h"

/* Calls `take` for each network in the file. */
void read_file(const char *path, TakeDraft *take, void *context);

#endif
