/* metis - the graph files of METIS 5.
 * "NODES LINKS [FORMAT [CONSTRAINTS]]", then a line for each node, empty if it has no links:
 * its size and weights if the format has them, and its neighbours, each perhaps with a weight. */
#include <stdio.h>

#include "readers.h"

typedef struct {
	int64_t nodes, links;
	size_t sizes, weights, stride; /* fields before the neighbours, and for each of them */
} Header;

static bool
parse_header(const Sheet *sheet, Header *header)
{
	int64_t value[4] = {0, 0, 0, 1};

	for (size_t i = 0; i < sheet->count; i++)
		if (i == 4 || !integer_read(sheet->cells[i], &value[i]))
			return false;
	value[3] = MAX(value[3], 1); /* as in METIS, 0 constraints means the usual one */
	*header = (Header){value[0], value[1], (size_t)value[2] / 100,
	                   (size_t)(value[2] / 10 % 10 * value[3]), 1 + (size_t)value[2] % 10};
	return sheet->count >= 2 && value[2] <= 111 && value[2] / 10 % 10 <= 1 &&
	       value[2] % 10 <= 1 && value[3] <= 1000;
}

MetisFit
metis_fit(Input *in)
{
	Sheet sheet = {.in = in, .separator = ' '};
	Header header = {0};
	Span line;
	int64_t lines = -1, fields = 0;
	size_t width = 0;
	bool fits = true, headed = false, rows_alike = true;

	for (size_t at = 0; fits && input_peek_line(in, &at, &line);) {
		if (span_starts(line, "%") ||
		    (!span_trim(line).size && (lines < 0 || lines >= header.nodes)))
			continue;
		sheet_split(&sheet, line);
		if (lines++ < 0) {
			headed = parse_header(&sheet, &header);
			fits = headed && header.nodes > 0 && header.nodes <= MAX_NODES &&
			       header.links <= MAX_LINKS;
			width = sheet.count;
			continue;
		}
		rows_alike &= sheet.count == width;
		fields += (int64_t)sheet.count - (int64_t)(header.sizes + header.weights);
		fits = lines <= header.nodes && fields <= 2 * header.links * (int64_t)header.stride;
	}
	sheet_free(&sheet);
	if (fits && lines == header.nodes && fields == 2 * header.links * (int64_t)header.stride)
		return rows_alike ? METIS_OR_TABLE : ALL_METIS;
	return headed ? METIS_HEADER : NOT_METIS;
}

static void
read_node(Draft *draft, const Sheet *sheet, const Header *header, Node v)
{
	size_t lead = header->sizes + header->weights;

	if (sheet->count < lead || (sheet->count - lead) % header->stride)
		input_fail(&draft->in, "the fields do not fit the format in the header");
	for (size_t i = 0; i < lead; i++) {
		char name[32];

		snprintf(name, sizeof name,
		         i < header->sizes     ? "size"
		         : header->weights > 1 ? "weight%zu"
		                               : "weight",
		         i + 1 - header->sizes);
		draft_set(draft, &draft->nodes, span_of(name), (size_t)v, sheet->cells[i]);
	}
	for (size_t i = lead; i < sheet->count; i += header->stride) {
		int64_t other =
			draft_integer(draft, sheet->cells[i], "neighbour", 1, header->nodes);

		draft_link(draft, v, (Node)other - 1);
		if (header->stride > 1)
			draft_weigh_last(draft, sheet_number(sheet, sheet->cells[i + 1], "weight"));
	}
}

void
read_metis(Draft *draft)
{
	Sheet sheet = {.in = &draft->in, .separator = ' ', .percent_comments = true};
	Header header;
	Node v = 0;

	if (!sheet_any_row(&sheet) || !parse_header(&sheet, &header))
		input_fail(&draft->in,
		           "expected a METIS header: nodes, links and perhaps a format");
	draft_integer(draft, sheet.cells[0], "nodes", 0, MAX_NODES);
	draft_integer(draft, sheet.cells[1], "links", 0, MAX_LINKS / 2);
	for (Span line; v < header.nodes && input_line(&draft->in, &line);) {
		if (span_starts(line, "%"))
			continue;
		sheet_split(&sheet, line);
		read_node(draft, &sheet, &header, v++);
	}
	if (v < header.nodes || sheet_any_row(&sheet) || (int64_t)draft->count != 2 * header.links)
		input_fail(&draft->in,
		           "the lines do not add up to the %lld nodes and %lld links in the METIS "
		           "header; for a list of links, use --format edges",
		           (long long)header.nodes, (long long)header.links);
	draft_number_nodes(draft, 1, header.nodes);
	draft->both_ways = true;
	sheet_free(&sheet);
}
