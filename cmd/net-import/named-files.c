/* named-files - match files with the rows of a table that has a column of their names.
 * Time is linear in the files and in the table. */
#include "named-files.h"

#include "ids.h"

/* The row that has the longest end of a path, from a slash on; or -1. */
static int32_t
row_of_path(const Names *paths, const char *path)
{
	int32_t row = names_index(paths, path);

	for (; row < 0 && (path = strchr(path, '/')); path++)
		row = names_index(paths, path + 1);
	return row;
}

/* A row may give a file's path or an end of it.  Or it may give another folder or ending, if the
 * bare names tell all rows and all files apart.  Returns false if no file is named. */
bool
match_file_names(const Grid *grid, size_t column, char *const *files, size_t count, int32_t *row)
{
	Names paths = {0}, stems = {0}, own_stems = {0};
	size_t repeat = 0;
	bool any = false;

	for (size_t i = 0; i < grid->count; i++) {
		Span cell = grid_cell(grid, i, column);
		char *path = span_copy(span_after(cell, span_starts(cell, "./") ? 2 : 0));

		if ((size_t)names_add(&paths, span_of(path)) != i && !repeat)
			repeat = i;
		names_add(&stems, file_stem(path));
		free(path);
	}
	for (size_t i = 0; i < count; i++)
		names_add(&own_stems, file_stem(files[i]));
	for (size_t i = 0; i < count; i++) {
		row[i] = row_of_path(&paths, files[i]);
		if (row[i] < 0 && (size_t)stems.count == grid->count &&
		    (size_t)own_stems.count == count)
			row[i] = names_find(&stems, file_stem(files[i]));
		any |= row[i] >= 0;
	}
	names_free(&paths);
	names_free(&stems);
	names_free(&own_stems);
	return any && !repeat;
}
