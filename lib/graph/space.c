/* space - coordinates and distances.  Each space has three functions, and a row in space_types. */
#include "graph/space.h"

#include "core/number.h"
#include "graph/distance-table.h"

#define MAX_RADIUS 350 /* of zeta r: beyond it a proxy would overflow */
#define MAX_ANGLE 1e6
#define MAX_COORDINATE 1e100

static int
column_of(const Network *net, const char *name)
{
	return names_index(&net->nodes.columns, name);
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

/* Subtracts the coordinates first, where space_proxy subtracts products. */
double
space_careful_proxy(const Space *space, const Point *p, const Point *q)
{
	if (p == q)
		return 0;

	double angular = sin(angle_between(p->y, q->y) / 2);
	double radial = (space->kind == SPACE_H2 ? sinh : sin)((p->x - q->x) / 2);

	return radial * radial + p->h * q->h * (angular * angular);
}

/* h2: the hyperbolic plane, of curvature -zeta^2. */

Point
polar_point(double r, double theta)
{
	double a = exp(r / 2), h = r > 1 ? (a * a - 1 / (a * a)) / 2 : sinh(r);

	return (Point){r, theta, 0, a, 0.5 / a, h, sin(theta / 2), cos(theta / 2)};
}

static void
disk_read(Space *space, const Network *net)
{
	int r = column_of(net, "r"), theta = column_of(net, "theta");

	space->scale = 1 / space_zeta(net);
	for (Node v = 0; v < net->names.count; v++) {
		double radius = coordinate(net, v, r, 0, MAX_RADIUS * space->scale);
		double angle = coordinate(net, v, theta, -MAX_ANGLE, MAX_ANGLE);

		space->points[v] = polar_point(radius / space->scale, angle_wrap(angle));
	}
}

/* The sinh form: the cosine law cancels for nearby points.  Far apart, one logarithm will do. */
static double
disk_distance(const Space *space, const Point *p, const Point *q)
{
	double proxy = space_proxy(space, p, q);

	return space->scale * (proxy > 1e8 ? log(4 * proxy + 2) : 2 * asinh(sqrt(proxy)));
}

static double
disk_proxy_at(const Space *space, double distance)
{
	return fmin(pow(sinh(distance / space->scale / 2), 2), 1e308);
}

/* s1: a circle whose length is the number of nodes. */

static void
circle_read(Space *space, const Network *net)
{
	int theta = column_of(net, "theta");

	space->scale = net->names.count / (2 * PI);
	for (Node v = 0; v < net->names.count; v++)
		space->points[v] = polar_point(
			0, angle_wrap(coordinate(net, v, theta, -MAX_ANGLE, MAX_ANGLE)));
}

static double
circle_distance(const Space *space, const Point *p, const Point *q)
{
	return space->scale * space_proxy(space, p, q);
}

static double
circle_proxy_at(const Space *space, double distance)
{
	return distance / space->scale;
}

/* euclid: two dimensions, or three. */

static void
flat_read(Space *space, const Network *net)
{
	int x = column_of(net, "x"), y = column_of(net, "y"), z = column_of(net, "z");

	for (Node v = 0; v < net->names.count; v++) {
		Point *p = &space->points[v];

		*p = (Point){.x = coordinate(net, v, x, -MAX_COORDINATE, MAX_COORDINATE)};
		p->y = coordinate(net, v, y, -MAX_COORDINATE, MAX_COORDINATE);
		p->z = z < 0 ? 0 : coordinate(net, v, z, -MAX_COORDINATE, MAX_COORDINATE);
	}
}

static double
flat_distance(const Space *space, const Point *p, const Point *q)
{
	return sqrt(space_proxy(space, p, q));
}

static double
flat_proxy_at(const Space *space, double distance)
{
	(void)space;
	return distance * distance;
}

/* sphere: of radius 1, with coordinates in degrees. */

static void
sphere_read(Space *space, const Network *net)
{
	const double degree = PI / 180;
	int lat = column_of(net, "lat"), lon = column_of(net, "lon");

	for (Node v = 0; v < net->names.count; v++) {
		double latitude = coordinate(net, v, lat, -90, 90), x = latitude * degree;
		double y = fmod(coordinate(net, v, lon, -360, 360) + 360, 360) * degree;
		double cosine = sin((90 - fabs(latitude)) * degree); /* exactly 0 at a pole */

		space->points[v] =
			(Point){x, y, 0, sin(x / 2), cos(x / 2), cosine, sin(y / 2), cos(y / 2)};
	}
}

/* Near 1 asin is too steep, so the distance is then taken from the antipode. */
static double
sphere_distance(const Space *space, const Point *p, const Point *q)
{
	double proxy = space_proxy(space, p, q);

	if (proxy <= 0.99)
		return 2 * asin(sqrt(proxy));

	Point antipode = {.x = -q->x, .y = angle_wrap(q->y + PI), .h = q->h};

	return PI - 2 * asin(sqrt(space_careful_proxy(space, p, &antipode)));
}

static double
sphere_proxy_at(const Space *space, double distance)
{
	(void)space;
	return distance < PI ? pow(sin(distance / 2), 2) : 2;
}

/* table: any distances at all, even such as break the triangle inequality. */

static void
table_read(Space *space, const Network *net)
{
	space->table = distance_table_read(&net->nodes);
	for (Node v = 0; v < net->names.count; v++)
		space->points[v] = (Point){.x = (double)v * net->names.count, .y = v};
}

static double
table_proxy_at(const Space *space, double distance)
{
	(void)space;
	return distance;
}

#define TABLE_COLUMNS INDEX_COLUMN "|" DISTANCES_COLUMN

/* clang-format off */
const SpaceType space_types[SPACE_KINDS] = {
	[SPACE_NONE] = {"", ""},
	[SPACE_H2] = {"r|theta", "r|theta|kappa", POLAR_AXES, 0.5, disk_read, disk_distance, disk_proxy_at},
	[SPACE_S1] = {"theta", "r|theta|kappa", POLAR_AXES, 0, circle_read, circle_distance, circle_proxy_at},
	[SPACE_EUCLID] = {"x|y", "x|y|z", STRAIGHT_AXES, 0, flat_read, flat_distance, flat_proxy_at},
	[SPACE_SPHERE] = {"lat|lon", "lat|lon", STRAIGHT_AXES, 0, sphere_read, sphere_distance, sphere_proxy_at},
	[SPACE_TABLE] = {TABLE_COLUMNS, TABLE_COLUMNS, NO_AXES, 0, table_read, space_proxy, table_proxy_at}};
/* clang-format on */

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

/* The first column that a space needs and does not find; `at` is NULL if it finds all. */
static Span
missing_column(SpaceKind kind, const Names *columns)
{
	for (Span rest = span_of(space_types[kind].needed); rest.at;) {
		Span name = span_cut(&rest, '|');

		if (names_find(columns, name) < 0)
			return name;
	}
	return (Span){0};
}

/* The circle is no rival to the disk: its one column is part of a position there. */
SpaceKind
space_of_columns(const Names *columns, SpaceKind *rival)
{
	SpaceKind found = *rival = SPACE_NONE;

	for (SpaceKind kind = SPACE_NONE + 1; kind < SPACE_KINDS; kind++) {
		if (missing_column(kind, columns).at)
			continue;
		if (found == SPACE_NONE)
			found = kind;
		else if (!span_is_word(span_of(space_types[kind].needed),
		                       space_types[found].needed))
			*rival = kind;
	}
	return found;
}

Space
space_of(const Network *net, bool needed)
{
	Space space = {.kind = space_kind(net), .scale = 1};

	if (space.kind == SPACE_NONE && needed)
		fail_at(net->file, net->line,
		        "the network has no coordinates; bring them with net-import --coords or "
		        "--distances, or find them with hembed");
	if (space.kind == SPACE_NONE)
		return space;

	Span missing = missing_column(space.kind, &net->nodes.columns);

	if (missing.at)
		fail_at(net->file, net->line, "space %s needs a node column named %s",
		        tags_get(&net->tags, "space"), shown(missing));
	space.points = allocate_aligned(net->nodes.count, sizeof *space.points);
	space_types[space.kind].read(&space, net);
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
	free(space->table);
	space->points = NULL;
	space->table = NULL;
}

/* Where distances obey a formula, no pair is farther apart than by way of node 0. */
double
space_extent(const Space *space, Node count)
{
	double most = 0;

	for (Node u = 0; u < (space->table ? count : 1); u++)
		for (Node v = u + 1; v < count; v++)
			most = fmax(most, space_distance(space, u, v));
	return 2 * most;
}
