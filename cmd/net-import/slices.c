/* slices - choose a file's variable, and the axis along which to cut it, by the shapes that fit
 * its use.  Where two choices fit, that is an error.  The whole file is held in memory. */
#include "slices.h"

#include <unistd.h>

#include "files.h"
#include "mat.h"
#include "npy.h"
#include "readers.h"

enum { MOST_LISTED = 20, MOST_DIMENSIONS = 3 };

static const char *const needs[] = {[FOR_LINKS] = "a square matrix",
                                    [FOR_COORDINATES] =
                                            "a matrix with a row of coordinates for each node",
                                    [FOR_DISTANCES] = "a square matrix of distances"};

/* Without --columns, one side of a matrix of coordinates counts the dimensions. */
static bool
matrix_fits(const Array *matrix, Use use)
{
	size_t rows = matrix->size[0], columns = matrix->size[1], width = 1;

	if (matrix->axes != 2 || matrix->cells || !rows || !columns || rows * columns == 1)
		return false;
	if (use != FOR_COORDINATES)
		return rows == columns;
	if (!settings.coordinate_columns)
		return MIN(rows, columns) > 1 && MIN(rows, columns) <= MOST_DIMENSIONS;
	for (const char *c = settings.coordinate_columns; *c; c++)
		width += *c == ',';
	return rows == width || columns == width;
}

static bool
axis_fits(const Array *stack, size_t axis, Use use)
{
	size_t other = axis ? 0 : 2;

	return stack->axes == 3 && stack->size[axis] &&
	       matrix_fits(&(Array){.axes = 2, .size = {stack->size[other], stack->size[1]}}, use);
}

/* One good cell is enough: a flaw in another must not turn the choice to some other variable. */
static bool
fits(const Array *array, Use use)
{
	for (size_t i = 0; i < array->cell_count; i++)
		if (matrix_fits(&array->cells[i], use))
			return true;
	return matrix_fits(array, use) || axis_fits(array, 0, use) || axis_fits(array, 2, use);
}

/* The variables, or only those that fit, with their shapes. */
static const char *
list_variables(Text *text, const Arrays *arrays, Use use, bool all)
{
	for (size_t i = 0, listed = 0; i < arrays->count && listed <= MOST_LISTED; i++) {
		const Array *array = &arrays->variables[i];

		if (!all && !fits(array, use))
			continue;
		text_put(text, listed ? "; " : "");
		if (listed++ == MOST_LISTED) {
			text_put(text, "and more");
		} else {
			text_format(text, "%s is ",
			            *array->name ? shown(span_of(array->name)) : "the array");
			array_describe(text, array);
		}
	}
	return text->size ? text_string(text) : "the file has no variables";
}

/* A struct's name stands for all its fields. */
static bool
is_called(const Array *array, const char *wanted)
{
	return !wanted || (span_starts(span_of(array->name), wanted) &&
	                   strchr(".", array->name[strlen(wanted)]));
}

static const Array *
choose_variable(Slices *s, const char *wanted, Use use)
{
	const Array *found = NULL;
	Text list = {0};

	for (size_t i = 0; i < s->arrays.count; i++) {
		const Array *array = &s->arrays.variables[i];

		if (!is_called(array, wanted) || !fits(array, use))
			continue;
		if (found)
			fail_at(s->in.name, 0,
			        "several variables fit, so name one, as in %s:%s; %s", s->file,
			        shown(span_of(found->name)),
			        list_variables(&list, &s->arrays, use, false));
		found = array;
	}
	if (found)
		return found;
	if (wanted && is_mat(input_peek(&s->in, 0))) { /* to list those that were left packed */
		arrays_free(&s->arrays);
		s->arrays = read_mat(s->in.name, input_peek(&s->in, 0), NULL);
	}
	fail_at(s->in.name, 0, "found no variable%s%s that is %s, or a stack of them%s; %s",
	        wanted ? " " : "", wanted ? wanted : "", needs[use],
	        use == FOR_COORDINATES ? " (see --columns)" : "",
	        list_variables(&list, &s->arrays, use, true));
}

/* MATLAB's habit is the last axis.  NumPy has none. */
static size_t
choose_axis(const Slices *s, Use use, size_t networks)
{
	const size_t *size = s->array->size;
	bool first = axis_fits(s->array, 0, use), last = axis_fits(s->array, 2, use);

	if (!first || !last)
		return first ? 0 : 2;
	if (settings.stack != STACK_GUESS)
		return settings.stack == STACK_FIRST ? 0 : 2;
	if ((size[0] == networks) != (size[2] == networks))
		return size[0] == networks ? 0 : 2;
	if (!*s->array->name)
		fail_at(s->name, 0,
		        "in an array of %zu x %zu x %zu, the first or the last axis could count "
		        "the networks; say which with --stack first or --stack last",
		        size[0], size[1], size[2]);
	return 2;
}

static void
check_slice(const Slices *s, size_t index, Use use)
{
	Array matrix = slices_get(s, index);
	Text found = {0};

	if (matrix.unreadable || !matrix_fits(&matrix, use)) {
		array_describe(&found, &matrix);
		fail_at(slices_name(s, index), 0, "expected %s, but this is %s", needs[use],
		        text_string(&found));
	}
	/* It would be spread out in memory, though the file's size does not vouch for it. */
	if (use != FOR_LINKS && matrix.sparse &&
	    matrix.values.count < matrix.size[0] * matrix.size[1] / 4)
		fail_at(slices_name(s, index), 0,
		        "expected %s, but this sparse matrix is mostly empty", needs[use]);
}

/* A path that exists as it stands has no :NAME. */
static const char *
variable_in(const char *path)
{
	const char *colon = strrchr(path, ':');

	return colon && colon[1] && !strchr(colon, '/') && access(path, F_OK) ? colon + 1 : NULL;
}

static void
cut_variable(Slices *s, Use use, size_t networks)
{
	const Array *array = s->array;
	Text name = {0};

	text_format(&name, "%s%s%s", s->in.name, *array->name ? ":" : "",
	            shown(span_of(array->name)));
	text_string(&name);
	s->name = name.at;
	if (array->unreadable)
		fail_at(s->name, 0, "this is %s", array->unreadable);
	s->stacked = array->cells || array->axes == 3;
	s->axis = array->axes == 3 ? choose_axis(s, use, networks) : 0;
	s->count = array->cells ? array->cell_count : s->stacked ? array->size[s->axis] : 1;
	if (networks && s->count > 1 && s->count != networks)
		fail_at(s->name, 0, "there are %zu matrices here, but %zu network%s", s->count,
		        networks, networks == 1 ? "" : "s");
	for (size_t i = 0; i < s->count; i++)
		check_slice(s, i, use);
}

Slices
slices_open(const char *path, Use use, size_t networks)
{
	const char *wanted = variable_in(path);
	Slices s = {.file = span_copy(
			    (Span){path, wanted ? (size_t)(wanted - 1 - path) : strlen(path)})};

	input_open(&s.in, wanted ? s.file : path);

	Span start = input_peek(&s.in, MAT_HEADER);
	bool mat = is_mat(start);

	if (!mat && !span_starts(start, NPY_MAGIC)) {
		refuse_binary(&s.in);
		if (wanted)
			fail_at(s.file, 0, "this is no MATLAB file, so it has no variable %s",
			        wanted);
		return s;
	}
	if (use == FOR_LINKS &&
	    (settings.ends || (settings.format != AUTO && settings.format != MATRIX)))
		fail_at(s.in.name, 0,
		        "an array is read only as a matrix; save a list of links as text");

	Span bytes = input_peek(&s.in, SIZE_MAX);

	s.arrays = mat ? read_mat(s.in.name, bytes, wanted) : read_npy(s.in.name, bytes);
	s.array = choose_variable(&s, wanted, use);
	cut_variable(&s, use, networks);
	return s;
}

Array
slices_get(const Slices *slices, size_t index)
{
	const Array *array = slices->array;

	return array->cells      ? array->cells[index]
	       : slices->stacked ? array_slice(array, slices->axis, index)
	                         : *array;
}

char *
slices_name(const Slices *slices, size_t index)
{
	Text name = {0};

	text_put(&name, slices->name);
	if (slices->stacked)
		text_format(&name, ", matrix %zu", index + 1);
	text_string(&name);
	return name.at;
}

static void
add_entry(Draft *draft, size_t row, size_t column, double weight)
{
	if (weight != 0) {
		draft_link(draft, (Node)row, (Node)column);
		draft_weigh_last(draft, weight);
	}
}

/* A sparse matrix goes column by column.  Its transpose is the same network, and going through
 * that gives a symmetric matrix's links in the same order as if it were dense. */
void
slices_read(const Slices *slices, size_t index, TakeDraft *take, void *context)
{
	Array matrix = slices_get(slices, index);
	char *name = slices_name(slices, index);
	Draft draft = {.in.name = name, .take = take, .context = context, .default_weight = NAN};
	size_t n = matrix.size[0];

	if (n > MAX_NODES)
		fail_at(name, 0, "more than %d nodes, which is the limit", MAX_NODES);
	draft_number_nodes(&draft, 1, (int64_t)n);
	if (matrix.sparse) {
		for (size_t v = 0, i = 0; v < n; v++)
			for (size_t end = (size_t)number_at(&matrix.starts, v + 1); i < end; i++)
				add_entry(&draft, v, (size_t)number_at(&matrix.rows, i),
				          number_at(&matrix.values, i));
	} else {
		double *weights = array_doubles(&matrix);

		for (size_t v = 0; v < n; v++)
			for (size_t u = 0; u < n; u++)
				add_entry(&draft, v, u, weights[v * n + u]);
		free(weights);
	}
	finish_matrix(&draft);
	draft_finish(&draft);
	free(name);
}

void
slices_close(Slices *slices)
{
	arrays_free(&slices->arrays);
	input_close(&slices->in);
	free(slices->file);
	free(slices->name);
}
