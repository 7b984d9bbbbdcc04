/* pairs - read or start a pair table.  Holds the network and one batch of rows. */
#include "pairs.h"

#include "job.h"
#include "number.h"
#include "random.h"

enum { BATCH_ROWS = 1 << 16, BATCH_BYTES_A_ROW = 256 };

const char *const pair_column_names[PAIR_COLUMNS] = {
	"geo", "tsp", "paths", "ptsp", "gsp", "hops_ij", "pgrp_ij", "hops_ji", "pgrp_ji"};

unsigned
pairs_columns(const Network *net)
{
	unsigned columns = 0;

	for (int c = 0; c < PAIR_COLUMNS; c++)
		columns |= (unsigned)(names_index(&net->pair_columns, pair_column_names[c]) >= 0)
		           << c;
	return columns;
}

uint32_t *
pairs_roots(const Network *net, uint64_t seed, size_t count)
{
	return random_order(random_start(seed, (uint64_t)net->place, 0), net->nodes.count, count);
}

void
pairs_open(Pairs *pairs, const Network *net, unsigned parsed, unsigned computed)
{
	size_t n = net->nodes.count;

	*pairs = (Pairs){
		.net = net, .parsed = parsed, .computed = computed, .started = seconds_now()};
	if (computed)
		pairs->space = space_of(net, computed & (GEO_COLUMNS | ROUTE_COLUMNS));
	pairs->graph = graph_of(net);
	if (computed & (PATH_COLUMNS | ROUTE_COLUMNS))
		graph_set_lengths(&pairs->graph, net, &pairs->space);
	if (computed & ROUTE_COLUMNS)
		pairs->router = router_of(&pairs->graph, &pairs->space);
	/* To fill a sweep's lanes, a batch must hold the rows of that many nodes. */
	pairs->room = MAX(MIN(n * n / 2 + 1, BATCH_ROWS),
	                  computed & (PATH_COLUMNS | ROUTE_COLUMNS) ? LANES * n : 0);
	pairs->ends = allocate_aligned(pairs->room, sizeof *pairs->ends);
	for (int c = 0; c <= PAIR_COLUMNS; c++)
		if ((parsed | computed) >> (c == PATHS_SCALE ? PATHS : c) & 1)
			pairs->value[c] = allocate_aligned(pairs->room, sizeof(double));
	for (int32_t i = 0; i < net->pair_columns.count; i++)
		names_add(&pairs->rows.columns, names_get(&net->pair_columns, i));
	pairs->rows.file = net->file;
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
	double value = cell.size == 1 ? *cell.at - '0' : -1;

	if (value >= 0 && value <= 9)
		return value;
	if (!number_read(cell, &value) || value < 0)
		fail_at(rows->file, table_line(rows, row),
		        "%s: expected a number from 0 to inf, got %s",
		        shown(names_get(&rows->columns, column)), shown(cell));
	return value;
}

static void
parse_slice(void *context, size_t slice, int worker)
{
	Pairs *pairs = context;
	const Table *rows = &pairs->rows;
	int columns = rows->columns.count;
	int src = names_index(&rows->columns, "src"), dst = names_index(&rows->columns, "dst");
	double **target = allocate((size_t)columns, sizeof *target);
	Span *cells = allocate((size_t)columns, sizeof *cells);

	(void)worker;
	for (int c = 0; c < PAIR_COLUMNS; c++)
		if (pairs->parsed >> c & 1)
			target[names_index(&rows->columns, pair_column_names[c])] = pairs->value[c];
	for (size_t row = slice * SLICE_ROWS; row < MIN((slice + 1) * SLICE_ROWS, pairs->count);
	     row++) {
		size_t count =
			span_split(span_after(table_row(rows, row), 1), cells, (size_t)columns);

		if (count != (size_t)columns)
			fail_at(rows->file, table_line(rows, row),
			        "expected %d tab-separated fields, got %zu", columns, count);
		pairs->ends[row] = network_pair(pairs->net, cells[src], cells[dst], rows, row);
		for (int c = 0; pairs->parsed && c < columns; c++)
			if (target[c])
				target[c][row] = checked_value(rows, row, c, cells[c]);
	}
	free(target);
	free(cells);
}

static void
read_rows(Pairs *pairs)
{
	Table *rows = &pairs->rows;
	Span line;

	rows->count = rows->text.size = 0;
	while (rows->count < pairs->room && rows->text.size < pairs->room * BATCH_BYTES_A_ROW &&
	       stream_pair_row(pairs->net->pair_rows, &line)) {
		table_note_line(rows, pairs->net->pair_rows->in.line);
		text_char(&rows->text, '\t');
		text_add(&rows->text, line);
		table_end_row(rows);
	}
	pairs->count = rows->count;
	job_run(&(Job){
		.count = blocks(pairs->count, SLICE_ROWS), .work = parse_slice, .context = pairs});
}

bool
pairs_next(Pairs *pairs)
{
	pairs->count = 0;
	if (pairs->rows.columns.count)
		read_rows(pairs);
	else
		start_rows(pairs);
	pairs_compute(pairs);
	return pairs->count > 0;
}

void
pairs_close(Pairs *pairs)
{
	for (int i = 0; pairs->sweeps && i < thread_count; i++)
		sweep_free(pairs->sweeps[i]);
	free(pairs->sweeps);
	for (int c = 0; c <= PAIR_COLUMNS; c++)
		free(pairs->value[c]);
	free(pairs->ends);
	table_free(&pairs->rows);
	router_free(&pairs->router);
	atlas_free(&pairs->atlas);
	graph_free(&pairs->graph);
	space_free(&pairs->space);
}
