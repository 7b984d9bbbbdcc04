/* files - open people's files as text. */
#ifndef FILES_H
#define FILES_H

#include "core/input.h"

void open_text(Input *in, const char *path);
bool has_extension(const char *path, const char *extensions); /* before any .gz */

#endif
