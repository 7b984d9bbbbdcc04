/* mat - MATLAB's files of level 5, which versions 5 to 7 write. */
#ifndef MAT_H
#define MAT_H

#include "array.h"

enum { MAT_HEADER = 128 };

#define MAT_CURE                                                                                   \
	"in MATLAB or Octave, run: s = load('FILE'); save('-v7', 'new.mat', '-struct', 's')"

/* These go by the first MAT_HEADER bytes.  Version 4 is only recognised. */
bool is_mat(Span start);
bool is_mat_4(Span start);
/* The variables, which may point into `bytes`; the fields of a struct are named s.field.  With
 * `wanted`, compressed variables that cannot hold that name are left out, to save the time. */
Arrays read_mat(const char *file, Span bytes, const char *wanted);

#endif
