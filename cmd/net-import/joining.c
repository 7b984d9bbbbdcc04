/* joining - judge one way of matching nodes with rows, and take it unless another differs. */
#include "joining.h"

const char *
key_heading(const Joining *j, const Key *key)
{
	return key->column == KEY_OF_NAMES ? "the rows' ids"
	       : key->column == KEY_UNHEADED
	               ? "the first column"
	               : shown_decoded(names_get(&j->c->table.columns, key->column));
}

/* The first node that must have a row and has none; or -1.  An unlinked one needs none, unless
 * the file lists all its nodes and a row is left over too: the names then only partly match. */
Node
first_lost(const Joining *j, const Node *row, Node found)
{
	for (Node v = 0; v < j->nodes; v++)
		if (row[v] < 0 && (j->linked[v] || (j->draft->listed && found < j->rows)))
			return v;
	return -1;
}

/* Takes the trial, which a key gave, unless an `earlier` key gave another result. */
void
take_trial(Joining *j, const Key *key, const Key *earlier)
{
	if (earlier && memcmp(j->row, j->trial, (size_t)j->nodes * sizeof *j->row) != 0)
		fail_at(j->c->table.file, 0,
		        "the nodes of %s could go by %s or by %s; in --columns, write - for the "
		        "one that does not count",
		        j->draft->in.name, key_heading(j, earlier), key_heading(j, key));
	memcpy(j->row, j->trial, (size_t)j->nodes * sizeof *j->row);
}
