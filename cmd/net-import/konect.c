/* konect - the out.* files of the Koblenz network collection.
 * "% sym|asym|bip WEIGHTS" comes first, and often "% LINKS LEFT RIGHT".  A row is two numbers,
 * perhaps a weight and perhaps a time.  The sides of a bipartite network both count from 1. */
#include "readers.h"

static Node
node_on_side(Draft *draft, const char *side, int64_t number)
{
	Node count = draft->ids.count;

	draft->scratch.size = 0;
	text_put(&draft->scratch, side);
	text_put(&draft->scratch, *side ? ":" : "");
	text_integer(&draft->scratch, (uint64_t)number);

	Node node = names_add(&draft->ids, text_span(&draft->scratch));

	if (*side && node == count)
		attribute_set(&draft->nodes, span_of("side"), (size_t)node, span_of(side));
	return node;
}

/* Splits the next line without taking it, if it is a comment. */
static bool
peek_comment(Sheet *sheet, size_t *at)
{
	Span line;

	return input_peek_line(sheet->in, at, &line) && span_starts(line, "%") &&
	       sheet_split(sheet, span_after(line, 1));
}

void
read_konect(Draft *draft)
{
	Sheet sheet = {.in = &draft->in, .separator = ' ', .percent_comments = true};
	size_t at = 0;
	bool described = peek_comment(&sheet, &at) && sheet.count > 0;
	bool two_sided = described && span_is_word(sheet.cells[0], "bip");
	bool weighted =
		!(described && sheet.count > 1 && span_is_word(sheet.cells[1], "unweighted"));
	/* In a "positive" network links repeat, and a row without a weight stands for one. */
	bool counted = described && sheet.count > 1 && span_is_word(sheet.cells[1], "positive") &&
	               settings.merge == MERGE_SUM;
	const char *sides[2] = {two_sided ? "left" : "", two_sided ? "right" : ""};
	int64_t promised = -1;

	if (described && sheet.count > 1 && span_is_word(sheet.cells[1], "dynamic"))
		fail_at(draft->in.name, 1,
		        "a dynamic network adds and removes links over time; pick the links of one "
		        "moment first");
	if (peek_comment(&sheet, &at) && sheet.count == 3 &&
	    integer_read(sheet.cells[0], &promised)) {
		for (int side = 0; side < 2; side++)
			for (int64_t v = 1, count = draft_integer(draft, sheet.cells[1 + side],
			                                          "nodes", 0, MAX_NODES);
			     v <= count; v++)
				node_on_side(draft, sides[side], v);
		draft->listed = true;
	}
	draft->default_weight = 1;
	while (sheet_any_row(&sheet)) {
		if (sheet.count < 2)
			input_fail(&draft->in, "expected two nodes in each row");

		Node end[2];

		for (int i = 0; i < 2; i++)
			end[i] = node_on_side(
				draft, sides[i],
				draft_integer(draft, sheet.cells[i], "node", 0, INT64_MAX));
		draft_link(draft, end[0], end[1]);
		if (weighted && sheet.count > 2)
			draft_weigh_last(draft, sheet_number(&sheet, sheet.cells[2], "weight"));
		else if (counted)
			draft_weigh_last(draft, 1);
		if (sheet.count > 3)
			draft_set(draft, &draft->links, span_of("time"), draft->count - 1,
			          sheet.cells[3]);
	}
	if (promised > (int64_t)draft->count)
		note("%s: the header counts %lld links, but there are %zu rows", draft->in.name,
		     (long long)promised, draft->count);
	sheet_free(&sheet);
}
