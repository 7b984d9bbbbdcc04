/* npy - a magic word, a version, the length of a header, the header, and then the numbers.
 * The header is a Python dictionary: {'descr': '<f8', 'fortran_order': False, 'shape': (3, 3)}. */
#include "npy.h"

#include "core/number.h"

enum { VERSION_AT = 6, LENGTH_AT = 8 };

/* All that follows a key and its colon. */
static Span
value_of(const char *file, Span header, const char *key)
{
	const char *at = memmem(header.at, header.size, key, strlen(key));
	Span rest = at ? span_after(header, (size_t)(at - header.at)) : (Span){0};

	span_cut(&rest, ':');
	if (!rest.at)
		fail_at(file, 0, "the NumPy header has no %s", key);
	return span_trim(rest);
}

static Numbers
type_of(const char *file, Span value)
{
	if (!span_starts(value, "'") && !span_starts(value, "\""))
		fail_at(file, 0,
		        "this is a NumPy array of records; save one of its fields with "
		        "numpy.save(FILE, array[FIELD])");

	Span rest = span_after(value, 1), type = span_cut(&rest, *value.at);
	Span code = span_after(type, type.size > 0);

	if (span_starts(code, "O"))
		fail_at(file, 0,
		        "this is a NumPy array of pickled objects; save each matrix in it with "
		        "numpy.save, to a file of its own");
	if (span_starts(code, "c"))
		fail_at(file, 0,
		        "this is a NumPy array of complex numbers; save array.real or abs(array), "
		        "whichever you mean");
	if (!span_is_word(code, "b1|i1|i2|i4|i8|u1|u2|u4|u8|f2|f4|f8") || *code.at < 'a' ||
	    !*type.at || !strchr("<>|", *type.at))
		fail_at(file, 0,
		        "this is a NumPy array of type %s; if it holds numbers, save "
		        "array.astype(float)",
		        shown(type));
	return (Numbers){.kind = (char)(*code.at == 'b' ? 'u' : *code.at),
	                 .size = (size_t)(code.at[1] - '0'),
	                 .big_endian = *type.at == '>'};
}

static void
read_shape(const char *file, Span value, Array *array)
{
	if (!span_starts(value, "("))
		fail_at(file, 0, "shape: expected sizes in brackets, got \"%s\"", shown(value));
	value = span_after(value, 1);
	for (Span rest = span_cut(&value, ')'); rest.at;) {
		Span word = span_trim(span_cut(&rest, ','));
		int64_t size;

		if (!word.size && !rest.at)
			break;
		word.size -= word.size && word.at[word.size - 1] == 'L'; /* from Python 2 */
		if (!integer_read(word, &size))
			fail_at(file, 0, "shape: expected a size, got \"%s\"", shown(word));
		if (array->axes == MOST_AXES)
			fail_at(file, 0,
			        "this NumPy array has more than three axes; save a matrix, or a "
			        "stack of them");
		array->size[array->axes++] = (size_t)size;
	}
}

/* Takes the header, and all before it, off the front. */
static Span
take_header(const char *file, Span *bytes)
{
	int version = bytes->size > VERSION_AT ? (unsigned char)bytes->at[VERSION_AT] : 1;
	size_t start = LENGTH_AT + (version == 1 ? 2 : 4), length = 0;

	if (version < 1 || version > 3)
		fail_at(file, 0, "this is a NumPy file of version %d; only 1 to 3 are known",
		        version);
	if (bytes->size >= start)
		memcpy(&length, bytes->at + LENGTH_AT, start - LENGTH_AT);
	if (bytes->size < start + length)
		fail_at(file, 0, "the NumPy file is cut short in its header");

	Span header = {bytes->at + start, length};

	*bytes = span_after(*bytes, start + length);
	return header;
}

Arrays
read_npy(const char *file, Span bytes)
{
	Span header = take_header(file, &bytes), order = value_of(file, header, "fortran_order");
	Array array = {.values = type_of(file, value_of(file, header, "descr"))};
	Arrays arrays = {0};

	if (!span_starts(order, "True") && !span_starts(order, "False"))
		fail_at(file, 0, "fortran_order: expected True or False, got \"%s\"", shown(order));
	read_shape(file, value_of(file, header, "shape"), &array);
	array.values.at = bytes.at;
	array.values.count = array_lay_out(&array, span_starts(order, "True"));
	if (array.values.count > bytes.size / array.values.size)
		fail_at(file, 0,
		        "the NumPy file is cut short: its shape needs more than its %zu bytes",
		        bytes.size);
	if (array.values.count * array.values.size < bytes.size)
		fail_at(file, 0,
		        "the NumPy file goes on behind its array; save each array to a file of its "
		        "own");
	array.name = span_copy(span_of(""));
	arrays_add(&arrays, array);
	return arrays;
}
