/* distance-table - from the two node columns to a square matrix.
 * Time and memory are quadratic in the nodes; blocks of rows are read side by side. */
#include "graph/distance-table.h"

#include "core/job.h"
#include "core/number.h"

enum { BLOCK = 32 };

typedef struct {
	const Table *nodes;
	int column;
	size_t *index; /* of each node, from 1 */
	Node *node_at; /* each index's node, or -1 if it was dropped */
	double *matrix;
} Reading;

static void
read_indices(Reading *r)
{
	const Table *nodes = r->nodes;
	int column = names_index(&nodes->columns, INDEX_COLUMN);

	memset(r->node_at, -1, (MAX_TABLE_NODES + 1) * sizeof *r->node_at);
	for (size_t v = 0; v < nodes->count; v++) {
		Span cell = table_cell(nodes, v, column);
		double index = table_number(nodes, v, column, cell);

		if (!(index >= 1 && index <= MAX_TABLE_NODES) || index != (int)index ||
		    r->node_at[(int)index] >= 0)
			fail_at(nodes->file, table_line(nodes, v),
			        INDEX_COLUMN ": expected a whole number from 1 to the limit of %d "
			                     "that no other node has, got \"%s\"",
			        MAX_TABLE_NODES, shown(cell));
		r->index[v] = (size_t)index;
		r->node_at[(int)index] = (Node)v;
	}
}

/* As span_cut, whose plain loop suits short fields; these are long, and there are millions. */
static Span
cut_long(Span *rest, char separator)
{
	const char *end = memchr(rest->at, separator, rest->size);
	Span field = {rest->at, end ? (size_t)(end - rest->at) : rest->size};

	*rest = end ? span_after(*rest, field.size + 1) : (Span){0};
	return field;
}

static void
read_row(const Reading *r, size_t v)
{
	const Table *nodes = r->nodes;
	Span cells = table_row(nodes, v), rest = {0};
	size_t count = 0;
	double distance = 0;

	for (int c = -1; c <= r->column && cells.at; c++) /* the row starts with a tab */
		rest = cut_long(&cells, '\t');
	while (rest.at && count < r->index[v]) {
		Span entry = cut_long(&rest, DISTANCE_SEPARATOR);
		Node u = r->node_at[++count];

		if (!number_read(entry, &distance) || !is_distance(distance))
			fail_at(nodes->file, table_line(nodes, v),
			        DISTANCES_COLUMN
			        ": expected 0 or a number from %g to %g, got \"%s\"",
			        LEAST_DISTANCE, MAX_DISTANCE, shown(entry));
		if (u >= 0)
			r->matrix[v * nodes->count + (size_t)u] = distance + 0; /* -0 becomes 0 */
	}
	if (rest.at || count < r->index[v] || distance != 0)
		fail_at(nodes->file, table_line(nodes, v),
		        DISTANCES_COLUMN ": expected as many as " INDEX_COLUMN
		                         " says, %zu, of which the last is 0",
		        r->index[v]);
}

/* The mirror image of a block of rows fills whole cache lines, as that of one row would not. */
static void
read_block(void *context, size_t block, int worker)
{
	const Reading *r = context;
	size_t n = r->nodes->count, first = block * BLOCK, end = MIN(first + BLOCK, n);

	(void)worker;
	for (size_t v = first; v < end; v++)
		read_row(r, v);
	for (size_t u = 0; u < n; u++)
		for (size_t v = first; v < end; v++)
			if (r->index[u] < r->index[v])
				r->matrix[u * n + v] = r->matrix[v * n + u];
}

double *
distance_table_read(const Table *nodes)
{
	Reading r = {nodes, names_index(&nodes->columns, DISTANCES_COLUMN),
	             allocate(nodes->count, sizeof *r.index),
	             allocate_aligned(MAX_TABLE_NODES + 1, sizeof *r.node_at)};

	read_indices(&r);
	r.matrix = allocate_aligned(nodes->count * nodes->count, sizeof *r.matrix);
	job_run(&(Job){.count = blocks(nodes->count, BLOCK), .work = read_block, .context = &r});
	free(r.index);
	free(r.node_at);
	return r.matrix;
}
