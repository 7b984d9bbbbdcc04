/* mat - after its header, a MATLAB file is a run of elements, each a type, a length and data.
 * A variable is an element that holds others: flags, sizes, name and contents.  It may be packed
 * with zlib.  No length is trusted: each is checked against the bytes that enclose it. */
#include "mat.h"

#include <limits.h>
#define ZLIB_CONST
#include <zlib.h>

/* The numbers that MathWorks' "MAT-File Format" gives to types of elements, and to classes. */
enum { TYPE_MATRIX = 14, TYPE_COMPRESSED = 15 };
enum { CELL = 1, STRUCT, OBJECT, CHARACTERS, SPARSE, DOUBLE, UINT64 = 15, FUNCTION, OPAQUE };
enum { CLASS_BITS = 0xFF, IS_LOGICAL = 0x200, IS_COMPLEX = 0x800 };

enum { VERSION_AT = 124, ORDER_AT = 126, HDF5_VERSION = 0x200, TAG = 8, MOST_DEPTH = 16 };
enum { HEAD_BYTES = 512 };      /* enough to reach a variable's name */
enum { MOST_INFLATION = 1032 }; /* deflate cannot pack tighter than this */

typedef struct {
	const char *file;
	bool big_endian;
	Arrays arrays;
} Mat;

typedef struct {
	uint32_t type;
	Span data;
} Element;

/* What every variable starts with. */
typedef struct {
	uint32_t flags, class;
	Numbers sizes;
	Span name, contents;
} Head;

static _Noreturn void
damaged(const Mat *mat, const char *cause)
{
	fail_at(mat->file, 0, "the MATLAB file is damaged or cut short: %s", cause);
}

static uint32_t
unsigned_at(const Mat *mat, const char *at, size_t size)
{
	return (uint32_t)number_at(&(Numbers){at, 1, 'u', size, mat->big_endian}, 0);
}

/* Up to four bytes of data may share the tag, whose first word then holds their count too. */
static Element
take_element(const Mat *mat, Span *rest)
{
	if (rest->size < TAG)
		damaged(mat, "an element is missing");

	uint32_t word = unsigned_at(mat, rest->at, 4), small = word >> 16;
	size_t start = small ? 4 : TAG, size = small ? small : unsigned_at(mat, rest->at + 4, 4);
	Element element = {word & 0xFFFF, {rest->at + start, size}};
	size_t end = element.type == TYPE_COMPRESSED ? start + size : blocks(start + size, 8) * 8;

	if (small > 4 || size > rest->size - start)
		damaged(mat, "an element is longer than what holds it");
	*rest = span_after(*rest, MIN(end, rest->size));
	return element;
}

/* Whatever its class, an array may be stored in any type that holds its values. */
static Numbers
take_numbers(const Mat *mat, Span *rest)
{
	static const Numbers types[] = {
		[1] = {.kind = 'i', 1}, [2] = {.kind = 'u', 1}, [3] = {.kind = 'i', 2},
		[4] = {.kind = 'u', 2}, [5] = {.kind = 'i', 4}, [6] = {.kind = 'u', 4},
		[7] = {.kind = 'f', 4}, [9] = {.kind = 'f', 8}, [12] = {.kind = 'i', 8},
		[13] = {.kind = 'u', 8}};
	Element element = take_element(mat, rest);

	if (element.type >= LENGTH(types) || !types[element.type].size)
		damaged(mat, "numbers are of no known type");

	Numbers type = types[element.type];

	return (Numbers){element.data.at, element.data.size / type.size, type.kind, type.size,
	                 mat->big_endian};
}

static size_t
whole_at(const Mat *mat, const Numbers *numbers, size_t i, double most)
{
	double value = i < numbers->count ? number_at(numbers, i) : -1;

	if (numbers->kind == 'f' || value < 0 || value > most)
		damaged(mat, "a size or an index is missing or out of range");
	return (size_t)value;
}

static Head
read_head(const Mat *mat, Span rest)
{
	Numbers flags = take_numbers(mat, &rest);
	Head head = {.flags = (uint32_t)whole_at(mat, &flags, 0, UINT32_MAX)};

	head.class = head.flags & CLASS_BITS;
	if (head.class != OPAQUE)
		head.sizes = take_numbers(mat, &rest);
	head.name = take_element(mat, &rest).data;
	head.contents = rest;
	return head;
}

/* The product of the sizes, or else more than any file can hold. */
static size_t
count_of(const Mat *mat, const Head *head)
{
	size_t count = 1;

	for (size_t axis = 0; axis < MAX(head->sizes.count, 2); axis++)
		count = MIN(count, UINT32_MAX) * whole_at(mat, &head->sizes, axis, INT32_MAX);
	return count;
}

static void
read_sparse(const Mat *mat, Head head, Array *array)
{
	array->sparse = true;
	array->rows = take_numbers(mat, &head.contents);
	array->starts = take_numbers(mat, &head.contents);

	Span last = head.contents, bytes = take_element(mat, &last).data;

	array->values = take_numbers(mat, &head.contents);

	Numbers *values = &array->values;
	size_t count = whole_at(mat, &array->starts, array->size[1], (double)array->rows.count);

	/* MATLAB writes a byte for each logical value, but calls them doubles. */
	if (head.flags & IS_LOGICAL && values->count < count)
		*values = (Numbers){bytes.at, bytes.size, 'u', 1};
	if (array->axes != 2 || values->count < count)
		damaged(mat, "a sparse matrix lacks values");
	for (size_t c = 0, i = whole_at(mat, &array->starts, 0, 0); c < array->size[1]; c++) {
		size_t end = whole_at(mat, &array->starts, c + 1, (double)count);

		if (end < i)
			damaged(mat, "the columns of a sparse matrix are out of order");
		for (; i < end; i++)
			whole_at(mat, &array->rows, i, (double)array->size[0] - 1);
	}
}

static const char *
unreadable_class(uint32_t class)
{
	return class == CELL         ? "a cell array within another"
	       : class == STRUCT     ? "a struct that is empty, or within an array"
	       : class == CHARACTERS ? "text"
	       : class == FUNCTION   ? "a function handle"
	                           : "a MATLAB object, such as a table or graph (save its numbers: "
	                             "table2array, adjacency)";
}

static Array
read_numbers(const Mat *mat, Head head)
{
	Array array = {.axes = head.sizes.count};

	if (head.class < SPARSE || head.class > UINT64)
		return (Array){.unreadable = unreadable_class(head.class)};

	size_t count = count_of(mat, &head);

	while (array.axes > 2 && number_at(&head.sizes, array.axes - 1) == 1)
		array.axes--;
	if (array.axes > MOST_AXES)
		return (Array){.unreadable = "an array of more than three axes"};
	for (size_t axis = 0; axis < array.axes; axis++)
		array.size[axis] = (size_t)number_at(&head.sizes, axis);
	array_lay_out(&array, true);
	if (head.flags & IS_COMPLEX)
		array.unreadable = "complex (save real(x) or abs(x), whichever you mean)";
	else if (head.class == SPARSE)
		read_sparse(mat, head, &array);
	else if ((array.values = take_numbers(mat, &head.contents)).count != count)
		damaged(mat, "an array has more or fewer numbers than its sizes say");
	return array;
}

static Span
take_matrix(const Mat *mat, Span *rest)
{
	Element element = take_element(mat, rest);

	if (element.type != TYPE_MATRIX)
		damaged(mat, "an element that should be an array is none");
	return element.data;
}

/* An empty array may be an element without any data. */
static void
add_cell(const Mat *mat, Array *array, Span data)
{
	array->cells = grow(array->cells, array->cell_count, sizeof *array->cells);
	array->cells[array->cell_count++] =
		data.size ? read_numbers(mat, read_head(mat, data)) : (Array){.axes = 2};
}

static void add_variable(Mat *mat, Head head, Text *name, int depth);

/* Each field is a variable.  In an array of structs it is one with a cell for each struct. */
static void
add_fields(Mat *mat, Head head, Text *name, int depth)
{
	Numbers length = take_numbers(mat, &head.contents);
	Span names = take_element(mat, &head.contents).data;
	size_t width = whole_at(mat, &length, 0, INT32_MAX),
	       fields = width ? names.size / width : 0;
	size_t count = count_of(mat, &head), first = mat->arrays.count, stem = name->size;

	for (size_t i = 0; fields && i / fields < count; i++) {
		Span data = take_matrix(mat, &head.contents);
		Span field = {names.at + i % fields * width, width};

		text_char(name, '.');
		text_add(name, span_cut(&field, '\0'));
		if (count == 1 && data.size)
			add_variable(mat, read_head(mat, data), name, depth + 1);
		else if (i < fields)
			arrays_add(&mat->arrays, (Array){span_copy(text_span(name)), .axes = 2});
		if (count > 1)
			add_cell(mat, &mat->arrays.variables[first + i % fields], data);
		name->size = stem;
	}
}

static void
add_variable(Mat *mat, Head head, Text *name, int depth)
{
	Array array = {.axes = 2};

	if (head.class == STRUCT && depth < MOST_DEPTH && count_of(mat, &head)) {
		add_fields(mat, head, name, depth);
		return;
	}
	if (head.class == CELL)
		for (size_t left = count_of(mat, &head); left > 0; left--)
			add_cell(mat, &array, take_matrix(mat, &head.contents));
	else
		array = read_numbers(mat, head);
	array.name = span_copy(text_span(name));
	arrays_add(&mat->arrays, array);
}

/* Fills the buffer as far as the data go.  With `whole`, they must end there and be sound. */
static Span
unpack(const Mat *mat, Span packed, char *buffer, size_t size, bool whole)
{
	z_stream z = {.next_in = (const Bytef *)packed.at, .avail_in = (uInt)packed.size};

	z.next_out = (Bytef *)buffer;
	z.avail_out = (uInt)size;
	if (inflateInit2(&z, MAX_WBITS) != Z_OK)
		fail("out of memory");
	if (inflate(&z, Z_FINISH) != Z_STREAM_END && (whole || z.avail_out))
		damaged(mat, z.msg ? z.msg : "compressed data do not end where they should");
	inflateEnd(&z);
	if (z.total_out < TAG || unsigned_at(mat, buffer, 4) != TYPE_MATRIX)
		damaged(mat, "compressed data hold no array");
	return (Span){buffer + TAG, z.total_out - TAG};
}

/* The data of the variable within; nothing if it is not wanted. */
static Span
unpack_variable(Mat *mat, Span packed, const char *wanted)
{
	char start[HEAD_BYTES];
	Span head = unpack(mat, packed, start, sizeof start, false);
	size_t size = TAG + (size_t)unsigned_at(mat, start + 4, 4);
	Arrays *arrays = &mat->arrays;

	if (wanted && head.size &&
	    !span_equal(read_head(mat, head).name, (Span){wanted, strcspn(wanted, ".")}))
		return (Span){0};
	if (size > MIN(MOST_INFLATION * packed.size, UINT_MAX))
		damaged(mat, "a variable is longer than its compressed data can be");

	char *buffer = allocate_aligned(size, 1);

	arrays->buffers = grow(arrays->buffers, arrays->buffer_count, sizeof *arrays->buffers);
	arrays->buffers[arrays->buffer_count++] = buffer;
	return unpack(mat, packed, buffer, size, true);
}

bool
is_mat(Span start)
{
	if (span_starts(start, "MATLAB 5.0 MAT-file"))
		return true;
	if (start.size < MAT_HEADER)
		return false;
	/* The version has a byte of 0, which no text has. */
	return !memcmp(start.at + ORDER_AT, "IM", 2)
	               ? !start.at[VERSION_AT]
	               : !memcmp(start.at + ORDER_AT, "MI", 2) && !start.at[VERSION_AT + 1];
}

/* It starts with five words: a type below 5000, two sizes, 0 or 1, and the length of a name. */
bool
is_mat_4(Span start)
{
	for (int order = 0; order < 2 && start.size > 20; order++) {
		Numbers words = {start.at, 5, 'u', 4, order};

		if (number_at(&words, 0) < 5000 && number_at(&words, 3) <= 1 &&
		    number_at(&words, 4) < 256)
			return true;
	}
	return false;
}

Arrays
read_mat(const char *file, Span bytes, const char *wanted)
{
	Mat mat = {file};
	Text name = {0};

	if (bytes.size < MAT_HEADER)
		damaged(&mat, "the header is incomplete");
	mat.big_endian = bytes.at[ORDER_AT] == 'M';
	if (unsigned_at(&mat, bytes.at + VERSION_AT, 2) >= HDF5_VERSION)
		fail_at(file, 0, "this is a MATLAB file of version 7.3, which is HDF5; " MAT_CURE);
	for (Span rest = span_after(bytes, MAT_HEADER); rest.size;) {
		Span ahead = rest;
		Span data = take_element(&mat, &ahead).type == TYPE_COMPRESSED
		                    ? unpack_variable(&mat, take_element(&mat, &rest).data, wanted)
		                    : take_matrix(&mat, &rest);
		Head head = data.size ? read_head(&mat, data) : (Head){0};

		name.size = 0;
		text_add(&name, head.name);
		if (name.size) /* MATLAB keeps the insides of objects in a variable without a
		                * name */
			add_variable(&mat, head, &name, 0);
	}
	text_free(&name);
	return mat.arrays;
}
