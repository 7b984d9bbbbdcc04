/* pajek - Pajek's .net files, and its .paj projects, which hold networks, partitions and vectors.
 * A project does not say what belongs together, so a partition or vector becomes a column in each
 * network of its size.  It may come last, so all networks are held until the file ends. */
#include "pajek-network.h"
#include "readers.h"

#define PART_NAMES "*network|*partition|*vector|*permutation|*cluster|*hierarchy"
typedef enum { UNKNOWN = -1, NETWORK, PARTITION, VECTOR } Part;

typedef struct {
	Draft *draft;
	Sheet sheet;
	Draft *networks;
	Names titles;       /* one for each network */
	bool titled;        /* the file names some network */
	Attributes columns; /* the partitions and vectors */
	Text title;
} Project;

static bool
is_section(const Sheet *sheet, const char *name)
{
	return span_is_word(sheet->cells[0], name);
}

/* Numbers a title that is empty or taken. */
static Span
make_distinct(Text *title, const Names *taken)
{
	while (!title->size || names_find(taken, text_span(title)) >= 0)
		text_format(title, title->size ? "_%d" : "%d", taken->count + 1);
	return text_span(title);
}

/* This and the next two stop at the following section, and return false at the end of the file. */
static bool
take_network(Project *project)
{
	Draft *draft = project->draft;
	size_t count = (size_t)project->titles.count;

	project->titled |= project->title.size > 0;
	names_add(&project->titles, make_distinct(&project->title, &project->titles));

	bool more = read_pajek_network(draft, &project->sheet);

	project->networks = grow(project->networks, count, sizeof *project->networks);
	project->networks[count] = *draft;
	draft_clear(draft);
	return more;
}

static bool
take_column(Project *project)
{
	Draft *draft = project->draft;
	Sheet *sheet = &project->sheet;
	size_t row = 0,
	       size = (size_t)draft_integer(draft, sheet->count > 1 ? sheet->cells[1] : span_of(""),
	                                    "vertices", 0, MAX_NODES);
	Text name = {0};
	bool more;

	text_encode(&name, text_span(&project->title));
	make_distinct(&name, &project->columns.names);
	while ((more = pajek_row(sheet)) && !span_starts(sheet->cells[0], "*"))
		for (size_t i = 0; i < sheet->count; i++)
			attribute_set(&project->columns, text_span(&name), row++,
			              draft_encode(draft, sheet->cells[i]));
	if (row != size)
		input_fail(&draft->in, "\"%s\" promises %zu values, but has %zu",
		           shown(text_span(&project->title)), size, row);
	text_free(&name);
	return more;
}

/* The lines passed over are free text, in which a quote need not close. */
static bool
skip_to_section(Sheet *sheet)
{
	for (Span line; input_line(sheet->in, &line);)
		if (span_starts(span_trim(line), "*") && sheet_split(sheet, line) &&
		    is_section(sheet,
		               "*vertices|*edges|*arcs|*edgeslist|*arcslist|*matrix|" PART_NAMES))
			return true;
	return false;
}

static bool
take_part(Project *project)
{
	Sheet *sheet = &project->sheet;
	Part part = (Part)span_place(sheet->cells[0], PART_NAMES);

	if (part == UNKNOWN && (project->titles.count || !is_section(sheet, "*vertices")))
		input_fail(sheet->in,
		           "unexpected %s: a network is *Network, *Vertices N and then its links",
		           shown(sheet->cells[0]));
	if (part == UNKNOWN) {
		project->title.size = 0;
		return take_network(project);
	}
	pajek_title(sheet, 1, &project->title);
	if (part > VECTOR) {
		while (skip_to_section(sheet))
			if (!is_section(sheet, "*vertices"))
				return true;
		return false;
	}
	if (!skip_to_section(sheet) || !is_section(sheet, "*vertices"))
		input_fail(sheet->in, "expected *Vertices");
	if (part != NETWORK && !project->title.size)
		text_put(&project->title, part == VECTOR ? "vector" : "partition");
	return part == NETWORK ? take_network(project) : take_column(project);
}

static void
add_fitting_columns(Draft *draft, const Attributes *columns, bool *used)
{
	Text name = {0};

	for (int32_t c = 0; c < columns->names.count; c++) {
		if (columns->columns[c].count != (size_t)draft->ids.count)
			continue;
		name.size = 0;
		text_add(&name, names_get(&columns->names, c));
		make_distinct(&name, &draft->nodes.names);
		for (size_t v = 0; v < (size_t)draft->ids.count; v++)
			attribute_set(&draft->nodes, text_span(&name), v,
			              attribute_get(columns, c, v));
		used[c] = true;
	}
	text_free(&name);
}

static void
hand_over(Project *project)
{
	Draft *draft = project->draft;
	const Names *columns = &project->columns.names;
	bool *used = allocate((size_t)columns->count, sizeof *used);

	for (int32_t i = 0; i < project->titles.count; i++) {
		if (i > 0)
			draft_finish(draft);
		project->networks[i].in = draft->in;
		text_free(&draft->scratch);
		*draft = project->networks[i];
		add_fitting_columns(draft, &project->columns, used);
		if (project->titled || project->titles.count > 1)
			draft_tag(draft, span_of("network"), names_get(&project->titles, i));
	}
	for (int32_t c = 0; c < columns->count; c++)
		if (!used[c])
			note("%s: left out \"%s\", which has the size of no network",
			     draft->in.name, shown_decoded(names_get(columns, c)));
	free(used);
}

void
read_pajek(Draft *draft)
{
	Project project = {draft, {.in = &draft->in, .separator = ' ', .percent_comments = true}};

	for (bool more = skip_to_section(&project.sheet); more;)
		more = take_part(&project);
	if (!project.titles.count)
		input_fail(&draft->in, "the file has no network: expected *Vertices");
	hand_over(&project);
	free(project.networks);
	names_free(&project.titles);
	attributes_free(&project.columns);
	text_free(&project.title);
	sheet_free(&project.sheet);
}
