/* places - give each network its coordinates and distances: those that serve all, its slice of a
 * stack, or the file that its id names.  Several threads may assemble at once. */
#include "places.h"

#include "assemble.h"
#include "distances.h"
#include "files.h"
#include "join.h"

#define ID_MARK "{}"

/* What a file gives to one network, and the memory that goes with it. */
typedef struct {
	const Coordinates *table; /* NULL without the option */
	Coordinates own;
	char *path, *name;
} Share;

/* A matrix has a row for each node, unless only its columns are enough for them. */
static Coordinates
from_matrix(const char *name, Array matrix, Use use, size_t nodes)
{
	if (use == FOR_DISTANCES)
		return distances_from_array(name, &matrix);

	size_t rows = matrix.size[0], columns = matrix.size[1];
	double *values = array_doubles(&matrix);

	if (rows < nodes && columns >= nodes) {
		Array turned = {
			.axes = 2,
			.size = {columns, rows},
			.step = {1, columns},
			.values = {(const char *)values, rows * columns, 'f', sizeof *values}};
		Coordinates made = from_matrix(name, turned, use, nodes);

		free(values);
		return made;
	}
	Coordinates made = coordinates_from_numbers(name, values, rows, columns);

	free(values);
	return made;
}

static Coordinates
from_text(Slices *slices, const char *path, Use use)
{
	reopen_as_text(&slices->in);
	return use == FOR_DISTANCES ? read_distances(path) : read_coordinates(path);
}

static PlaceFile
open_file(const char *path, Use use, size_t networks)
{
	PlaceFile file = {path, use};

	if (!path || strstr(path, ID_MARK))
		return file;
	file.slices = slices_open(path, use, networks);
	/* Which way a matrix of coordinates lies depends on the network. */
	if (file.slices.count > (use == FOR_DISTANCES))
		return file;
	file.shared = allocate(1, sizeof *file.shared);
	*file.shared = file.slices.count
	                       ? from_matrix(file.slices.name, slices_get(&file.slices, 0), use, 0)
	                       : from_text(&file.slices, path, use);
	return file;
}

static char *
path_with_id(const char *pattern, const char *id, const char *network_file)
{
	Text path = {0};

	if (!id)
		fail_at(network_file, 0, "there is no id to stand for " ID_MARK " in %s", pattern);
	for (const char *mark; (mark = strstr(pattern, ID_MARK));
	     pattern = mark + strlen(ID_MARK)) {
		text_add(&path, (Span){pattern, (size_t)(mark - pattern)});
		text_decode(&path, span_of(id));
	}
	text_put(&path, pattern);
	text_string(&path);
	return path.at;
}

static void
take_slice(Share *share, const Slices *slices, size_t index, Use use, const Draft *draft)
{
	index = slices->count > 1 ? index : 0;
	share->name = slices_name(slices, index);
	share->own =
		from_matrix(share->name, slices_get(slices, index), use, (size_t)draft->ids.count);
}

static void
take_share(Share *share, const PlaceFile *file, size_t index, const char *id, const Draft *draft)
{
	*share = (Share){file->shared};
	if (!file->path || file->shared)
		return;
	share->table = &share->own;
	if (file->slices.count) {
		take_slice(share, &file->slices, index, file->use, draft);
		return;
	}
	share->path = path_with_id(file->path, id, draft->in.name);

	Slices slices = slices_open(share->path, file->use, 1);

	if (slices.count)
		take_slice(share, &slices, 0, file->use, draft);
	else
		share->own = from_text(&slices, share->path, file->use);
	slices_close(&slices);
}

static void
share_free(Share *share)
{
	coordinates_free(&share->own);
	free(share->path);
	free(share->name);
}

static void
check_count(const Coordinates *distances, const Draft *draft, size_t nodes)
{
	if (!distances->key_count && distances->table.count != nodes)
		fail_at(distances->table.file, 0, "distances between %zu nodes, but %s has %zu",
		        distances->table.count, draft->in.name, nodes);
}

/* Rows without names are in the nodes' order.  There is none to go by if the coordinates have
 * put the nodes in another order than the network's own file or their numbers do. */
static bool
has_one_order(const Network *net, const Draft *draft)
{
	int64_t last = -1, number;
	bool rising = true;

	for (Node v = 0; v < net->names.count; v++) {
		Span name = names_get(&net->names, v);
		Node listed = draft->listed ? names_find(&draft->ids, name) : -1;

		if (listed >= 0)
			number = listed;
		else if (!integer_read(name, &number))
			return true;
		rising &= number > last;
		last = number;
	}
	return rising;
}

/* The nodes, as the coordinates have named and ordered them, are joined to the rows anew. */
static Node *
match_distances(const Network *net, const Draft *draft, const Coordinates *distances)
{
	size_t n = net->nodes.count;
	bool nameless = n && integer_read(names_get(&net->names, 0), &(int64_t){0});
	Draft nodes = {.in.name = draft->in.name,
	               .ids = net->names,
	               .listed = true,
	               .numbered = draft->numbered && nameless};
	bool *needed = memset(allocate(n, sizeof *needed), true, n);

	check_count(distances, draft, n);

	Join join = join_rows(&nodes, false, needed, distances);

	if ((!join.key || nodes.numbered) && !has_one_order(net, draft))
		fail_at(distances->table.file, 0,
		        "the rows could be in the order of %s or of the coordinates; label them "
		        "with the names of the nodes",
		        draft->in.name);
	names_free(&join.names);
	free(needed);
	return join.row;
}

/* For nodes that the coordinates have already placed. */
static void
add_distances(Network *net, const Draft *draft, const Coordinates *distances)
{
	Node *row = match_distances(net, draft, distances);
	Table *nodes = &net->nodes, joined = {.file = nodes->file};
	Text header = {0};

	names_write(&header, &nodes->columns);
	names_write(&header, &distances->table.columns);
	names_add_header(&joined.columns, span_after(text_span(&header), 1), nodes->file, 0);
	for (size_t v = 0; v < nodes->count; v++) {
		text_add(&joined.text, table_row(nodes, v));
		text_add(&joined.text, table_row(&distances->table, (size_t)row[v]));
		table_end_row(&joined);
	}
	table_free(nodes);
	*nodes = joined;
	text_free(&header);
	free(row);
}

/* The space is the one given, or that of the coordinates, or the one that the file states. */
static void
tag_space(Network *net, const Draft *draft, const Coordinates *coordinates)
{
	int space = settings.space >= 0 || !coordinates ? settings.space : (int)coordinates->space;

	tags_set(&net->tags, span_of("space"), span_of("none"));
	tags_copy(&net->tags, &draft->tags);
	if (space < 0)
		space = MAX(span_place(span_of(tags_get(&net->tags, "space")), SPACE_NAMES),
		            SPACE_NONE);
	tags_set(&net->tags, span_of("space"), word_at(SPACE_NAMES, space));
	if (coordinates && coordinates->zeta != 0)
		tags_set_number(&net->tags, "zeta", coordinates->zeta);
}

Places
places_open(const char *coordinates, const char *distances, size_t networks)
{
	Places places = {open_file(coordinates, FOR_COORDINATES, networks)};

	places.distances = open_file(distances, FOR_DISTANCES, networks);
	return places;
}

size_t
places_assemble(const Places *places, size_t index, const char *id, Network *net, Draft *draft,
                const bool *kept)
{
	Share coordinates, distances;

	take_share(&coordinates, &places->coordinates, index, id, draft);
	take_share(&distances, &places->distances, index, id, draft);

	const Coordinates *table = distances.table;

	if (table && draft->listed && !coordinates.table)
		check_count(table, draft, (size_t)draft->ids.count);

	size_t left_out = assemble(net, draft, kept, coordinates.table ? coordinates.table : table);

	tag_space(net, draft, coordinates.table);
	if (coordinates.table || !table)
		space_check(net, false);
	if (coordinates.table && table)
		add_distances(net, draft, table);
	if (table)
		tags_set(&net->tags, span_of("space"), word_at(SPACE_NAMES, SPACE_TABLE));
	net->nodes.file = draft->in.name;
	share_free(&coordinates);
	share_free(&distances);
	return left_out;
}

static void
close_file(PlaceFile *file)
{
	if (file->shared)
		coordinates_free(file->shared);
	free(file->shared);
	slices_close(&file->slices);
}

void
places_close(Places *places)
{
	close_file(&places->coordinates);
	close_file(&places->distances);
}
