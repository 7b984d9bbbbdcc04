/* join - match a network's nodes with rows of coordinates.
 *
 * Nodes with names are looked up in each column that tells the rows apart.  Nodes that have only
 * places, as in a bare matrix, go by a column of numbers, and only without one by the order of the
 * rows.  Where two ways fit and differ, it is an error.  Time is linear in nodes and rows. */
#include "join.h"

#include "ids.h"
#include "join-by-place.h"

/* Looks each node up in a key; `loosely`, without regard to letter case and leading zeros.
 * Returns how many it finds. */
static Node
look_up(Joining *j, const Key *key, bool loosely)
{
	Names rows = {0}, nodes = {0};
	Text scratch = {0};
	Node found = 0;

	for (Node i = 0; loosely && i < j->rows; i++)
		names_add(&rows, loose_id(&scratch, names_get(&key->cells, i)));
	for (Node v = 0; v < j->nodes; v++) {
		Span name = names_get(&j->draft->ids, v);

		if (loosely)
			names_add(&nodes, name = loose_id(&scratch, name));
		j->trial[v] = names_find(loosely ? &rows : &key->cells, name);
		found += j->trial[v] >= 0;
	}
	if (loosely && (rows.count < j->rows || nodes.count < j->nodes))
		found = 0;
	names_free(&rows);
	names_free(&nodes);
	text_free(&scratch);
	return found;
}

static bool
has_sure_numbers(const Coordinates *c)
{
	for (size_t k = 0; k < c->key_count; k++)
		if (c->keys[k].numbers && !c->keys[k].unsure)
			return true;
	return false;
}

/* Returns the key that fits, or NULL.  `lost` is then a node that the best key lacks, or -1 if
 * no key has any of them. */
static const Key *
join_by_name(Joining *j, Node *lost)
{
	const Key *fit = NULL;
	Node most = 0;

	for (int loosely = 0; loosely < 2 && !fit; loosely++) {
		for (size_t k = 0; k < j->c->key_count; k++) {
			const Key *key = &j->c->keys[k];

			/* Row numbers fit by accident, so they yield to any other numbers. */
			if (key->unsure && key->numbers && has_sure_numbers(j->c))
				continue;

			Node found = look_up(j, key, loosely),
			     missing = first_lost(j, j->trial, found);

			if (found > most) {
				most = found;
				*lost = missing;
			}
			if ((!found && j->nodes) || missing >= 0)
				continue;
			take_trial(j, key, fit);
			fit = key;
			if (key->column == KEY_OF_NAMES)
				return fit;
		}
	}
	return fit;
}

Join
join_rows(const Draft *draft, bool relabelled, const bool *linked, const Coordinates *c)
{
	size_t nodes = (size_t)draft->ids.count;
	Join join = {.row = allocate(nodes, sizeof(Node))};
	Joining j = {draft,
	             c,
	             linked,
	             draft->ids.count,
	             (Node)c->table.count,
	             join.row,
	             allocate(nodes, sizeof(Node))};
	bool bare = draft->numbered && !relabelled;
	Node lost = -1;
	const Key *key = bare ? NULL : join_by_name(&j, &lost);

	if (!key)
		key = join_by_place(&j, bare, lost, &join.names);
	else if (key->numbers && c->keys->column == KEY_OF_NAMES)
		key = c->keys;
	join.key = key;
	free(j.trial);
	return join;
}
