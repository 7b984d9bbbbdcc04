/* labels - the order of groups, legends and axes. */
#include "tables/labels.h"

#include <ctype.h>

#include "core/number.h"

typedef struct {
	Span text;
	int32_t place;
} Label;

/* A label is read as a run of pieces, each a number or a single byte. */
typedef struct {
	enum { END, NUMBER, BYTE } kind;
	double value;
} Piece;

static size_t
skip_digits(Span text, size_t at)
{
	while (at < text.size && isdigit((unsigned char)text.at[at]))
		at++;
	return at;
}

/* A hyphen inside a word is no minus sign, unless it follows "=". */
static Piece
next_piece(Span label, size_t *at)
{
	size_t start = *at;
	Piece piece = {NUMBER};

	if (start == label.size)
		return (Piece){END};
	if (start == 0 && number_read(label, &piece.value)) {
		*at = label.size;
		return piece;
	}
	size_t digits = start + (label.at[start] == '-' && start > 0 && label.at[start - 1] == '=');
	size_t end = skip_digits(label, digits);

	if (end == digits)
		return (Piece){BYTE, (unsigned char)label.at[(*at)++]};
	if (end < label.size && label.at[end] == '.' && skip_digits(label, end + 1) > end + 1)
		end = skip_digits(label, end + 1);
	number_read((Span){label.at + start, end - start}, &piece.value);
	*at = end;
	return piece;
}

static int
compare_pieces(Span a, Span b)
{
	for (size_t i = 0, j = 0;;) {
		Piece p = next_piece(a, &i), q = next_piece(b, &j);

		if (p.kind != q.kind)
			return p.kind < q.kind ? -1 : 1;
		if (p.value != q.value)
			return p.value < q.value ? -1 : 1;
		if (p.kind == END)
			return 0;
	}
}

static int
class_of(Span label)
{
	return number_read(label, &(double){0}) ? 0 : span_is(label, "NA") ? 2 : 1;
}

int
labels_compare(Span a, Span b)
{
	Text raw_a = {0}, raw_b = {0};
	int order = class_of(a) - class_of(b);

	text_decode(&raw_a, a); /* or the 20 of a space would count as a number */
	text_decode(&raw_b, b);
	if (!order)
		order = compare_pieces(text_span(&raw_a), text_span(&raw_b));
	if (!order)
		order = strcmp(text_string(&raw_a), text_string(&raw_b));
	text_free(&raw_a);
	text_free(&raw_b);
	return order;
}

static int
compare_places(const void *a, const void *b)
{
	return labels_compare(((const Label *)a)->text, ((const Label *)b)->text);
}

int32_t *
labels_in_order(const Names *labels)
{
	size_t count = (size_t)labels->count;
	Label *sorted = allocate(count, sizeof *sorted);
	int32_t *order = allocate(count, sizeof *order);

	for (int32_t i = 0; i < labels->count; i++)
		sorted[i] = (Label){names_get(labels, i), i};
	qsort(sorted, count, sizeof *sorted, compare_places);
	for (size_t i = 0; i < count; i++)
		order[i] = sorted[i].place;
	free(sorted);
	return order;
}
