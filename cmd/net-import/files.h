/* files - open people's files as text. */
#ifndef FILES_H
#define FILES_H

#include "core/input.h"

void refuse_binary(Input *in); /* by name, if its kind is known */
void open_text(Input *in, const char *path);
/* Has this thread's next open_text take over an input that was only peeked at, for a pipe cannot
 * be opened twice. */
void reopen_as_text(Input *in);
bool has_extension(const char *path, const char *extensions); /* before any .gz */

#endif
