/* plot - what the parts of net-plot share.  A panel is drawn in tenths of a pixel. */
#ifndef PLOT_H
#define PLOT_H

#include "draw/svg.h"
#include "graph/graph.h"

enum { PANEL = 5200, ROUTE_LINES = 4 };

typedef struct {
	double x, y;
} Spot;

/* One network, and how its space is laid on a panel. */
typedef struct {
	const Network *net;
	Space space;
	bool poincare;
	Spot middle;
	double zoom;
} View;

/* view.c */
View view_of(const Network *net, bool poincare);
Spot spot_of(const View *view, Node v);
void draw_frame(Text *svg, const View *view);
/* Appends the path data of a link, or of the geodesic between any two nodes. */
void trace_link(Text *svg, const View *view, Node u, Node v);
void trace_geodesic(Text *svg, const View *view, Node u, Node v);

/* colours.c */
typedef struct {
	const char *column; /* NULL: all nodes are alike */
	bool ramp;
	Scale scale;
	Names kinds;
	int32_t *order, *rank;
} Colours;

Colours colours_of(const Network *nets, size_t count, const char *column);
unsigned colour_of(const Colours *colours, const Network *net, Node v);
double legend_width(const Colours *colours);
void draw_legend(Text *svg, const Colours *colours, double x, double y);
void colours_free(Colours *colours);

/* routes.c: a pair's paths on the panel, and their legend, in pixels, at the origin. */
void draw_routes(Text *svg, Text *legend, const View *view, Link pair);

#endif
