/* adjlist - NetworkX's adjacency list: in each row, a node and any number of its neighbours.
 * Blanks separate them, unless --separator says otherwise. */
#include "readers.h"

void
read_adjlist(Draft *draft)
{
	Sheet sheet = {
		.in = &draft->in, .separator = settings.separator, .comment_rule = COMMENTS_YES};

	if (!sheet.separator)
		sheet.separator = ' ';
	while (sheet_any_row(&sheet)) {
		Node src = draft_node(draft, sheet.cells[0]);

		for (size_t i = 0; i < sheet.count; i++) {
			Span cell = sheet.cells[i];

			if (span_starts(cell, "{"))
				input_fail(&draft->in, "a link has attributes in braces; have "
				                       "NetworkX write GraphML instead");
			if (!settings.separator && memchr(cell.at, ',', cell.size))
				input_fail(&draft->in, "either commas or blanks could separate the "
				                       "names; say which with --separator");
			if (i && cell.size)
				draft_link(draft, src, draft_node(draft, cell));
		}
	}
	if (!draft->ids.count)
		fail_at(draft->in.name, 0, "the input is empty, or has only comments");
	sheet_free(&sheet);
}
