/* chart - what the parts of tab-plot share. */
#ifndef CHART_H
#define CHART_H

#include "draw/svg.h"
#include "tables/groups.h"
#include "tables/labels.h"
#include "tables/moments.h"

enum { LABEL_ROOM = 130 };

#define KIND_NAMES "density|heatmap|line|scatter|box"
typedef enum { DENSITY, HEATMAP, LINE, SCATTER, BOX } Kind;

/* The things by which values are sorted out.  COLUMN is an x axis of labels, and in a heat map
 * SERIES is the y axis. */
typedef enum { MEASURE, FACET_DOWN, FACET_ACROSS, SERIES, DASH, COLUMN, FACTORS } Factor;

typedef struct {
	const char *name; /* of the table's column; NULL if the factor is not in use */
	Names labels;
	int32_t *order, *rank;
} Levels;

typedef struct {
	double x, y, error;
} Dot;

/* The values that have one level of each factor. */
typedef struct {
	int32_t level[FACTORS]; /* once all is read, by rank */
	double x;               /* in a line chart */
	Moments moments;
	uint64_t *keys; /* for a density or a box: all of them, as in sort.h */
	Dot *dots;      /* for a scatter plot; or for --peaks, with the place of a label as y */
} Cell;

typedef struct {
	Kind kind;
	const char *values, *x_name, *peak_name; /* columns; the first may be a list */
	const char *title, *x_label, *y_label;
	bool log_x, log_y, fit;
	bool matrix; /* a heat map that keeps the order of its input, from the top left */
	Names peak_labels;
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

static inline int
series_of(const Chart *chart, const Cell *cell)
{
	return cell->level[MEASURE] * level_count(chart, SERIES) + cell->level[SERIES];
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
double scale_label_width(const Scale *scale);           /* of its widest tick */
double widest_level(const Chart *chart, Factor factor); /* LABEL_ROOM at most */
int panel_of(const Page *page, const Cell *cell);
Corner panel_corner(const Page *page, int panel);
/* Writes a panel's heading and, at the page's edges, the names of its axes, as plain text. */
void label_panel(const Page *page, int panel, const char *x_name, const char *y_name);

typedef struct {
	size_t dot;
	int32_t label; /* among the chart's peak_labels */
} Peak;

typedef struct {
	const Cell *cell; /* the first of them */
	Dot *dots;
	size_t count;
	Peak *peaks;
	size_t peak_count;
} Curve;

/* density.c: a curve for each cell; to free. */
Curve *density_curves(const Chart *chart);

/* axes.c: panels that share their scales. */
typedef struct {
	Page page;
	Scale x, y;
	int series;
	const char *remark; /* the legend's last line, or NULL */
} Axes;

Axes axes_of(Text *svg, const Chart *chart);
/* Widened at either end by a share of the range. */
Scale padded_scale(double low, double high, bool logarithmic, double below, double above);
/* Once the scales are set: opens the page, and draws the axes of all panels and the legend. */
void axes_open(Axes *axes, const char *x_name, const char *y_name);
double x_at(const Axes *axes, Corner corner, double value);
double y_at(const Axes *axes, Corner corner, double value); /* on the axis, if below it */
/* Ends a path, in the style of a cell's series. */
void end_line(const Axes *axes, const Cell *cell);

/* raster.c: a grid of squares of `side` pixels, row by row from the top, as an image in the
 * page. */
enum { SHADE_EMPTY, SHADE_MISSING, SHADE_LOWEST, SHADE_HIGHEST = 254 };

typedef struct {
	uint8_t *shades;
	size_t across, down, side;
} Raster;

void draw_raster(Text *svg, Corner at, const Raster *raster, const Scale *scale);

/* curves.c, points.c and heatmap.c */
void draw_scatter(Text *svg, const Chart *chart);
void draw_boxes(Text *svg, const Chart *chart);
void draw_curves(Text *svg, const Chart *chart);
void draw_heatmap(Text *svg, const Chart *chart);

#endif
