/* detect - choose a file's reader. */
#ifndef DETECT_H
#define DETECT_H

#include "draft.h"

void read_draft(Draft *draft, const char *path);

#endif
