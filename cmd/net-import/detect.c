/* detect - choose a file's reader by its content.  What could be two things is an error. */
#include "detect.h"

#include "declared.h"
#include "files.h"
#include "readers.h"

#define EDGE_HEADER SOURCE_WORDS "|" TARGET_WORDS "|" WEIGHT_WORDS

/* The names given to --ends help to find the header. */
static void
read_table(Draft *draft, Format format)
{
	Text known = {0};

	text_put(&known, EDGE_HEADER);
	for (Span rest = span_of(settings.ends ? settings.ends : ""); rest.size;) {
		Span name = span_trim(span_cut(&rest, ','));

		if (!integer_read(name, &(int64_t){0}))
			text_format(&known, "|%.*s", (int)name.size, name.at);
	}
	Sheet sheet = {.in = &draft->in,
	               .known = format == MATRIX ? NULL : text_string(&known),
	               .least_known = 2,
	               .header_rule = (HeaderRule)settings.header,
	               .comment_rule = (CommentRule)settings.comments,
	               .separator = settings.separator,
	               .percent_comments = true,
	               .of_links = true};

	sheet_start(&sheet);

	Reading reading = choose_reading(&sheet, format);

	if (reading.format == MATRIX)
		read_matrix(draft, &sheet);
	else
		read_edges(draft, &sheet, reading);
	sheet_free(&sheet);
	text_free(&known);
}

static void
read_text(Draft *draft, const char *path)
{
	static void (*const readers[FORMATS])(Draft *) = {
		[MTX] = read_mtx, [METIS] = read_metis,     [PAJEK] = read_pajek,
		[GML] = read_gml, [GRAPHML] = read_graphml, [KONECT] = read_konect,
		[SIF] = read_sif, [DIMACS] = read_dimacs,   [ADJLIST] = read_adjlist};
	Format format = (Format)settings.format;

	if (format == AUTO)
		format = declared_format(&draft->in);
	if (format == AUTO && settings.ends)
		format = EDGES;
	if (format == AUTO && has_extension(path, "sif"))
		format = SIF;
	if (format == AUTO && has_extension(path, "adjlist"))
		format = ADJLIST;
	if (format == AUTO && has_extension(path, "mtx"))
		format = MTX; /* so that a damaged banner is said to be so */
	if (format == AUTO && is_dimacs(&draft->in))
		format = DIMACS;

	MetisFit fit = format == AUTO ? metis_fit(&draft->in) : NOT_METIS;

	if (fit == ALL_METIS || (fit != NOT_METIS && has_extension(path, "graph|metis")))
		format = METIS;
	else if (fit == METIS_OR_TABLE)
		fail_at(draft->in.name, 0,
		        "this could be a METIS graph or a table; say which with --format metis, "
		        "edges or matrix");
	if (readers[format])
		readers[format](draft);
	else
		read_table(draft, format);
}

void
read_file(const char *path, TakeDraft *take, void *context)
{
	Draft draft = {.take = take, .context = context, .default_weight = NAN};

	open_text(&draft.in, path);
	read_text(&draft, path);
	draft_finish(&draft);
	input_close(&draft.in);
}
