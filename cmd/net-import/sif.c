/* sif - Cytoscape's simple interaction format.
 * A row is a node, a relation and any number of targets; or a node alone.  If a file has a tab
 * anywhere, tabs separate its fields, and otherwise spaces do. */
#include "readers.h"

static char
separator_of(Input *in)
{
	Span line;

	for (size_t ahead = 0; input_peek_line(in, &ahead, &line);)
		if (memchr(line.at, '\t', line.size))
			return '\t';
	return ' ';
}

void
read_sif(Draft *draft)
{
	Sheet sheet = {.in = &draft->in, .separator = separator_of(&draft->in)};

	while (sheet_any_row(&sheet)) {
		Node src = draft_node(draft, sheet.cells[0]);

		while (!sheet.cells[sheet.count - 1].size)
			sheet.count--;
		if (sheet.count == 2)
			input_fail(&draft->in, "expected a node, a relation and its targets; for "
			                       "two names a row, use --format edges");
		for (size_t i = 2; i < sheet.count; i++) {
			draft_link(draft, src, draft_node(draft, sheet.cells[i]));
			draft_set(draft, &draft->links, span_of("relation"), draft->count - 1,
			          sheet.cells[1]);
		}
	}
	if (!draft->ids.count)
		fail_at(draft->in.name, 0, "the input is empty, or has only comments");
	sheet_free(&sheet);
}
