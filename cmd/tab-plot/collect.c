/* collect - sort a table's values into cells, in one pass.
 * A density holds eight bytes a value; the other charts hold only a mean for each cell. */
#include "core/number.h"
#include "core/sort.h"

#include "chart.h"

#define HUGE_VALUE 1e150

enum { MOST_LEVELS = 64, MOST_CELLS = 1000000 };

typedef struct {
	Chart *chart;
	Reader reader;
	Names keys; /* of the cells */
	long missing, infinite, not_positive;
} Collector;

static bool
is_drawable(Collector *c, double value, bool logarithmic)
{
	c->missing += isnan(value) != 0;
	c->infinite += fabs(value) > HUGE_VALUE;
	c->not_positive += logarithmic && value <= 1 / HUGE_VALUE && value >= -HUGE_VALUE;
	return fabs(value) <= HUGE_VALUE && (!logarithmic || value > 1 / HUGE_VALUE);
}

static Cell *
cell_for(Collector *c, const Cell *like)
{
	Chart *chart = c->chart;
	char key[sizeof like->level + sizeof like->x];

	memcpy(key, like->level, sizeof like->level);
	memcpy(key + sizeof like->level, &like->x, sizeof like->x);

	size_t place = (size_t)names_add(&c->keys, (Span){key, sizeof key});

	if (place == MOST_CELLS)
		fail("more than the limit of %d points; is %s the column that you mean?",
		     MOST_CELLS, chart->x_name);
	if (place == chart->cell_count) {
		chart->cells = grow(chart->cells, chart->cell_count, sizeof *chart->cells);
		chart->cells[chart->cell_count++] = *like;
	}
	return &chart->cells[place];
}

static void
add_value(Collector *c, const Cell *like, double value)
{
	const Chart *chart = c->chart;
	bool density = chart->kind == DENSITY;

	if (chart->kind != HEATMAP && !is_drawable(c, value, density && chart->log_x))
		return;

	Cell *cell = cell_for(c, like); /* a heat map has cells even for what it cannot colour */

	if (isnan(value)) {
		c->missing++;
		return;
	}
	if (density) {
		value = chart->log_x ? log10(value) : value;
		cell->keys = grow(cell->keys, (size_t)cell->moments.count, sizeof *cell->keys);
		cell->keys[(size_t)cell->moments.count] = key_from_number(value);
	}
	moments_add(&cell->moments, fabs(value) > HUGE_VALUE ? copysign(INFINITY, value) : value);
}

/* False for a row that is in none of the groups asked for. */
static bool
find_levels(Collector *c, const int column[FACTORS], Cell *like)
{
	Chart *chart = c->chart;
	const Sheet *sheet = &c->reader.sheet;
	int group = -1;

	if (chart->groups.fixed &&
	    (sheet_is_missing(sheet, sheet->cells[column[SERIES]]) ||
	     (group = groups_find(&chart->groups, &c->reader, column[SERIES])) < 0))
		return false;
	for (Factor f = FACET_DOWN; f < FACTORS; f++) {
		if (column[f] < 0)
			continue;

		Span label = f == SERIES && group >= 0 ? span_of(chart->groups.group[group].label)
		                                       : reader_label(&c->reader, column[f]);

		if ((like->level[f] = names_add(&chart->factor[f].labels, label)) == MOST_LEVELS)
			input_fail(sheet->in, "%s has more than the limit of %d values",
			           chart->factor[f].name, MOST_LEVELS);
	}
	return true;
}

static void
read_table(Collector *c)
{
	Chart *chart = c->chart;
	size_t count;
	int *values = reader_columns(&c->reader, chart->values, &count), column[FACTORS];
	int x = chart->kind == LINE ? reader_column(&c->reader, chart->x_name) : -1;

	for (Factor f = FACET_DOWN; f < FACTORS; f++)
		column[f] = chart->factor[f].name ? reader_column(&c->reader, chart->factor[f].name)
		                                  : -1;
	while (reader_next_row(&c->reader)) {
		Cell like = {.x = x < 0 ? 0 : reader_number(&c->reader, x) + 0.0};

		if (x >= 0 && !is_drawable(c, like.x, chart->log_x))
			continue;
		if (!find_levels(c, column, &like))
			continue;
		for (; (size_t)like.level[MEASURE] < count; like.level[MEASURE]++)
			add_value(c, &like, reader_number(&c->reader, values[like.level[MEASURE]]));
	}
	free(values);
}

static int
compare_cells(const void *a, const void *b)
{
	const Cell *p = a, *q = b;

	for (int f = 0; f < FACTORS; f++)
		if (p->level[f] != q->level[f])
			return p->level[f] - q->level[f];
	return (p->x > q->x) - (p->x < q->x);
}

/* Measures and groups stay in the order given; all else is sorted. */
static void
rank_levels(Chart *chart)
{
	for (Factor f = 0; f < FACTORS; f++) {
		Levels *levels = &chart->factor[f];

		levels->order = labels_in_order(&levels->labels);
		levels->rank = allocate((size_t)levels->labels.count + 1, sizeof *levels->rank);
		for (int32_t i = 0; i < levels->labels.count; i++) {
			if (f == MEASURE || (f == SERIES && chart->groups.fixed))
				levels->order[i] = i;
			levels->rank[levels->order[i]] = i;
		}
		for (Cell *cell = chart->cells; cell < chart->cells + chart->cell_count; cell++)
			cell->level[f] = levels->rank[cell->level[f]];
	}
	qsort(chart->cells, chart->cell_count, sizeof *chart->cells, compare_cells);
}

/* A mean of 0 has no place on a logarithmic axis, though the values in it may be 0. */
static void
drop_low_means(Collector *c)
{
	Chart *chart = c->chart;
	size_t kept = 0;

	for (size_t i = 0; i < chart->cell_count; i++)
		if (is_drawable(c, chart->cells[i].moments.mean, true))
			chart->cells[kept++] = chart->cells[i];
	chart->cell_count = kept;
}

void
collect(Chart *chart, const Cli *cli)
{
	const Levels *factor = chart->factor;
	const char *columns[] = {chart->values, chart->x_name, factor[SERIES].name,
	                         factor[COLUMN].name};
	Collector c = {chart, reader_open(cli, columns, LENGTH(columns))};

	for (Span rest = span_of(chart->values); rest.at;) {
		char *name = span_encoded(span_cut(&rest, ','));

		if (names_index(&factor[MEASURE].labels, name) >= 0)
			fail_usage("the column %s is named twice", name);
		names_add(&chart->factor[MEASURE].labels, span_of(name));
		free(name);
	}
	for (size_t g = 0; g < chart->groups.count; g++)
		names_add(&chart->factor[SERIES].labels, span_of(chart->groups.group[g].label));
	while (reader_next_table(&c.reader))
		read_table(&c);
	if (chart->kind == LINE && chart->log_y)
		drop_low_means(&c);
	if (c.missing || c.infinite || c.not_positive)
		note("left out %ld missing values, %ld infinite ones, and %ld not above 0 on a "
		     "logarithmic axis",
		     c.missing, c.infinite, c.not_positive);
	if (!chart->cell_count)
		fail("nothing to draw: %s has no finite values%s", chart->values,
		     c.not_positive ? " above 0" : "");
	rank_levels(chart);
	names_free(&c.keys);
}
