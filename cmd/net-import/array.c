/* array - read numbers of any type and byte order, and take matrices out of stacks. */
#include "array.h"

#include <math.h>

/* A sign, 5 bits of exponent and 10 of mantissa. */
static double
half_precision(uint64_t bits)
{
	int exponent = (int)(bits >> 10 & 31), mantissa = (int)(bits & 1023);
	double size = exponent == 31 ? (mantissa ? NAN : INFINITY)
	              : exponent     ? ldexp(1024 + mantissa, exponent - 25)
	                             : ldexp(mantissa, -24);

	return bits >> 15 ? -size : size;
}

double
number_at(const Numbers *numbers, size_t i)
{
	const char *at = numbers->at + i * numbers->size;
	size_t spare_bits = 64 - 8 * numbers->size;
	union {
		uint64_t bits;
		double wide;
		float narrow;
	} number = {0};

	/* A copy of constant size is one instruction, where any other is a call. */
	if (numbers->size == 8)
		memcpy(&number, at, 8);
	else
		for (size_t byte = 0; byte < numbers->size; byte++)
			number.bits |= (uint64_t)(unsigned char)at[byte] << 8 * byte;
	if (numbers->big_endian)
		number.bits = __builtin_bswap64(number.bits) >> spare_bits;
	if (numbers->kind == 'f')
		return numbers->size == 8   ? number.wide
		       : numbers->size == 4 ? number.narrow
		                            : half_precision(number.bits);
	if (numbers->kind == 'i')
		return (double)((int64_t)(number.bits << spare_bits) >> spare_bits);
	return (double)number.bits;
}

size_t
array_lay_out(Array *array, bool first_axis_fastest)
{
	size_t count = 1;

	for (size_t i = 0; i < array->axes; i++) {
		size_t axis = first_axis_fastest ? i : array->axes - 1 - i;

		array->step[axis] = count;
		if (__builtin_mul_overflow(count, array->size[axis], &count))
			return SIZE_MAX;
	}
	return count;
}

Array
array_slice(const Array *stack, size_t axis, size_t index)
{
	Array slice = {.values = stack->values};

	slice.values.at += index * stack->step[axis] * stack->values.size;
	for (size_t other = 0; other < MOST_AXES; other++) {
		if (other != axis) {
			slice.size[slice.axes] = stack->size[other];
			slice.step[slice.axes++] = stack->step[other];
		}
	}
	return slice;
}

double *
array_doubles(const Array *matrix)
{
	size_t rows = matrix->size[0], columns = matrix->size[1];
	double *values = allocate(rows * columns, sizeof *values);

	for (size_t c = 0; matrix->sparse && c < columns; c++)
		for (size_t i = (size_t)number_at(&matrix->starts, c);
		     i < (size_t)number_at(&matrix->starts, c + 1); i++)
			values[(size_t)number_at(&matrix->rows, i) * columns + c] =
				number_at(&matrix->values, i);
	for (size_t r = 0; !matrix->sparse && r < rows; r++)
		for (size_t c = 0; c < columns; c++)
			values[r * columns + c] = number_at(
				&matrix->values, r * matrix->step[0] + c * matrix->step[1]);
	return values;
}

void
array_describe(Text *text, const Array *array)
{
	if (array->unreadable) {
		text_put(text, array->unreadable);
	} else if (array->cells) {
		text_format(text, "%zu cell%s, the first ", array->cell_count,
		            array->cell_count == 1 ? "" : "s");
		array_describe(text, array->cells);
	} else {
		for (size_t axis = 0; axis < array->axes; axis++)
			text_format(text, "%s%zu", axis ? " x " : "", array->size[axis]);
		text_put(text, array->axes > 1 ? "" : array->axes ? " in one row" : "one number");
	}
}

void
array_free(Array *array)
{
	for (size_t i = 0; i < array->cell_count; i++)
		array_free(&array->cells[i]);
	free(array->cells);
	free(array->name);
}

void
arrays_add(Arrays *arrays, Array variable)
{
	arrays->variables = grow(arrays->variables, arrays->count, sizeof *arrays->variables);
	arrays->variables[arrays->count++] = variable;
}

void
arrays_free(Arrays *arrays)
{
	for (size_t i = 0; i < arrays->count; i++)
		array_free(&arrays->variables[i]);
	for (size_t i = 0; i < arrays->buffer_count; i++)
		free(arrays->buffers[i]);
	free(arrays->variables);
	free(arrays->buffers);
}
