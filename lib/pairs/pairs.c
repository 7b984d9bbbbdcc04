/* pairs - read or start a pair table.  Holds the network and one batch of rows. */
#include "pairs/pairs.h"

#include "core/job.h"
#include "core/sort.h"
#include "graph/shuffle.h"
#include "pairs/cell.h"
#include "pairs/rows.h"

enum { BATCH_ROWS = 1 << 16, BATCH_BYTES_A_ROW = 256, LARGE_BATCH_NODES = 16 };
/* Repeats are found with a bit for each pair, up to 64 MiB; past that, among the first rows. */
enum { MOST_NODES_FOR_BITS = 1 << 15, MOST_KEYS = 1 << 18 };

uint64_t
pair_key(Link pair)
{
	return key_pair((uint32_t)MIN(pair.src, pair.dst), (uint32_t)MAX(pair.src, pair.dst));
}

bool
pair_is_new(Names *set, Link pair)
{
	uint64_t key = pair_key(pair);
	int32_t before = set->count;

	return names_add(set, (Span){(const char *)&key, sizeof key}) == before;
}

void
fail_repeated_pair(const Network *net, Link pair, const char *file, long line)
{
	fail_at(file, line,
	        "the pair of \"%s\" and \"%s\" is repeated; list it once, in either order",
	        shown(names_get(&net->names, pair.src)), shown(names_get(&net->names, pair.dst)));
}

uint32_t *
pairs_roots(const Network *net, uint64_t seed, size_t count)
{
	return random_order(random_start(seed, (uint64_t)net->place, 0), net->nodes.count, count);
}

void
pairs_open(Pairs *pairs, const Network *net, unsigned needs)
{
	size_t n = net->nodes.count;

	*pairs = (Pairs){.net = net, .started = seconds_now()};
	if (needs & (NEED_SPACE | NEED_LENGTHS))
		pairs->space = space_of(net, needs & NEED_SPACE);
	pairs->graph = graph_of(net);
	if (needs & NEED_LENGTHS)
		graph_set_lengths(&pairs->graph, net, &pairs->space);
	pairs->room = MIN(n * n / 2 + 1, BATCH_ROWS);
	if (needs & NEED_LARGE_BATCHES)
		pairs->room = MAX(pairs->room, LARGE_BATCH_NODES * n);
	pairs->ends = allocate_aligned(pairs->room, sizeof *pairs->ends);
	for (int32_t i = 0; i < net->pair_columns.count; i++)
		names_add(&pairs->rows.columns, names_get(&net->pair_columns, i));
	pairs->rows.file = net->file;
	if (net->pair_columns.count && n <= MOST_NODES_FOR_BITS)
		pairs->seen_bits = allocate(n * n / 16 + 1, 1);
}

const double *
pairs_numbers(Pairs *pairs, Span column)
{
	int place = names_find(&pairs->rows.columns, column);

	if (place < 0)
		fail_at(pairs->net->file, pairs->net->line, "the pair table has no column named %s",
		        shown(column));
	if (!pairs->numbers)
		pairs->numbers =
			allocate((size_t)pairs->rows.columns.count, sizeof *pairs->numbers);
	if (!pairs->numbers[place])
		pairs->numbers[place] = allocate_aligned(pairs->room, sizeof(double));
	return pairs->numbers[place];
}

static void
start_rows(Pairs *pairs)
{
	const Graph *graph = &pairs->graph;
	Link at = pairs->next;
	Arc arc = pairs->next_arc;

	while (pairs->count < pairs->room && at.src < graph->count) {
		if (++at.dst == graph->count) {
			at.dst = ++at.src;
			continue;
		}
		Arc end = graph->first[at.src + 1];

		arc = MAX(arc, graph->first[at.src]);
		while (arc < end && graph->to[arc] < at.dst)
			arc++;
		if (pairs->adjacent_too || arc == end || graph->to[arc] != at.dst)
			pairs->ends[pairs->count++] = at;
	}
	pairs->next = at;
	pairs->next_arc = arc;

	double left = 1 - at.src / MAX((double)graph->count, 1);

	progress("pairs", pairs->started, 1 - left * left);
}

static double
checked_value(const Table *rows, size_t row, int column, Span cell)
{
	double value;

	if (cell.size == 1 && (unsigned)(*cell.at - '0') < 10)
		return *cell.at - '0';
	if (!read_usual_cell(cell, &value) && (!number_read(cell, &value) || value < 0))
		fail_at(rows->file, table_line(rows, row),
		        "%s: expected a number from 0 to inf, got %s",
		        shown(names_get(&rows->columns, column)), shown(cell));
	return value;
}

static inline bool
is_named(const Names *names, Node v, Span cell)
{
	if (v >= names->count)
		return false;

	Span name = names_get(names, v);

	return name.size == cell.size && name.size <= 8 ? span_word(name) == span_word(cell)
	                                                : span_equal(name, cell);
}

static void
parse_slice(void *context, size_t slice, int worker)
{
	Pairs *pairs = context;
	const Table *rows = &pairs->rows;
	int columns = rows->columns.count;
	int src = names_index(&rows->columns, "src"), dst = names_index(&rows->columns, "dst");
	const Names *names = &pairs->net->names;
	Link pair = {0};
	double **numbers = pairs->numbers;
	Span *cells = allocate((size_t)columns, sizeof *cells);

	(void)worker;
	for (size_t row = slice * SLICE_ROWS; row < MIN((slice + 1) * SLICE_ROWS, pairs->count);
	     row++) {
		rows_split(rows, row, cells);
		pair.dst++; /* as a rule a row holds the pair after the last */
		if (pair.src == pair.dst || !is_named(names, pair.src, cells[src]) ||
		    !is_named(names, pair.dst, cells[dst]))
			pair = network_pair(pairs->net, cells[src], cells[dst], rows, row);
		pairs->ends[row] = pair;
		for (int c = 0; numbers && c < columns; c++)
			if (numbers[c])
				numbers[c][row] = checked_value(rows, row, c, cells[c]);
	}
	free(cells);
}

static bool
seen_before(Pairs *pairs, Link pair)
{
	if (pairs->seen_bits) {
		size_t low = (size_t)MIN(pair.src, pair.dst),
		       high = (size_t)MAX(pair.src, pair.dst);
		size_t n = pairs->net->nodes.count, before_low = low * (2 * n - low - 1) / 2;
		size_t place = before_low + high - low - 1; /* among all pairs, in rising order */
		uint8_t *byte = &pairs->seen_bits[place / 8], bit = (uint8_t)(1 << place % 8);
		bool seen = *byte & bit;

		*byte |= bit;
		return seen;
	}
	uint64_t last = pairs->last_key;

	pairs->last_key = pair_key(pair);
	return pairs->last_key == last ||
	       (pairs->seen_keys.count < MOST_KEYS && !pair_is_new(&pairs->seen_keys, pair));
}

static void
read_rows(Pairs *pairs)
{
	Table *rows = &pairs->rows;

	rows_read(rows, pairs->net->pair_rows, pairs->room, pairs->room * BATCH_BYTES_A_ROW);
	pairs->count = rows->count;
	job_run(&(Job){
		.count = blocks(pairs->count, SLICE_ROWS), .work = parse_slice, .context = pairs});
	for (size_t row = 0; row < pairs->count; row++)
		if (seen_before(pairs, pairs->ends[row]))
			fail_repeated_pair(pairs->net, pairs->ends[row], rows->file,
			                   table_line(rows, row));
}

bool
pairs_next(Pairs *pairs)
{
	pairs->count = 0;
	if (pairs->rows.columns.count)
		read_rows(pairs);
	else
		start_rows(pairs);
	return pairs->count > 0;
}

void
pairs_close(Pairs *pairs)
{
	if (pairs->work)
		pairs->free_work(pairs->work);
	for (int32_t c = 0; pairs->numbers && c < pairs->rows.columns.count; c++)
		free(pairs->numbers[c]);
	free(pairs->numbers);
	free(pairs->ends);
	free(pairs->seen_bits);
	names_free(&pairs->seen_keys);
	table_free(&pairs->rows);
	graph_free(&pairs->graph);
	space_free(&pairs->space);
}
