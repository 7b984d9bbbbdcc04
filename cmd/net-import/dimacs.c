/* dimacs - the graph files of the DIMACS challenges.
 * A row's first letter says what it is: c a comment, "p [PROBLEM] NODES LINKS" the size, "n NODE
 * VALUE" a node's value, and e or a a link, with its two ends and perhaps a weight.  An arc of a
 * problem of least cost has three numbers: its least flow, its capacity and its cost. */
#include "readers.h"
#include "weights.h"

static bool
is_size_row(const Sheet *sheet)
{
	return sheet->count >= 3 && sheet->count <= 4 && span_is(sheet->cells[0], "p") &&
	       integer_read(sheet->cells[sheet->count - 2], &(int64_t){0}) &&
	       integer_read(sheet->cells[sheet->count - 1], &(int64_t){0});
}

bool
is_dimacs(Input *in)
{
	Sheet sheet = {.in = in, .separator = ' '};
	bool sized = false, fits = false;
	Span line;

	for (size_t ahead = 0; sheet_peek_row(&sheet, &ahead, &line);) {
		sheet_split(&sheet, line);
		if (!sheet.count || span_is(sheet.cells[0], "c"))
			continue;
		fits = sized ? span_is_word(sheet.cells[0], "e|a|n") : is_size_row(&sheet);
		if (sized || !fits)
			break;
		sized = true;
		fits = sheet.count == 4; /* all that a graph without links has */
	}
	sheet_free(&sheet);
	return fits;
}

static void
read_link(Draft *draft, const Sheet *sheet)
{
	const Span *cells = sheet->cells;
	Node end[2];

	if (sheet->count < 3 || sheet->count == 5 || sheet->count > 6)
		input_fail(&draft->in, "expected two nodes, and then no number, one or three");
	for (int i = 0; i < 2; i++)
		end[i] = (Node)draft_integer(draft, cells[1 + i], "node", 1, draft->ids.count) - 1;
	draft_link(draft, end[0], end[1]);
	if (sheet->count == 4)
		set_on_link(draft, draft->count - 1, span_of("weight"), cells[3]);
	for (int i = 0; sheet->count == 6 && i < 3; i++)
		set_on_link(draft, draft->count - 1, word_at("least|capacity|cost", i),
		            cells[3 + i]);
}

/* A comment is free text, in which a quote need not be closed. */
static bool
next_row(Sheet *sheet)
{
	for (Span line; input_line(sheet->in, &line);) {
		sheet_split(sheet, line);
		if (sheet->count && !span_starts(sheet->cells[0], "c"))
			return true;
	}
	return false;
}

void
read_dimacs(Draft *draft)
{
	Sheet sheet = {.in = &draft->in, .separator = ' '};

	if (!next_row(&sheet) || !is_size_row(&sheet))
		input_fail(&draft->in,
		           "expected DIMACS's row p, with the numbers of nodes and links");

	int64_t links = draft_integer(draft, sheet.cells[sheet.count - 1], "links", 0, MAX_LINKS);

	draft_number_nodes(
		draft, 1,
		draft_integer(draft, sheet.cells[sheet.count - 2], "nodes", 0, MAX_NODES));
	while (next_row(&sheet)) {
		const Span *cells = sheet.cells;

		if (span_is_word(cells[0], "e|a"))
			read_link(draft, &sheet);
		else if (!span_is(cells[0], "n") || sheet.count < 2)
			input_fail(&draft->in, "expected a row c, n, e or a, got \"%s\"",
			           shown(cells[0]));
		else
			draft_set(draft, &draft->nodes, span_of("value"),
			          (size_t)draft_integer(draft, cells[1], "node", 1,
			                                draft->ids.count) -
			                  1,
			          sheet.count > 2 ? cells[2] : span_of("1"));
	}
	/* Published files count each link once or twice, whether they list it once or twice. */
	if ((int64_t)draft->count < links && 2 * (int64_t)draft->count != links)
		input_fail(&draft->in, "the file ends after %zu of the %lld links that it promises",
		           draft->count, (long long)links);
	sheet_free(&sheet);
}
