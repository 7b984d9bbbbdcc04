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

int
attribute_find(const Attributes *attributes, Span name)
{
	int column = names_find(&attributes->names, name);

	for (int c = 0; column < 0 && c < attributes->names.count; c++)
		if (span_alike(names_get(&attributes->names, c), name))
			column = c;
	return column;
}

/* A name whose `at` is NULL takes the old one out. */
static void
replace_name(Names *names, int place, Span name)
{
	Names old = *names;

	*names = (Names){0};
	for (int i = 0; i < old.count; i++)
		if (i != place || name.at)
			names_add(names, i == place ? name : names_get(&old, i));
	names_free(&old);
}

void
attribute_rename(Attributes *attributes, int column, Span name)
{
	replace_name(&attributes->names, column, name);
}

void
attribute_drop(Attributes *attributes, int column)
{
	struct Cells *cells = &attributes->columns[column];

	free(cells->start);
	replace_name(&attributes->names, column, (Span){NULL, 0});
	memmove(cells, cells + 1, (size_t)(attributes->names.count - column) * sizeof *cells);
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
