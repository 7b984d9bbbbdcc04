/* positions - mean coordinates, mean directions on the sphere, or mean distances in a table.
 * A map in h2 or s1 may be turned or mirrored at will, so two that differ have no mean. */
#include "positions.h"

#include "core/number.h"
#include "edit/modify.h"
#include "graph/distance-table.h"

enum { AXES = 3 };
#define NO_DIRECTION 1e-9 /* a mean of unit vectors that is shorter than this */
#define WAY_OUT "net-edit --space none first, to do without coordinates"

/* A running mean, which is exact while the values are all the same. */
static void
mean_add(Mean *mean, double value)
{
	mean->value += (value - mean->value) / (double)++mean->count;
}

static size_t
triangle_place(Node u, Node v)
{
	size_t row = (size_t)MAX(u, v);

	return row * (row + 1) / 2 + (size_t)MIN(u, v);
}

Positions
positions_like(const Network *net)
{
	SpaceKind kind = space_kind(net);

	return (Positions){kind, kind == SPACE_H2 ? space_zeta(net) : 1,
	                   kind == SPACE_EUCLID && names_index(&net->nodes.columns, "z") >= 0};
}

static void
make_room(Positions *positions, const Network *net, Node nodes)
{
	bool table = positions->kind == SPACE_TABLE;
	size_t count = table ? triangle_place(nodes, 0) : AXES * (size_t)nodes;

	if (table && nodes > MAX_TABLE_NODES)
		fail_at(net->file, net->line,
		        "the group has more than %d nodes, which is the limit for a table of "
		        "distances",
		        MAX_TABLE_NODES);
	if (count > positions->count)
		positions->means = reallocate(positions->means, count, sizeof(Mean));
	while (positions->count < count)
		positions->means[positions->count++] = (Mean){0};
}

static void
add_point(Mean *means, SpaceKind kind, Point p)
{
	if (kind == SPACE_SPHERE)
		p = (Point){cos(p.x) * cos(p.y), cos(p.x) * sin(p.y), sin(p.x)};
	mean_add(&means[0], p.x);
	mean_add(&means[1], p.y);
	mean_add(&means[2], p.z);
}

static void
add_points(Positions *positions, const Network *net, const Space *space, const Node *number)
{
	for (Node v = 0; v < net->names.count; v++) {
		Mean *means = &positions->means[AXES * (size_t)number[v]];
		Point p = space->points[v];

		if (space_types[space->kind].axes == POLAR_AXES && means->count &&
		    (means[0].value != p.x || means[1].value != p.y))
			fail_at(net->file, table_line(&net->nodes, (size_t)v),
			        "node \"%s\" lies elsewhere in an earlier network, and maps that "
			        "can be turned at will have no mean; use " WAY_OUT
			        ", and hembed to map the consensus",
			        shown(names_get(&net->names, v)));
		add_point(means, space->kind, p);
	}
}

void
positions_add(Positions *positions, const Network *net, const Node *number, Node nodes)
{
	Positions own = positions_like(net);

	if (own.kind != positions->kind || own.zeta != positions->zeta ||
	    own.has_z != positions->has_z)
		fail_at(net->file, net->line,
		        "the space, its zeta or its number of axes is not that of the group's "
		        "first network; part them with --by, or use " WAY_OUT);
	if (own.kind == SPACE_NONE)
		return;

	Space space = space_of(net, true);

	make_room(positions, net, nodes);
	if (space.kind == SPACE_TABLE)
		for (Node u = 0; u < net->names.count; u++)
			for (Node v = 0; v <= u; v++)
				mean_add(&positions->means[triangle_place(number[u], number[v])],
				         space_distance(&space, u, v));
	else
		add_points(positions, net, &space, number);
	space_free(&space);
}

static void
write_distances(const Positions *positions, Network *mean)
{
	Table table = {0};

	for (int32_t c = 0; c < mean->nodes.columns.count; c++)
		names_add(&table.columns, names_get(&mean->nodes.columns, c));
	names_add(&table.columns, span_of(INDEX_COLUMN));
	names_add(&table.columns, span_of(DISTANCES_COLUMN));
	for (Node u = 0; u < mean->names.count; u++) {
		text_add(&table.text, table_row(&mean->nodes, (size_t)u));
		text_format(&table.text, "\t%d", u + 1);
		for (Node v = 0; v <= u; v++) {
			Mean distance = positions->means[triangle_place(u, v)];

			if (!distance.count)
				fail("no network of the group has both \"%s\" and \"%s\", so their "
				     "distance is unknown; use " WAY_OUT,
				     shown(names_get(&mean->names, v)),
				     shown(names_get(&mean->names, u)));
			text_char(&table.text, v ? DISTANCE_SEPARATOR : '\t');
			text_exact(&table.text, distance.value);
		}
		table_end_row(&table);
	}
	table_free(&mean->nodes);
	mean->nodes = table;
}

/* The value of a node's coordinate, counted as in the space's list of needed columns. */
static double
coordinate(const Positions *positions, const Network *mean, Node v, int axis)
{
	const Mean *means = &positions->means[AXES * (size_t)v];
	double x = means[0].value, y = means[1].value, z = means[2].value;

	if (positions->kind == SPACE_EUCLID)
		return means[axis].value;
	if (positions->kind != SPACE_SPHERE)
		return positions->kind == SPACE_H2 && axis == 0 ? x / positions->zeta : y;
	if (hypot(hypot(x, y), z) < NO_DIRECTION)
		fail("the places of node \"%s\" balance around the globe, and have no mean; "
		     "use " WAY_OUT,
		     shown(names_get(&mean->names, v)));
	return (axis == 0 ? atan2(z, hypot(x, y)) : atan2(y, x)) / PI * 180;
}

void
positions_write(const Positions *positions, Network *mean)
{
	const SpaceType *type = &space_types[positions->kind];
	Span rest = span_of(positions->has_z ? type->position : type->needed);

	if (positions->kind == SPACE_TABLE)
		write_distances(positions, mean);
	for (int axis = 0; type->axes != NO_AXES && rest.at; axis++) {
		char *name = span_copy(span_cut(&rest, '|'));
		double *values = allocate(mean->nodes.count, sizeof *values);

		for (Node v = 0; v < mean->names.count; v++)
			values[v] = coordinate(positions, mean, v, axis);
		if (names_index(&mean->nodes.columns, name) < 0)
			table_set(&mean->nodes, name, values);
		free(values);
		free(name);
	}
}
