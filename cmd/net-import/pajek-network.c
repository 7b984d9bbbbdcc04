/* pajek-network - the sections of one network in a Pajek file.
 * *Vertices, then any of *Edges, *Arcs, *Edgeslist, *Arcslist and *Matrix, each perhaps of a
 * relation, as in *Arcs :2 "likes".  A row's fixed fields may be followed by [times], and by pairs
 * of a keyword and its value. */
#include "pajek-network.h"

#include <ctype.h>

#include "markup.h"

#define SECTION_NAMES "*edges|*arcs|*edgeslist|*arcslist|*matrix"
typedef enum { VERTICES = -1, EDGE_ROWS, ARC_ROWS, EDGE_LISTS, ARC_LISTS, MATRIX_ROWS } Section;

#define SHAPES "ellipse|box|diamond|triangle|cross|empty|house|man|woman"

typedef struct {
	Draft *draft;
	Sheet *sheet;
	int64_t nodes;
	int64_t first_mode;  /* a two-mode network's first kind of node has the lower numbers */
	int64_t cell, cells; /* how far a matrix has got, and its size */
	Tags relations;      /* the name of each, by its number */
	int relation;        /* the place among them of the section's, or -1 */
	Text text;
} Pajek;

/* Pajek has no escapes, so a label may end in a quote or a backslash, as in "a"" or "a\".  That
 * character is left out, as it would hide the closing quote. */
static void
split_without_escapes(Sheet *sheet, Span line)
{
	Text *plain = &sheet->joined;

	plain->size = 0;
	for (size_t i = 0; i < line.size; i++) {
		bool before_close = i + 1 < line.size && line.at[i + 1] == '"' &&
		                    (i + 2 == line.size || isblank((unsigned char)line.at[i + 2]));

		if (!before_close || (line.at[i] != '"' && line.at[i] != '\\'))
			text_char(plain, line.at[i]);
	}
	if (!sheet_split(sheet, text_span(plain)))
		input_fail(sheet->in, "a quote is never closed");
}

bool
pajek_row(Sheet *sheet)
{
	for (Span line; input_line(sheet->in, &line);) {
		line = span_trim(span_after(line, span_starts(line, "\r"))); /* after LF CR */
		if (span_starts(line, "%") || span_starts(line, "#"))
			continue;
		if (!sheet_split(sheet, line))
			split_without_escapes(sheet, line);
		if (sheet->count)
			return true;
	}
	return false;
}

Span
pajek_title(const Sheet *sheet, size_t first, Text *text)
{
	text->size = 0;
	for (size_t i = first; i < sheet->count; i++) {
		text_put(text, i > first ? " " : "");
		text_add(text, sheet->cells[i]);
	}
	return text_span(text);
}

static bool
ends_with(Span cell, char last)
{
	return cell.size && cell.at[cell.size - 1] == last;
}

static Node
node_of(const Pajek *p, Span cell)
{
	return (Node)draft_integer(p->draft, cell, "vertex", 1, p->nodes) - 1;
}

/* The place of a relation, which goes by its number until it is given a name. */
static int
relation_of(Pajek *p, Span number)
{
	if (names_find(&p->relations.keys, number) < 0)
		tags_set(&p->relations, number, number);
	return names_find(&p->relations.keys, number);
}

static void
add_link(Pajek *p, Node src, Node dst, int relation)
{
	draft_link(p->draft, src, dst);
	if (relation >= 0 && p->relations.values)
		draft_set(p->draft, &p->draft->links, span_of("relation"), p->draft->count - 1,
		          span_of(p->relations.values[relation]));
}

/* What follows the fixed fields of a vertex or a link. */
static void
read_rest(Pajek *p, size_t at, Attributes *attributes, size_t row)
{
	const Span *cells = p->sheet->cells;

	for (size_t count = p->sheet->count; at < count; at++) {
		if (span_starts(cells[at], "[")) {
			p->text.size = 0;
			text_add(&p->text, cells[at]);
			while (!ends_with(cells[at], ']') && at + 1 < count)
				text_add(&p->text, cells[++at]);
			draft_set(p->draft, attributes, span_of("time"), row, text_span(&p->text));
		} else if (span_is_word(cells[at], SHAPES)) {
			draft_set(p->draft, attributes, span_of("shape"), row, cells[at]);
		} else if (++at < count) {
			draft_set(p->draft, attributes, cells[at - 1], row, cells[at]);
		}
	}
}

static void
read_vertex(Pajek *p)
{
	const Span *cells = p->sheet->cells;
	Attributes *nodes = &p->draft->nodes;
	size_t v = (size_t)node_of(p, cells[0]), at = 2, count = p->sheet->count;
	double value;

	if (count > 1) { /* Pajek writes other letters than ASCII's as in &#269; */
		p->text.size = 0;
		markup_unescape(&p->text, cells[1]);
		draft_set(p->draft, nodes, span_of("label"), v, text_span(&p->text));
	}
	for (; at < MIN(count, 5) && number_read(cells[at], &value); at++)
		draft_set(p->draft, nodes, word_at("x|y|z", (int)at - 2), v, cells[at]);
	read_rest(p, at, nodes, v);
}

static void
read_link(Pajek *p)
{
	const Span *cells = p->sheet->cells;
	size_t at = ends_with(cells[0], ':'); /* the row has a relation of its own */
	double weight;

	if (p->sheet->count < at + 2)
		input_fail(&p->draft->in, "expected two vertices");

	Node src = node_of(p, cells[at]), dst = node_of(p, cells[at + 1]);

	add_link(p, src, dst,
	         at ? relation_of(p, (Span){cells[0].at, cells[0].size - 1}) : p->relation);
	at += 2;
	if (at < p->sheet->count && sheet_is_number(p->sheet, cells[at], &weight)) {
		draft_weigh_last(p->draft, weight);
		at++;
	} else if (at < p->sheet->count && is_missing(cells[at])) {
		draft_weigh_last(p->draft, NAN);
		at++;
	}
	read_rest(p, at, &p->draft->links, p->draft->count - 1);
}

/* Pajek ignores the sign of a vertex in a list. */
static void
read_list(Pajek *p)
{
	Node src = 0;

	for (size_t i = 0; i < p->sheet->count; i++) {
		Span cell = p->sheet->cells[i];
		Node v = node_of(p, span_after(cell, span_starts(cell, "-")));

		if (i == 0)
			src = v;
		else
			add_link(p, src, v, p->relation);
	}
}

static void
read_matrix_row(Pajek *p)
{
	int64_t width = p->nodes - p->first_mode;

	for (size_t i = 0; i < p->sheet->count; i++, p->cell++) {
		double weight = sheet_number(p->sheet, p->sheet->cells[i], "entry");

		if (p->cell == p->cells)
			input_fail(&p->draft->in, "the matrix has too many entries");
		if (weight == 0)
			continue;
		add_link(p, (Node)(p->cell / width), (Node)(p->first_mode + p->cell % width),
		         p->relation);
		draft_weigh_last(p->draft, weight);
	}
}

static void
start_links(Pajek *p, Section section)
{
	const Sheet *sheet = p->sheet;

	p->relation = -1;
	if (sheet->count > 1 && span_starts(sheet->cells[1], ":")) {
		size_t at = sheet->cells[1].size == 1 && sheet->count > 2 ? 2 : 1;
		Span number = span_after(sheet->cells[at], at == 1);

		p->relation = relation_of(p, number);
		if (pajek_title(sheet, at + 1, &p->text).size)
			tags_set(&p->relations, number, text_span(&p->text));
	}
	p->cell = p->cells = 0;
	if (section == MATRIX_ROWS) {
		p->cells = (p->first_mode ? p->first_mode : p->nodes) * (p->nodes - p->first_mode);
		p->draft->ones_mean_links = p->draft->zeros_implied = true;
	}
}

bool
read_pajek_network(Draft *draft, Sheet *sheet)
{
	Pajek p = {draft, sheet, .relation = -1};
	Section section = VERTICES;
	bool more;

	p.nodes = draft_integer(draft, sheet->count > 1 ? sheet->cells[1] : span_of(""), "vertices",
	                        0, MAX_NODES);
	if (sheet->count > 2)
		p.first_mode = draft_integer(draft, sheet->cells[2], "first mode", 0, p.nodes);
	draft_number_nodes(draft, 1, p.nodes);
	draft->default_weight = 1;
	while ((more = pajek_row(sheet))) {
		if (span_starts(sheet->cells[0], "*")) {
			section = (Section)span_place(sheet->cells[0], SECTION_NAMES);
			if (section < EDGE_ROWS || p.cell < p.cells)
				break;
			start_links(&p, section);
		} else if (section == VERTICES) {
			read_vertex(&p);
		} else if (section == EDGE_ROWS || section == ARC_ROWS) {
			read_link(&p);
		} else if (section == MATRIX_ROWS) {
			read_matrix_row(&p);
		} else {
			read_list(&p);
		}
	}
	if (p.cell < p.cells)
		input_fail(&draft->in, "the matrix ends too soon");
	tags_free(&p.relations);
	text_free(&p.text);
	return more;
}
