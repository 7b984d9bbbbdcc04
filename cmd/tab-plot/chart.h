/* chart - what the parts of tab-plot share. */
#ifndef CHART_H
#define CHART_H

#include "draw/svg.h"
#include "tables/groups.h"
#include "tables/labels.h"
#include "tables/moments.h"

#define KIND_NAMES "density|heatmap|line"
typedef enum { DENSITY, HEATMAP, LINE } Kind;

/* The things by which values are sorted out.  In a heat map, SERIES is the y axis. */
typedef enum { MEASURE, FACET_DOWN, FACET_ACROSS, SERIES, COLUMN, FACTORS } Factor;

typedef struct {
	const char *name; /* of the table's column; NULL if the factor is not in use */
	Names labels;
	int32_t *order, *rank;
} Levels;

/* The values that have one level of each factor. */
typedef struct {
	int32_t level[FACTORS]; /* once all is read, by rank */
	double x;               /* in a line chart */
	Moments moments;
	uint64_t *keys; /* for a density: all of them, as in sort.h */
} Cell;

typedef struct {
	Kind kind;
	const char *values, *x_name; /* columns; the first may be a list */
	const char *title, *x_label, *y_label;
	bool log_x, log_y;
	Levels factor[FACTORS];
	Groups groups; /* of the curves, if --groups gives them */
	Cell *cells;
	size_t cell_count;
} Chart;

/* collect.c */
void collect(Chart *chart, const Cli *cli);

static inline int32_t
level_count(const Chart *chart, Factor factor)
{
	return MAX(chart->factor[factor].labels.count, 1);
}

static inline Span
level_label(const Chart *chart, Factor factor, int32_t rank)
{
	return names_get(&chart->factor[factor].labels, chart->factor[factor].order[rank]);
}

/* page.c: a grid of panels.  The caller sets the sizes, and then page_open the rest. */
typedef struct {
	const Chart *chart;
	Text *svg;
	double width, height; /* of a panel */
	double tick_room;     /* for the labels on a panel's left */
	double tick_depth;    /* and for those below it */
	double legend_width, legend_height;
	int panels, columns;
	double top, right;
} Page;

typedef struct {
	double x, y;
} Corner;

void page_open(Page *page);
double scale_label_width(const Scale *scale); /* of its widest tick */
int panel_of(const Page *page, const Cell *cell);
Corner panel_corner(const Page *page, int panel);
/* Writes a panel's heading and, at the page's edges, the names of its axes, as plain text. */
void label_panel(const Page *page, int panel, const char *x_name, const char *y_name);

typedef struct {
	double x, y, error;
} Dot;

typedef struct {
	const Cell *cell; /* the first of them */
	Dot *dots;
	size_t count;
} Curve;

/* density.c: a curve for each cell; to free. */
Curve *density_curves(const Chart *chart);

/* curves.c and heatmap.c */
void draw_curves(Text *svg, const Chart *chart);
void draw_heatmap(Text *svg, const Chart *chart);

#endif
