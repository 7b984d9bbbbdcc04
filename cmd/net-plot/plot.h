/* plot - what the parts of net-plot share.  A panel is drawn in tenths of a pixel. */
#ifndef PLOT_H
#define PLOT_H

#include "draw/svg.h"
#include "graph/graph.h"

enum { PANEL = 5200, ROUTE_LINES = 4, LEGEND_ROOM = 130 };

typedef struct {
	double x, y;
} Spot;

#define PLANE_NAMES "xy|xz|yz"
typedef enum { PLANE_XY, PLANE_XZ, PLANE_YZ } Plane;

/* One network, and how its space is laid on a panel. */
typedef struct {
	const Network *net;
	Space space;
	bool poincare;
	Plane plane;
	Spot middle;
	double zoom;
} View;

/* view.c */
View view_of(const Network *net, bool poincare, Plane plane);
Spot spot_of(const View *view, Node v);
void draw_frame(Text *svg, const View *view);
/* Appends the path data of a link, or of the geodesic between any two nodes. */
void trace_link(Text *svg, const View *view, Node u, Node v);
void trace_geodesic(Text *svg, const View *view, Node u, Node v);

/* columns.c: what is known of the nodes, from their own columns and from the table of --nodes. */
typedef struct {
	const char *path; /* NULL if there is no such table */
	Names names;      /* of its rows */
	Table table;      /* those of the wanted columns that it has */
} NodeTable;

/* One column, for the nodes of one network. */
typedef struct {
	const Network *net;
	const NodeTable *joined; /* NULL if the column is the network's own */
	int place;
} Column;

/* Each of `wanted` is a column's name, or NULL. */
NodeTable node_table_read(const char *path, const char *const wanted[2]);
/* Refuses a table that names none of the nodes, and notes any other mismatch. */
void node_table_check(const NodeTable *joined, const Network *net);
Column column_of(const NodeTable *joined, const Network *net, const char *name);
Span column_cell(const Column *column, Node v);     /* NA for a node without a row */
double column_number(const Column *column, Node v); /* NaN for NA; an error for a word */

/* colours.c */
typedef struct {
	const char *column; /* NULL: all nodes are alike */
	bool ramp, has_missing;
	Scale scale;
	Names kinds;
	int32_t *order, *rank;
} Colours;

Colours colours_of(const Network *nets, size_t count, const NodeTable *joined, const char *column,
                   bool as_groups);
unsigned colour_of(const Colours *colours, Span cell);
/* Returns the y of its last line. */
double draw_legend(Text *svg, const Colours *colours, double x, double y);
void colours_free(Colours *colours);

/* routes.c: a pair's paths on the panel, and their legend, in pixels, at the origin. */
void draw_routes(Text *svg, Text *legend, const View *view, Link pair);

#endif
