/* join-by-place - match nodes with rows by a column of numbers, or else by the order of the rows.
 * Time is linear in nodes and rows. */
#include "join-by-place.h"

#include "core/number.h"

static const char *
contents(const Coordinates *c)
{
	return c->space == SPACE_TABLE ? "distances" : "coordinates";
}

/* A name as a number; or -1. */
static int64_t
number_at(const Names *names, Node i)
{
	int64_t number;

	return integer_read(names_get(names, i), &number) ? number : -1;
}

/* Tries a key's numbers as places, counted from `first`. */
static bool
fits_places(Joining *j, const Key *key, int first)
{
	memset(j->trial, -1, (size_t)j->nodes * sizeof *j->trial);
	for (Node i = 0; i < j->rows; i++) {
		int64_t place = number_at(&key->cells, i) - first;

		if (place < 0 || place >= j->nodes || j->trial[place] >= 0)
			return false;
		j->trial[place] = i;
	}
	return first_lost(j, j->trial, j->rows) < 0;
}

/* Returns the key whose numbers are the nodes' places, or NULL. */
static const Key *
join_by_number(Joining *j)
{
	const Key *fit = NULL;

	for (size_t k = 0; k < j->c->key_count; k++) {
		const Key *key = &j->c->keys[k];

		for (int first = 0; first < 2 && key->numbers && !key->unsure; first++) {
			if (!fits_places(j, key, first))
				continue;
			if (fit == key)
				fail_at(j->c->table.file, 0,
				        "the numbers in %s could count the nodes of %s from 0 or "
				        "from 1; give every node a row",
				        key_heading(j, key), j->draft->in.name);
			take_trial(j, key, fit);
			fit = key;
		}
	}
	return fit;
}

/* Codes such as 1001, 1002 are no places, but a matrix may well be sorted by them. */
static void
join_by_order(Joining *j)
{
	if (j->rows != j->nodes)
		fail_at(j->c->table.file, 0, "%d rows of %s, but %s has %d nodes", j->rows,
		        contents(j->c), j->draft->in.name, j->nodes);
	for (size_t k = 0; k < j->c->key_count; k++) {
		const Key *key = &j->c->keys[k];

		if (key->numbers && !key->rising && (key->counts || !key->unsure))
			fail_at(j->c->table.file, 0,
			        "the nodes of %s could be in the order of the rows, or in that of "
			        "the numbers in %s; for the first, write - for that column in "
			        "--columns, and for the second, sort the rows",
			        j->draft->in.name, key_heading(j, key));
	}
	for (Node v = 0; v < j->nodes; v++)
		j->row[v] = v;
}

/* Rows without names serve an edge list if its nodes are numbered, from 0 or from 1.
 * Returns which. */
static int
join_by_row_number(Joining *j)
{
	const Names *ids = &j->draft->ids;
	int64_t least = INT64_MAX, most = 0;

	for (Node v = 0; v < j->nodes; v++) {
		least = MIN(least, number_at(ids, v));
		most = MAX(most, number_at(ids, v));
		if (least < 0)
			fail_at(j->c->table.file, 0,
			        "no row is named \"%s\", a node of %s, and that is no row number; "
			        "see --columns",
			        shown_decoded(names_get(ids, v)), j->draft->in.name);
	}
	if (least > 0 && most < j->rows)
		fail_at(j->c->table.file, 0,
		        "the rows have no numbers, and the nodes of %s could count from 0 or from "
		        "1; add a column of names",
		        j->draft->in.name);
	for (Node v = 0; v < j->nodes; v++) {
		int64_t row = number_at(ids, v) - (least > 0);

		j->row[v] = row < j->rows ? (Node)row : -1;
	}
	return least > 0;
}

static _Noreturn void
refuse_node(const Joining *j, Node v)
{
	fail_at(j->c->table.file, 0, "no %s for node \"%s\" of %s", contents(j->c),
	        shown_decoded(names_get(&j->draft->ids, v)), j->draft->in.name);
}

static _Noreturn void
refuse_repeated_name(const Coordinates *c)
{
	Names seen = {0};
	size_t row = 0;

	while (!span_is(attribute_get(&c->labels, 0, row), "NA") &&
	       (size_t)names_add(&seen, attribute_get(&c->labels, 0, row)) == row)
		row++;
	fail_at(c->table.file, table_line(&c->table, row), "the name \"%s\" is missing or repeated",
	        shown_decoded(attribute_get(&c->labels, 0, row)));
}

/* Labels that repeat cannot make a join, but they can show that one by place is wrong. */
static void
check_labels(const Joining *j, bool has_names)
{
	const Coordinates *c = j->c;
	int own = names_index(&j->draft->nodes.names, "label");
	Names theirs = {0};

	if (!c->labels.names.count || (!has_names && own < 0))
		return;
	for (size_t row = 0; row < c->table.count; row++)
		names_add(&theirs, attribute_get(&c->labels, 0, row));
	for (Node v = 0; v < j->nodes; v++) {
		Span label = has_names ? names_get(&j->draft->ids, v)
		                       : attribute_get(&j->draft->nodes, own, (size_t)v);
		size_t row = (size_t)j->row[v];

		if (j->row[v] >= 0 && !span_is(label, "NA") &&
		    !integer_read(label, &(int64_t){0}) && names_find(&theirs, label) >= 0 &&
		    !span_equal(label, attribute_get(&c->labels, 0, row)))
			fail_at(c->table.file, table_line(&c->table, row),
			        "names repeat, so this row would go to node %d of %s, but that is "
			        "\"%s\"; put the rows in the nodes' order",
			        v + 1, j->draft->in.name, shown_decoded(label));
	}
	names_free(&theirs);
}

typedef enum { OWN_NAMES, COUNT_IN_ORDER, COUNT_SHUFFLED } Naming;

/* Names such as pandas gives, 0, 1, 2, ..., say no more than the nodes' places do. */
static Naming
naming_of(const Names *ids)
{
	int first = names_index(ids, "0") < 0;
	bool in_order = true;

	for (Node v = 0; v < ids->count; v++) {
		int64_t place = number_at(ids, v) - first;

		if (place < 0 || place >= ids->count)
			return OWN_NAMES;
		in_order &= place == v;
	}
	return in_order ? COUNT_IN_ORDER : COUNT_SHUFFLED;
}

/* Names each row as the network does its node; `first` is an edge list's first number. */
static void
name_by_nodes(const Joining *j, Names *names, int first)
{
	Text number = {0};

	for (Node v = 0; j->draft->listed && v < j->nodes; v++)
		if (j->row[v] >= 0)
			j->trial[j->row[v]] = v;
	for (Node i = 0; i < j->rows; i++) {
		number.size = 0;
		text_integer(&number, (uint64_t)i + (uint64_t)first);
		names_add(names, j->draft->listed ? names_get(&j->draft->ids, j->trial[i])
		                                  : text_span(&number));
	}
	text_free(&number);
}

/* For nodes that no key has by name; `lost` is one that the best key lacks.  Returns the key that
 * is to name the rows, or NULL after it has put the network's names in `names`. */
const Key *
join_by_place(Joining *j, bool bare, Node lost, Names *names)
{
	const Draft *draft = j->draft;
	const Coordinates *c = j->c;
	const Key *own = c->key_count && c->keys->column == KEY_OF_NAMES ? c->keys : NULL;
	Naming naming = naming_of(&draft->ids);
	bool nameless =
		bare || (draft->numbered && naming == COUNT_IN_ORDER && j->rows == j->nodes);
	bool binding = own && !c->by_place && !(own->counts && draft->numbered);
	int first = 0;

	if (!nameless && !own && c->labels.names.count && !draft->listed)
		refuse_repeated_name(c);
	if (!nameless && (lost >= 0 || binding))
		refuse_node(j, MAX(lost, 0));
	if (draft->listed && naming == COUNT_SHUFFLED)
		fail_at(c->table.file, 0,
		        "the rows could follow the nodes of %s in their order there, or by their "
		        "numbers; add a column of names",
		        draft->in.name);
	if (!draft->listed)
		first = join_by_row_number(j);
	else if (!draft->numbered || !join_by_number(j))
		join_by_order(j);
	if ((lost = first_lost(j, j->row, j->rows)) >= 0)
		refuse_node(j, lost);
	check_labels(j, !nameless);
	if (own && (nameless || !draft->listed))
		return own;
	name_by_nodes(j, names, first);
	return NULL;
}
