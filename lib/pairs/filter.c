/* filter - pass each pair table on with new columns.  Holds the network and one batch of rows. */
#include "pairs/filter.h"

#include "stream/loop.h"

enum { SMALL_NETWORK = 250 };

typedef struct {
	const Cli *cli;
	const PairFilter *filter;
	const Pairs *pairs;
	bool *replaced; /* for each old column; NULL if none is */
} Writing;

static void
write_old_cells(Text *text, const bool *replaced, Span row)
{
	bool first = true;

	if (!replaced) {
		text_add(text, row);
		return;
	}
	for (int column = 0; row.at; column++) {
		Span cell = span_cut(&row, '\t');

		if (replaced[column])
			continue;
		text_put(text, first ? "" : "\t");
		text_add(text, cell);
		first = false;
	}
}

/* Most names are short, and one store is quicker than a call to memcpy. */
static inline void
write_name(Text *text, Span name)
{
	if (name.size > 8)
		memcpy(text_room(text, name.size), name.at, name.size);
	else
		memcpy(text_room(text, 8), &(uint64_t){span_word(name)}, 8);
	text->size += name.size;
}

static void
write_slice(void *context, size_t slice, Output *piece)
{
	const Writing *w = context;
	const Pairs *pairs = w->pairs;
	Text *text = &piece->text;
	size_t first = slice * SLICE_ROWS, end = MIN(first + SLICE_ROWS, pairs->count);
	double (*measure)(const Pairs *, size_t) = w->filter->measure, values[SLICE_ROWS];

	for (size_t i = first; measure && i < end; i++)
		values[i - first] = measure(pairs, i);
	for (size_t i = first; i < end; i++) {
		if (pairs->rows.count) {
			write_old_cells(text, w->replaced,
			                span_after(table_row(&pairs->rows, i), 1));
		} else {
			write_name(text, names_get(&pairs->net->names, pairs->ends[i].src));
			text_char(text, '\t');
			write_name(text, names_get(&pairs->net->names, pairs->ends[i].dst));
		}
		if (measure)
			add_cell(text, values[i - first]);
		else if (w->filter->fill)
			w->filter->fill(pairs, i, text);
		text_char(text, '\n');
	}
}

/* Writes the network and the new header, and finds the old columns that must go. */
static void
write_head(Writing *w, Output *out)
{
	const Names *old = &w->pairs->net->pair_columns;
	Text names = {0}, added = {0}, header = {0};

	for (Span rest = span_of(w->filter->columns); rest.size;) {
		Span name = span_cut(&rest, '|');

		text_char(&added, '\t');
		text_add(&added, name);
		if (names_find(old, name) < 0)
			continue;
		if (!w->replaced)
			w->replaced = allocate((size_t)old->count, sizeof *w->replaced);
		w->replaced[names_find(old, name)] = true;
	}
	names_write(&names, old);
	write_old_cells(&header, w->replaced,
	                old->count ? span_after(text_span(&names), 1) : span_of("src\tdst"));
	text_add(&header, text_span(&added));
	stream_write(out, w->cli, w->pairs->net, text_string(&header));
	text_free(&names);
	text_free(&added);
	text_free(&header);
}

void
filter_pairs(const Cli *cli, const PairFilter *filter, Pairs *pairs, Output *out)
{
	Writing writing = {cli, filter, pairs};

	write_head(&writing, out);
	while (pairs_next(pairs)) {
		if (filter->prepare)
			filter->prepare(pairs);
		output_pieces(out, blocks(pairs->count, SLICE_ROWS), write_slice, &writing, NULL);
	}
	free(writing.replaced);
}

static void
filter_network(void *context, Network *net, Output *out)
{
	const Writing *w = context;
	Pairs pairs;

	pairs_open(&pairs, net, w->filter->needs);
	filter_pairs(w->cli, w->filter, &pairs, out);
	pairs_close(&pairs);
}

int
filter_run(const Cli *cli, const PairFilter *filter)
{
	Stream stream = stream_open(cli);
	Output out;

	cli_output(&out, WRITES_STREAM);
	loop_over_networks(&(NetworkLoop){&stream, filter_network, &(Writing){cli, filter}, &out,
	                                  .small = SMALL_NETWORK, .writes_pairs = true});
	stream_finish(&out);
	return 0;
}
