/* pairs-write - pass a pair table on with new columns. */
#include "number.h"
#include "pairs.h"

enum { LONGEST_NUMBER = 24 };

typedef struct {
	const Pairs *pairs;
	bool *stale, any_stale; /* old columns that are being replaced */
} Writing;

/* In full while a double holds every digit; past a double's range, by its logarithm. */
static void
write_count(Text *text, double count, int scale)
{
	double value = scale ? ldexp(count, scale) : count;

	if (isfinite(value))
		text_number(text, value, value <= 0x1p53 ? 16 : PAIR_DIGITS);
	else
		text_power_of_ten(text, log10l(count) + scale * log10l(2), PAIR_DIGITS);
}

static void
write_old_cells(Text *text, const Writing *writing, Span row)
{
	bool first = true;

	if (!writing->any_stale) {
		text_add(text, row);
		return;
	}
	for (int column = 0; row.at; column++) {
		Span cell = span_cut(&row, '\t');

		if (writing->stale[column])
			continue;
		text_put(text, first ? "" : "\t");
		text_add(text, cell);
		first = false;
	}
}

/* Most values are single digits, and a length is often the one before it over again: gsp is
 * ptsp where there is one path, and a route back is the route there.  Both save a conversion. */
static inline void
write_values(Text *text, const Pairs *pairs, size_t row)
{
	double last = 0;
	size_t last_start = 0, last_size = 0;

	for (unsigned left = pairs->computed; left; left &= left - 1) {
		int c = __builtin_ctz(left);
		double value = pairs->value[c][row];
		bool whole = c == TSP || c == PATHS || c == HOPS_IJ || c == HOPS_JI;
		char *out = text_room(text, 1 + LONGEST_NUMBER);

		*out = '\t';
		text->size++;
		if (c == PATHS && (value >= 10 || pairs->value[PATHS_SCALE][row] != 0)) {
			write_count(text, value, (int)pairs->value[PATHS_SCALE][row]);
		} else if (whole && value < 10) {
			out[1] = (char)('0' + (int)value);
			text->size++;
		} else if (!whole && fabs(value - last) < 1e-14 * last) {
			memmove(out + 1, text->at + last_start, LONGEST_NUMBER);
			text->size += last_size;
		} else {
			size_t start = text->size;

			text_number(text, value, PAIR_DIGITS);
			last = whole ? last : value;
			last_start = whole ? last_start : start;
			last_size = whole ? last_size : text->size - start;
		}
	}
}

static void
write_slice(void *context, size_t slice, Output *piece)
{
	const Writing *writing = context;
	const Pairs *pairs = writing->pairs;
	Text *text = &piece->text;

	for (size_t i = slice * SLICE_ROWS; i < MIN((slice + 1) * SLICE_ROWS, pairs->count); i++) {
		if (pairs->rows.count)
			write_old_cells(text, writing, span_after(table_row(&pairs->rows, i), 1));
		else
			network_write_pair(text, pairs->net, pairs->ends[i]);
		write_values(text, pairs, i);
		text_char(text, '\n');
	}
}

void
pairs_write(Pairs *pairs, const Cli *cli, Output *out)
{
	const Names *old = &pairs->net->pair_columns;
	unsigned replaced = pairs->computed & pairs_columns(pairs->net);
	Writing writing = {pairs, allocate((size_t)old->count + 2, sizeof(bool)), replaced != 0};
	Text names = {0}, header = {0};

	for (int c = 0; c < PAIR_COLUMNS; c++)
		if (replaced >> c & 1)
			writing.stale[names_index(old, pair_column_names[c])] = true;
	names_write(&names, old);
	write_old_cells(&header, &writing,
	                old->count ? span_after(text_span(&names), 1) : span_of("src\tdst"));
	for (int c = 0; c < PAIR_COLUMNS; c++)
		if (pairs->computed >> c & 1)
			text_format(&header, "\t%s", pair_column_names[c]);
	stream_write(out, cli, pairs->net, text_string(&header));
	while (pairs_next(pairs))
		output_pieces(out, blocks(pairs->count, SLICE_ROWS), write_slice, &writing, NULL);
	text_free(&names);
	text_free(&header);
	free(writing.stale);
}
