/* encoding - people's files as UTF-8. */
#ifndef ENCODING_H
#define ENCODING_H

#include "core/input.h"

/* From here on, turns the input from the given encoding into UTF-8; NULL only checks that it
 * is UTF-8.  A lone CR then ends a line too, in a file that uses nothing else. */
void input_convert(Input *in, const char *encoding);

#endif
