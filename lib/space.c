/* space - coordinates and distances in the hyperbolic plane, on the circle, in Euclidean
 * space and on the sphere. */
#include "space.h"

#include "number.h"

#define MAX_RADIUS 350 /* of zeta r: beyond it a key would overflow */
#define MAX_COORDINATE 1e100

SpaceKind
space_kind(const Network *net)
{
	const char *name = tags_get(&net->tags, "space");
	int kind = name ? span_place(span_of(name), SPACE_NAMES) : SPACE_NONE;

	if (kind < 0)
		fail_at(net->file, net->line, "tag space: expected " SPACE_NAMES ", got \"%s\"",
		        shown(span_of(name)));
	return (SpaceKind)kind;
}

double
space_zeta(const Network *net)
{
	const char *tag = tags_get(&net->tags, "zeta");
	double zeta = 1;

	if (tag && !(number_read(span_of(tag), &zeta) && zeta >= 1e-100 && zeta <= 1e100))
		fail_at(net->file, net->line, "tag zeta: expected a positive number, got \"%s\"",
		        shown(span_of(tag)));
	return zeta;
}

const char *
space_columns(SpaceKind kind)
{
	return (const char *[]){"", "r|theta", "theta", "x|y", "lat|lon"}[kind];
}

static double
coordinate(const Network *net, Node v, int column, double least, double most)
{
	Span cell = table_cell(&net->nodes, (size_t)v, column);
	double value = table_number(&net->nodes, (size_t)v, column, cell);

	if (!(value >= least && value <= most))
		fail_at(net->nodes.file, table_line(&net->nodes, (size_t)v),
		        "%s: node \"%s\" needs a number from %g to %g, got %s",
		        shown(names_get(&net->nodes.columns, column)),
		        shown(names_get(&net->names, v)), least, most, shown(cell));
	return value;
}

Point
polar_point(double r, double theta)
{
	double a = exp(r / 2), h = r > 1 ? (a * a - 1 / (a * a)) / 2 : sinh(r);

	return (Point){r, theta, 0, a, 0.5 / a, h, sin(theta / 2), cos(theta / 2)};
}

static Point
read_point(const Network *net, const Space *space, Node v, const int column[3])
{
	Point p = {0};

	if (space->kind == SPACE_EUCLID) {
		p.x = coordinate(net, v, column[0], -MAX_COORDINATE, MAX_COORDINATE);
		p.y = coordinate(net, v, column[1], -MAX_COORDINATE, MAX_COORDINATE);
		p.z = column[2] < 0
		              ? 0
		              : coordinate(net, v, column[2], -MAX_COORDINATE, MAX_COORDINATE);
		return p;
	}
	if (space->kind != SPACE_SPHERE) {
		bool radial = space->kind == SPACE_H2;
		double r = radial ? coordinate(net, v, column[0], 0, MAX_RADIUS * space->scale) : 0;
		double theta = coordinate(net, v, column[radial], -1e6, 1e6);

		return polar_point(radial ? r / space->scale : 0, angle_wrap(theta));
	}
	double latitude = coordinate(net, v, column[0], -90, 90);

	p.x = latitude * (PI / 180);
	p.y = fmod(coordinate(net, v, column[1], -360, 360) + 360, 360) * (PI / 180);
	p.a = sin(p.x / 2);
	p.b = cos(p.x / 2);
	p.h = sin((90 - fabs(latitude)) * (PI / 180)); /* the cosine, but exactly 0 at a pole */
	p.s = sin(p.y / 2);
	p.c = cos(p.y / 2);
	return p;
}

Space
space_of(const Network *net, bool needed)
{
	Space space = {.kind = space_kind(net)};
	int column[3] = {-1, -1, names_index(&net->nodes.columns, "z")}, count = 0;

	if (space.kind == SPACE_NONE && needed)
		fail_at(net->file, net->line,
		        "the network has no coordinates; bring them with net-import --coords, or "
		        "find them with hembed");
	if (space.kind == SPACE_NONE)
		return space;
	for (Span rest = span_of(space_columns(space.kind)); rest.at; count++) {
		Span name = span_cut(&rest, '|');

		column[count] = names_find(&net->nodes.columns, name);
		if (column[count] < 0)
			fail_at(net->file, net->line, "space %s needs a node column named %s",
			        tags_get(&net->tags, "space"), shown(name));
	}
	space.scale = space.kind == SPACE_S1   ? net->names.count / (2 * PI)
	              : space.kind == SPACE_H2 ? 1 / space_zeta(net)
	                                       : 1;
	space.points = allocate_aligned(net->nodes.count, sizeof *space.points);
	for (Node v = 0; v < net->names.count; v++)
		space.points[v] = read_point(net, &space, v, column);
	return space;
}

SpaceKind
space_check(const Network *net, bool needed)
{
	Space space = space_of(net, needed);

	space_free(&space);
	return space.kind;
}

void
space_free(Space *space)
{
	free(space->points);
	space->points = NULL;
}

/* Subtracts the coordinates first, which keeps every digit for points that are close. */
double
space_careful_key(SpaceKind kind, const Point *p, const Point *q)
{
	if (p == q)
		return 0;

	double angular = sin(angle_between(p->y, q->y) / 2);
	double radial = (kind == SPACE_H2 ? sinh : sin)((p->x - q->x) / 2);

	return radial * radial + p->h * q->h * (angular * angular);
}

double
space_distance(const Space *space, Node u, Node v)
{
	const Point *p = &space->points[u], *q = &space->points[v];
	double key = space_key(space->kind, p, q);

	if (space->kind == SPACE_H2) /* the sinh form: the cosine law cancels for nearby points */
		return space->scale * (key > 1e8 ? log(4 * key + 2) : 2 * asinh(sqrt(key)));
	if (space->kind == SPACE_SPHERE && key > 0.99) { /* asin is too steep: use the antipode */
		Point far = {.x = -q->x, .y = angle_wrap(q->y + PI), .h = q->h};

		return PI - 2 * asin(sqrt(space_careful_key(SPACE_SPHERE, p, &far)));
	}
	if (space->kind == SPACE_SPHERE)
		return 2 * asin(sqrt(key));
	return space->kind == SPACE_S1 ? space->scale * key : sqrt(key);
}
