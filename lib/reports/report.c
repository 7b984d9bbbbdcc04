/* report - a table of results, each row led by its network's place and tags.
 * Rows are held until the input has ended cleanly: half a cohort must not reach a test, and
 * only then are all tags known.  A streaming report starts a new header for a new tag. */
#include "reports/report.h"

#include "core/number.h"

typedef struct Section {
	long place;
	Tags tags;
	Text rows;
	Table nodes; /* if the rows are of nodes */
} Section;

static bool
is_result(const Report *report, Span name)
{
	for (Span rest = span_of(report->columns); rest.at;)
		if (span_equal(span_cut(&rest, '\t'), name))
			return true;
	return false;
}

/* True if the network has a tag that none before it had. */
static bool
learn_tags(Report *report, const Network *net)
{
	int32_t known = report->keys.count;

	for (int32_t i = 0; i < net->tags.keys.count; i++) {
		Span key = names_get(&net->tags.keys, i);
		if (is_result(report, key) || (net->place && span_is(key, "net")))
			fail_at(net->file, net->line,
			        "tag \"%s\" is named like a result column; rename it", shown(key));
		names_add(&report->keys, key);
	}
	return report->keys.count > known;
}

/* Copies cells, each behind its tab.  Where a spreadsheet would take one for a formula, its first
 * character is encoded; text_recode undoes that. */
static void
add_cells(Text *text, Span cells)
{
	const char *from = cells.at, *end = cells.at + cells.size;

	for (const char *at = from; (at = memchr(at, '\t', (size_t)(end - at))) && ++at < end;) {
		Span rest = {at, (size_t)(end - at)};

		if (starts_formula(*at) && !number_read(span_cut(&rest, '\t'), &(double){0})) {
			text_add(text, (Span){from, (size_t)(at - from)});
			text_format(text, "%%%02X", (unsigned)*at);
			from = at + 1;
		}
	}
	text_add(text, (Span){from, (size_t)(end - from)});
}

/* Every cell is made with a tab before it, which the first of a line then loses. */
static void
write_line(Output *out, Span lead, Span rest)
{
	size_t start = out->text.size;

	text_add(&out->text, span_after(lead, lead.size > 0));
	add_cells(&out->text, rest);
	if (!lead.size)
		memmove(out->text.at + start, out->text.at + start + 1, --out->text.size - start);
	text_char(&out->text, '\n');
	output_spill(out);
}

/* Each gets a prefix until no other column has its name. */
static void
name_node_columns(Text *header, const Report *report)
{
	Text name = {0};

	for (int32_t i = 0; i < report->node_columns.count; i++) {
		for (int prefixes = 0;; prefixes++) {
			name.size = 0;
			for (int k = 0; k < prefixes; k++)
				text_put(&name, "node_");
			text_add(&name, names_get(&report->node_columns, i));

			Span tried = text_span(&name);

			if (!is_result(report, tried) && !span_is(tried, "net") &&
			    names_find(&report->keys, tried) < 0 &&
			    (!prefixes || names_find(&report->node_columns, tried) < 0))
				break;
		}
		text_format(header, "\t%s", text_string(&name));
	}
	text_free(&name);
}

static void
write_header(const Report *report, bool numbered)
{
	Text header = {0};

	text_put(&header, numbered ? "\tnet" : "");
	names_write(&header, &report->keys);
	text_format(&header, "\t%s", report->columns);
	name_node_columns(&header, report);
	write_line(report->out, span_of(""), text_span(&header));
	text_free(&header);
}

static void
set_lead(Report *report, long place, const Tags *tags)
{
	Text cells = {0};

	report->place = place;
	report->lead.size = 0;
	if (place)
		text_result(&cells, (double)place);
	for (int32_t i = 0; i < report->keys.count; i++) {
		int32_t own = names_find(&tags->keys, names_get(&report->keys, i));

		text_char(&cells, '\t');
		text_put(&cells, own < 0 ? "NA" : tags->values[own]);
	}
	add_cells(&report->lead, text_span(&cells));
	text_free(&cells);
}

static void
write_rows(const Report *report, Span rows)
{
	while (rows.size)
		write_line(report->out, text_span(&report->lead), span_cut(&rows, '\n'));
}

/* A row of a distance matrix is no property to group by, and is as long as the network. */
static void
keep_nodes(Report *report, Table *kept, const Table *nodes)
{
	int distances = names_index(&nodes->columns, "distances");
	size_t width = (size_t)nodes->columns.count;
	Span *cells = allocate(width + 1, sizeof *cells);

	for (int c = 0; c < nodes->columns.count; c++) {
		if (c != distances) {
			names_add(&kept->columns, names_get(&nodes->columns, c));
			names_add(&report->node_columns, names_get(&nodes->columns, c));
		}
	}
	for (size_t row = 0; row < nodes->count; row++) {
		span_split(table_row(nodes, row), cells, width + 1);
		for (int c = 0; c < nodes->columns.count; c++) {
			if (c != distances) {
				text_char(&kept->text, '\t');
				text_add(&kept->text, cells[c + 1]);
			}
		}
		table_end_row(kept);
	}
	free(cells);
}

static void
write_node_rows(const Report *report, const Section *section)
{
	Span rows = text_span(&section->rows);
	Text line = {0};

	for (size_t row = 0; rows.size; row++) {
		line.size = 0;
		text_add(&line, span_cut(&rows, '\n'));
		for (int32_t i = 0; i < report->node_columns.count; i++) {
			int own = names_find(&section->nodes.columns,
			                     names_get(&report->node_columns, i));

			text_char(&line, '\t');
			text_add(&line,
			         own < 0 ? span_of("NA") : table_cell(&section->nodes, row, own));
		}
		write_line(report->out, text_span(&report->lead), text_span(&line));
	}
	text_free(&line);
}

void
report_add(Report *report, const Network *net, Span rows)
{
	if (report->streaming) {
		if (!net->place || net->place != report->place) {
			if (learn_tags(report, net) || !report->has_header)
				write_header(report, net->place > 0);
			report->has_header = true;
			set_lead(report, net->place, &net->tags);
		}
		write_rows(report, rows);
		return;
	}
	learn_tags(report, net);
	report->sections = grow(report->sections, report->count, sizeof *report->sections);

	Section *section = &report->sections[report->count++];

	*section = (Section){.place = net->place};
	tags_copy(&section->tags, &net->tags);
	text_add(&section->rows, rows);
	if (report->of_nodes)
		keep_nodes(report, &section->nodes, &net->nodes);
}

void
report_finish(Report *report)
{
	for (size_t i = 0; i < report->count; i++) {
		Section *section = &report->sections[i];

		if (i == 0)
			write_header(report, section->place > 0);
		set_lead(report, section->place, &section->tags);
		if (report->of_nodes)
			write_node_rows(report, section);
		else
			write_rows(report, text_span(&section->rows));
		table_free(&section->nodes);
		tags_free(&section->tags);
		text_free(&section->rows);
	}
	free(report->sections);
	names_free(&report->keys);
	names_free(&report->node_columns);
	text_free(&report->lead);
	output_close(report->out);
}

static void
take_rows(void *report, const Network *net, Span rows)
{
	report_add(report, net, rows);
}

void
report_networks(Report *report, Stream *stream, Visit *describe, void *context, size_t small)
{
	loop_over_networks(&(NetworkLoop){stream, describe, context, .take = take_rows,
	                                  .taker = report, .small = small});
}

void
report_listing(const Cli *cli, const char *columns, void (*list)(const Network *, Report *))
{
	Stream stream = stream_open(cli);
	Output out;
	Report report = {.out = &out, .columns = columns, .streaming = true};

	cli_output(&out, WRITES_TEXT);
	for (Network net; stream_read(&stream, &net); network_free(&net)) {
		report_add(&report, &net, span_of("")); /* the header, even if there is no row */
		list(&net, &report);
	}
	report_finish(&report);
}
