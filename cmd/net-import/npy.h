/* npy - NumPy's .npy files, versions 1 to 3. */
#ifndef NPY_H
#define NPY_H

#include "array.h"

#define NPY_MAGIC "\x93NUMPY"

/* One variable without a name, which points into `bytes`. */
Arrays read_npy(const char *file, Span bytes);

#endif
