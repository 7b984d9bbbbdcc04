/* attributes - columns of text whose cells come in any order, or not at all. */
#include "attributes.h"

void
attribute_set(Attributes *attributes, Span column, size_t row, Span encoded)
{
	int32_t count = attributes->names.count, place = names_add(&attributes->names, column);

	if (place == count) {
		attributes->columns =
			grow(attributes->columns, (size_t)count, sizeof *attributes->columns);
		attributes->columns[place] = (struct Cells){0};
	}
	struct Cells *cells = &attributes->columns[place];

	for (; cells->count <= row; cells->count++) {
		cells->start = grow(cells->start, cells->count, sizeof *cells->start);
		cells->start[cells->count] = 0;
	}
	cells->start[row] = encoded.size ? attributes->pool.size + 1 : 0;
	text_add(&attributes->pool, encoded);
	text_char(&attributes->pool, '\0');
}

Span
attribute_get(const Attributes *attributes, int column, size_t row)
{
	const struct Cells *cells = &attributes->columns[column];

	return span_of(row < cells->count && cells->start[row]
	                       ? attributes->pool.at + cells->start[row] - 1
	                       : "NA");
}

void
attributes_free(Attributes *attributes)
{
	for (int32_t i = 0; i < attributes->names.count; i++)
		free(attributes->columns[i].start);
	free(attributes->columns);
	names_free(&attributes->names);
	text_free(&attributes->pool);
}
