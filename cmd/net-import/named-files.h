/* named-files - the row that names each file. */
#ifndef NAMED_FILES_H
#define NAMED_FILES_H

#include "grid.h"

bool match_file_names(const Grid *grid, size_t column, char *const *files, size_t count,
                      int32_t *row);

#endif
