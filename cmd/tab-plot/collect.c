/* collect - sort a table's values into cells, in one pass.
 * Densities, boxes and scatter plots hold every value; the other charts only a mean for each
 * cell. */
#include "core/number.h"
#include "core/sort.h"

#include "chart.h"

#define HUGE_VALUE 1e150

enum { MOST_LEVELS = 64, MOST_ON_HEATMAP = 1000, MOST_CELLS = 1000000 };

typedef struct {
	Chart *chart;
	Reader reader;
	Names keys; /* of the cells */
	long missing, infinite, not_positive;
	long unlabelled[FACTORS], outside; /* rows */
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
		     MOST_CELLS, chart->x_name ? chart->x_name : chart->values);
	if (place == chart->cell_count) {
		chart->cells = grow(chart->cells, chart->cell_count, sizeof *chart->cells);
		chart->cells[chart->cell_count++] = *like;
	}
	return &chart->cells[place];
}

/* `beside` is a scatter plot's x, or the place of the row's label for --peaks; or else NaN. */
static void
add_value(Collector *c, const Cell *like, double value, double beside)
{
	const Chart *chart = c->chart;
	bool density = chart->kind == DENSITY;
	bool logarithmic = density ? chart->log_x : chart->kind != LINE && chart->log_y;

	if (chart->kind != HEATMAP && !is_drawable(c, value, logarithmic))
		return;

	Cell *cell = cell_for(c, like); /* a heat map has cells even for what it cannot colour */
	size_t count = (size_t)cell->moments.count;

	if (isnan(value)) {
		c->missing++;
		return;
	}
	value = density && logarithmic ? log10(value) : value;
	if (density || chart->kind == BOX) {
		cell->keys = grow(cell->keys, count, sizeof *cell->keys);
		cell->keys[count] = key_from_number(value);
	}
	if (!isnan(beside)) {
		cell->dots = grow(cell->dots, count, sizeof *cell->dots);
		cell->dots[count] = density ? (Dot){value, beside} : (Dot){beside, value};
	}
	moments_add(&cell->moments, fabs(value) > HUGE_VALUE ? copysign(INFINITY, value) : value);
}

static int32_t
add_level(Collector *c, Factor f, Span label)
{
	Levels *levels = &c->chart->factor[f];
	int most = c->chart->kind == HEATMAP && f >= SERIES ? MOST_ON_HEATMAP : MOST_LEVELS;
	int32_t level = names_add(&levels->labels, label);

	if (level == most)
		input_fail(c->reader.sheet.in, "%s has more than the limit of %d values",
		           levels->name ? levels->name : "a side of the matrix", most);
	return level;
}

/* False for a row that lacks a label, or is in none of the groups asked for.  As in mwtest, a
 * missing label makes no group; but it makes a panel, as it makes a stratum there. */
static bool
find_levels(Collector *c, const int column[FACTORS], Cell *like)
{
	Chart *chart = c->chart;
	const Sheet *sheet = &c->reader.sheet;
	int group = -1;

	for (Factor f = SERIES; f < FACTORS; f++) {
		if (column[f] >= 0 && sheet_is_missing(sheet, sheet->cells[column[f]])) {
			c->unlabelled[f]++;
			return false;
		}
	}
	if (chart->groups.fixed &&
	    (group = groups_find(&chart->groups, &c->reader, column[SERIES])) < 0) {
		c->outside++;
		return false;
	}
	for (Factor f = FACET_DOWN; f < FACTORS; f++)
		if (column[f] >= 0)
			like->level[f] =
				add_level(c, f,
			                  f == SERIES && group >= 0
			                          ? span_of(chart->groups.group[group].label)
			                          : reader_label(&c->reader, column[f]));
	return true;
}

/* The place of the row's label among the chart's, or -1 if it is missing. */
static int32_t
peak_label(Collector *c, int column)
{
	if (sheet_is_missing(&c->reader.sheet, c->reader.sheet.cells[column]))
		return -1;
	return names_add(&c->chart->peak_labels, reader_label(&c->reader, column));
}

static void
read_table(Collector *c)
{
	Chart *chart = c->chart;
	size_t count;
	int *values = reader_columns(&c->reader, chart->values, &count), column[FACTORS];
	int x = chart->kind == LINE || chart->kind == SCATTER
	                ? reader_column(&c->reader, chart->x_name)
	                : -1;
	int peaks = chart->peak_name ? reader_column(&c->reader, chart->peak_name) : -1;

	for (Factor f = FACET_DOWN; f < FACTORS; f++)
		column[f] = chart->factor[f].name ? reader_column(&c->reader, chart->factor[f].name)
		                                  : -1;
	while (reader_next_row(&c->reader)) {
		double at = x < 0 ? NAN : reader_number(&c->reader, x) + 0.0;
		Cell like = {.x = chart->kind == LINE ? at : 0};

		if ((x >= 0 && !is_drawable(c, at, chart->log_x)) || !find_levels(c, column, &like))
			continue;
		for (size_t i = 0; i < count; i++) {
			double beside = chart->kind == SCATTER ? at : NAN;

			if (peaks >= 0 && i + 1 == count)
				beside = peak_label(c, peaks);
			like.level[MEASURE] = (int32_t)i;
			add_value(c, &like, reader_number(&c->reader, values[i]), beside);
		}
	}
	free(values);
}

/* A matrix has its columns' labels in the header, and its rows' in the first column. */
static void
read_matrix(Collector *c)
{
	const Sheet *sheet = &c->reader.sheet;
	Text label = {0};

	if (!sheet->columns || *sheet->columns[0])
		input_fail(sheet->in, "expected a matrix with labels and an empty corner, as from "
		                      "net-export --to matrix; for a table, give -x, -y and -v");
	while (reader_next_row(&c->reader)) {
		Cell like = {.level[SERIES] = add_level(c, SERIES, reader_label(&c->reader, 0))};

		for (size_t i = 1; i < sheet->width; i++) {
			label.size = 0;
			text_recode(&label, span_of(sheet->columns[i]));
			like.level[COLUMN] = add_level(c, COLUMN, text_span(&label));
			add_value(c, &like, reader_number(&c->reader, (int)i), NAN);
		}
	}
	text_free(&label);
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

/* A heat map of src and dst is a matrix, with every node on both sides.  They come in the order in
 * which they first are a src, which in a pair table is the network's. */
static void
square_pairs(Chart *chart)
{
	Factor src = span_is(span_of(chart->factor[SERIES].name), "src") ? SERIES : COLUMN,
	       dst = src == SERIES ? COLUMN : SERIES;
	Names *nodes = &chart->factor[src].labels, *targets = &chart->factor[dst].labels;

	if (strcmp(chart->factor[src].name, "src") != 0 ||
	    strcmp(chart->factor[dst].name, "dst") != 0)
		return;
	for (Cell *cell = chart->cells; cell < chart->cells + chart->cell_count; cell++)
		cell->level[dst] = names_add(nodes, names_get(targets, cell->level[dst]));
	names_free(targets);
	*targets = (Names){0};
	for (int32_t i = 0; i < nodes->count; i++)
		names_add(targets, names_get(nodes, i));
	chart->matrix = true;
}

/* Measures, groups and the sides of a matrix stay in the order given; all else is sorted. */
static void
rank_levels(Chart *chart)
{
	for (Factor f = 0; f < FACTORS; f++) {
		Levels *levels = &chart->factor[f];

		levels->order = labels_in_order(&levels->labels);
		levels->rank = allocate((size_t)levels->labels.count + 1, sizeof *levels->rank);
		for (int32_t i = 0; i < levels->labels.count; i++) {
			if (f == MEASURE || (f == SERIES && chart->groups.fixed) ||
			    (f >= SERIES && chart->matrix))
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
	const char *columns[] = {chart->values,       chart->x_name,     factor[SERIES].name,
	                         factor[COLUMN].name, factor[DASH].name, chart->peak_name};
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
		(chart->matrix ? read_matrix : read_table)(&c);
	if (chart->kind == LINE && chart->log_y)
		drop_low_means(&c);
	if (c.missing || c.infinite || c.not_positive)
		note("left out %ld missing values, %ld infinite ones, and %ld not above 0 on a "
		     "logarithmic axis",
		     c.missing, c.infinite, c.not_positive);
	for (Factor f = SERIES; f < FACTORS; f++)
		if (c.unlabelled[f])
			note("left out %ld rows whose %s is missing", c.unlabelled[f],
			     factor[f].name);
	if (c.outside)
		note("left out %ld rows that are in none of the groups", c.outside);
	if (!chart->cell_count)
		fail("nothing to draw: %s has no finite values%s", chart->values,
		     c.not_positive ? " above 0" : "");
	if (chart->kind == HEATMAP && !chart->matrix)
		square_pairs(chart);
	rank_levels(chart);
	names_free(&c.keys);
}
