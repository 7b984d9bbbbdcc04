/* view - project a space onto a panel, and draw its geodesics as lines that keep within a third
 * of a pixel of them. */
#include "core/number.h"

#include "plot.h"

enum { INSET = 160, TOLERANCE = 3, DEEPEST = 12 };

typedef struct {
	Text *svg;
	const View *view;
	const Point *from, *to;
	double length;
	long x, y; /* of the pen */
} Pen;

/* Takes a point's x and y as space.h has them. */
static Spot
project(const View *view, double x, double y)
{
	Spot spot = {x, y};

	if (view->space.kind == SPACE_H2 || view->space.kind == SPACE_S1) {
		double radius = view->space.kind == SPACE_S1 ? 1 : view->poincare ? tanh(x / 2) : x;

		spot = (Spot){radius * cos(y), radius * sin(y)};
	} else if (view->space.kind == SPACE_SPHERE) {
		spot = (Spot){remainder(y, 2 * PI), x};
	}
	return (Spot){PANEL / 2. + (spot.x - view->middle.x) * view->zoom,
	              PANEL / 2. - (spot.y - view->middle.y) * view->zoom};
}

/* The two coordinates that are drawn. */
static Spot
seen(const View *view, Node v)
{
	const Point *p = &view->space.points[v];

	return (Spot){view->plane == PLANE_YZ ? p->y : p->x, view->plane == PLANE_XY ? p->y : p->z};
}

View
view_of(const Network *net, bool poincare, Plane plane)
{
	View view = {net, space_of(net, true), poincare, plane};
	Spot low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
	double half_width = view.space.kind == SPACE_SPHERE ? PI : 1;

	if (space_types[view.space.kind].axes == NO_AXES)
		fail_at(net->file, net->line,
		        "the space %s gives no positions to draw; find some with hembed, or choose "
		        "the space of the nodes' coordinates with net-edit --space",
		        tags_get(&net->tags, "space"));
	if (poincare && view.space.kind != SPACE_H2)
		fail_at(net->file, net->line,
		        "--poincare needs the space h2; see net-edit --space");
	if (plane != PLANE_XY &&
	    (view.space.kind != SPACE_EUCLID || names_index(&net->nodes.columns, "z") < 0))
		fail_at(net->file, net->line, "--view needs the space euclid, with x, y and z");
	for (Node v = 0; v < net->names.count; v++) {
		Spot p = seen(&view, v);

		low = (Spot){fmin(low.x, p.x), fmin(low.y, p.y)};
		high = (Spot){fmax(high.x, p.x), fmax(high.y, p.y)};
	}
	if (view.space.kind == SPACE_EUCLID && net->nodes.count) {
		view.middle = (Spot){(low.x + high.x) / 2, (low.y + high.y) / 2};
		half_width = fmax(high.x - low.x, high.y - low.y) / 2;
	} else if (view.space.kind == SPACE_H2 && !poincare) {
		half_width = high.x;
	}
	view.zoom = (PANEL / 2. - INSET) / (half_width > 1e-200 ? half_width : 1);
	return view;
}

Spot
spot_of(const View *view, Node v)
{
	Spot p = seen(view, v);

	return project(view, p.x, p.y);
}

void
draw_frame(Text *svg, const View *view)
{
	int half = PANEL / 2, reach = half - INSET;

	if (view->space.kind == SPACE_SPHERE)
		text_format(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", INSET,
		            half - reach / 2, 2 * reach, reach);
	else if (view->space.kind != SPACE_EUCLID)
		text_format(svg, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", half, half, reach);
	else
		return;
	text_put(svg, " fill=\"none\" stroke=\"#ccc\" stroke-width=\"10\"/>\n");
}

/* sinh(share * length) / sinh(length), without overflow. */
static double
sinh_share(double share, double length)
{
	return exp((share - 1) * length) * expm1(-2 * share * length) / expm1(-2 * length);
}

/* On the hyperboloid, as on the sphere, a geodesic's points are weighted sums of its ends. */
static Spot
along(const Pen *pen, double share)
{
	const Point *p = pen->from, *q = pen->to;
	double turn = remainder(q->y - p->y, 2 * PI);
	bool sphere = pen->view->space.kind == SPACE_SPHERE;

	if (pen->view->space.kind == SPACE_S1)
		return project(pen->view, 0, p->y + share * turn);

	double near = sphere ? sin((1 - share) * pen->length) : sinh_share(1 - share, pen->length);
	double far = sphere ? sin(share * pen->length) : sinh_share(share, pen->length);
	double x = near * p->h + far * q->h * cos(turn), y = far * q->h * sin(turn);

	return project(pen->view,
	               sphere ? atan2(near * sin(p->x) + far * sin(q->x), hypot(x, y))
	                      : asinh(hypot(x, y)),
	               p->y + atan2(y, x));
}

static void
put_step(Text *svg, long step, bool first)
{
	if (step < 0 || !first)
		text_char(svg, step < 0 ? '-' : ' ');
	text_integer(svg, (uint64_t)labs(step));
}

/* Steps are relative, which keeps the file small. */
static void
move_pen(Pen *pen, char command, Spot to)
{
	long x = lround(to.x), y = lround(to.y);

	text_char(pen->svg, command);
	put_step(pen->svg, command == 'M' ? x : x - pen->x, true);
	put_step(pen->svg, command == 'M' ? y : y - pen->y, false);
	pen->x = x;
	pen->y = y;
}

static double
distance_from_segment(Spot p, Spot a, Spot b)
{
	double dx = b.x - a.x, dy = b.y - a.y;
	double share = fmin(
		fmax(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy + 1e-9), 0), 1);

	return hypot(a.x + share * dx - p.x, a.y + share * dy - p.y);
}

static void
trace_part(Pen *pen, double from, double to, Spot a, Spot b, int depth)
{
	Spot middle = along(pen, (from + to) / 2);
	/* As at the date line. */
	bool jumps = pen->view->space.kind == SPACE_SPHERE && fabs(a.x - b.x) > PANEL / 3.;

	if (depth == DEEPEST ||
	    (depth > 0 && !jumps && distance_from_segment(middle, a, b) < TOLERANCE)) {
		move_pen(pen, jumps ? 'M' : 'l', b);
		return;
	}
	trace_part(pen, from, (from + to) / 2, a, middle, depth + 1);
	trace_part(pen, (from + to) / 2, to, middle, b, depth + 1);
}

static void
trace(Text *svg, const View *view, Node u, Node v, bool straight)
{
	const Space *space = &view->space;
	Pen pen = {svg, view, &space->points[u], &space->points[v],
	           space_distance(space, u, v) / space->scale};

	move_pen(&pen, 'M', spot_of(view, u));
	if (straight || pen.length < 1e-6)
		move_pen(&pen, 'l', spot_of(view, v));
	else
		trace_part(&pen, 0, 1, spot_of(view, u), spot_of(view, v), 0);
}

/* On the circle, links are drawn as chords: their arcs would all lie on top of each other. */
void
trace_link(Text *svg, const View *view, Node u, Node v)
{
	trace(svg, view, u, v, view->space.kind == SPACE_EUCLID || view->space.kind == SPACE_S1);
}

void
trace_geodesic(Text *svg, const View *view, Node u, Node v)
{
	trace(svg, view, u, v, view->space.kind == SPACE_EUCLID);
}
