/* pajek - Pajek's .net files.
 * *Vertices, then any of *Edges, *Arcs, *Edgeslist, *Arcslist and *Matrix.  A row's fixed fields
 * may be followed by pairs of a keyword and its value. */
#include "readers.h"

#define SECTION_NAMES "*network|*vertices|*edges|*arcs|*edgeslist|*arcslist|*matrix"
typedef enum { NETWORK, VERTICES, EDGE_ROWS, ARC_ROWS, EDGE_LISTS, ARC_LISTS, MATRIX_ROWS } Section;

typedef struct {
	Draft *draft;
	Sheet sheet;
	int64_t nodes;
	int64_t first_mode;  /* a two-mode network's first kind of node has the lower numbers */
	int64_t cell, cells; /* how far a matrix has got, and its size */
} Pajek;

static Node
node_at(const Pajek *p, size_t field)
{
	return (Node)draft_integer(p->draft, p->sheet.cells[field], "vertex", 1, p->nodes) - 1;
}

static void
read_vertex(Pajek *p)
{
	const Span *cells = p->sheet.cells;
	size_t v = (size_t)node_at(p, 0), at = 2, count = p->sheet.count;
	double value;

	if (count > 1)
		draft_set(p->draft, &p->draft->nodes, span_of("label"), v, cells[1]);
	for (; at < MIN(count, 5) && number_read(cells[at], &value); at++)
		draft_set(p->draft, &p->draft->nodes, word_at("x|y|z", (int)at - 2), v, cells[at]);
	if (at < count &&
	    span_is_word(cells[at], "ellipse|box|diamond|triangle|cross|empty|house|man|woman"))
		draft_set(p->draft, &p->draft->nodes, span_of("shape"), v, cells[at++]);
	for (; at + 1 < count; at += 2)
		draft_set(p->draft, &p->draft->nodes, cells[at], v, cells[at + 1]);
}

static void
read_link(Pajek *p)
{
	const Span *cells = p->sheet.cells;
	bool has_relation = cells[0].size && cells[0].at[cells[0].size - 1] == ':';
	size_t at = has_relation;
	double weight;

	if (p->sheet.count < at + 2)
		input_fail(&p->draft->in, "expected two vertices");

	Node src = node_at(p, at);

	draft_link(p->draft, src, node_at(p, at + 1));
	at += 2;
	if (at < p->sheet.count && sheet_is_number(&p->sheet, cells[at], &weight)) {
		draft_weigh_last(p->draft, weight);
		at++;
	}
	for (; at + 1 < p->sheet.count; at += 2)
		draft_set_on_last(p->draft, cells[at], cells[at + 1]);
}

static void
read_matrix_row(Pajek *p)
{
	int64_t width = p->nodes - p->first_mode;

	for (size_t i = 0; i < p->sheet.count; i++, p->cell++) {
		double weight = sheet_number(&p->sheet, p->sheet.cells[i], "entry");

		if (p->cell == p->cells)
			input_fail(&p->draft->in, "the matrix has too many entries");
		if (weight == 0)
			continue;
		draft_link(p->draft, (Node)(p->cell / width),
		           (Node)(p->first_mode + p->cell % width));
		draft_weigh_last(p->draft, weight);
	}
}

static Section
start_section(Pajek *p)
{
	Draft *draft = p->draft;
	const Span *cells = p->sheet.cells;
	int section = span_place(cells[0], SECTION_NAMES);

	if (section < 0 || (section <= VERTICES) == draft->listed ||
	    (section == VERTICES && p->sheet.count < 2))
		input_fail(&draft->in,
		           "unexpected %s: a file must hold one network, *Vertices N and then its "
		           "links",
		           shown(cells[0]));
	if (section == VERTICES) {
		p->nodes = draft_integer(draft, cells[1], "vertices", 0, MAX_NODES);
		p->first_mode = p->sheet.count > 2
		                        ? draft_integer(draft, cells[2], "first mode", 0, p->nodes)
		                        : 0;
		draft_number_nodes(draft, 1, p->nodes);
	}
	p->cell = 0;
	p->cells = section == MATRIX_ROWS
	                   ? (p->first_mode ? p->first_mode : p->nodes) * (p->nodes - p->first_mode)
	                   : 0;
	draft->ones_mean_links |= section == MATRIX_ROWS;
	draft->zeros_implied |= section == MATRIX_ROWS;
	return (Section)section;
}

void
read_pajek(Draft *draft)
{
	Pajek p = {draft, {.in = &draft->in, .separator = ' ', .percent_comments = true}};
	Section section = NETWORK;

	draft->default_weight = 1;
	while (sheet_any_row(&p.sheet)) {
		if (span_starts(p.sheet.cells[0], "*") && p.cell == p.cells)
			section = start_section(&p);
		else if (section == NETWORK)
			input_fail(&draft->in, "expected *Vertices");
		else if (section == VERTICES)
			read_vertex(&p);
		else if (section == EDGE_ROWS || section == ARC_ROWS)
			read_link(&p);
		else if (section == MATRIX_ROWS)
			read_matrix_row(&p);
		else
			for (size_t i = 1; i < p.sheet.count; i++)
				draft_link(draft, node_at(&p, 0), node_at(&p, i));
	}
	if (p.cell < p.cells || !draft->listed)
		input_fail(&draft->in, "the file ends too soon");
	sheet_free(&p.sheet);
}
