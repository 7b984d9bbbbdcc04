/* net-import - other people's files to a stream, a network for each file or slice of a stack.
 * These are read side by side; each is held in memory while it is tidied. */
#include "stream/stream.h"

#include "census.h"
#include "detect.h"
#include "files.h"
#include "meta.h"
#include "places.h"
#include "tidy.h"

static const char *coordinates_path, *distances_path, *meta_path, *excluded_ids, *separator;

static const Option options[] = {
	{"format", 0, FORMAT_NAMES, "the files' format (default: by their content)",
         .choice = &settings.format},
	{"coords", 0, "FILE", "the nodes and their coordinates", .text = &coordinates_path},
	{"columns", 0, "LIST", "names for the columns of --coords, as in name,r,theta",
         .text = &settings.coordinate_columns},
	{"space", 0, SPACE_NAMES, "the space (default: by the columns of --coords)",
         .choice = &settings.space},
	{"degrees", 0, NULL, "theta in --coords is in degrees", .flag = &settings.degrees},
	{"poincare", 0, NULL, "--coords are in the Poincare disk", .flag = &settings.poincare},
	{"distances", 0, "FILE", "a matrix of the distances between all nodes",
         .text = &distances_path},
	{"stack", 0, STACK_NAMES, "the axis that counts an array's networks, if either could",
         .choice = &settings.stack},
	{"meta", 0, "FILE", "a table of participants, whose columns become tags",
         .text = &meta_path, .repeats = true},
	{"exclude", 0, "IDS", "leave out the networks with these ids, as in sub-07,sub-12",
         .text = &excluded_ids},
	{"symmetrize", 0, MERGE_NAMES, "how to merge a link's weights where they differ",
         .choice = &settings.merge},
	{"ends", 0, "A,B", "the columns that hold a link's ends, by name or number",
         .text = &settings.ends},
	{"weight", 0, "COL", "the column or attribute that holds the weight, or none",
         .text = &settings.weight_column},
	{"header", 0, "guess|yes|no", "whether a table's first row names its columns",
         .choice = &settings.header},
	{"comments", 0, "guess|yes|no",
         "whether rows of a list that start with # or % are comments",
         .choice = &settings.comments},
	{"separator", 0, "CHAR", "a table's separator: one character, tab or space",
         .text = &separator},
	{"encoding", 0, "NAME", "the files' encoding, as iconv names it (default UTF-8)",
         .text = &settings.encoding},
	{0}};

static const Program program = {"net-import", "[FILE...]",
                                "Read edge lists, matrices and graph files into a stream.",
                                options};

typedef struct {
	const Cli *cli;
	Slices lone; /* the operand, if there is only one; its networks are then the items of
	              * work */
	Places places;
	Tags *tags; /* of each item */
	bool *excluded;
	size_t first; /* of the items that are not */
	Tidied tidied;
} Run;

typedef struct {
	Run *run;
	size_t item;
	const Tags *tags;
	long networks; /* so far, in this item */
	Output *out;
} Import;

static void
write_draft(void *context, Draft *draft)
{
	Import *import = context;
	Run *run = import->run;
	/* The writer asks of a place only whether it is the first. */
	Network net = {.place = (long)(import->item - run->first) + ++import->networks};
	bool *kept = tidy_links(draft, &run->tidied);

	net.nodes.file = draft->in.name;

	Node matrix_size = draft->zeros_implied && draft->ones_mean_links ? draft->ids.count : 0;
	size_t left_out = places_assemble(&run->places, import->item, tags_get(import->tags, "id"),
	                                  &net, draft, kept);

	tags_copy(&net.tags, import->tags);
	free(kept);
	census_add(&net, matrix_size, left_out);
	stream_write(import->out, run->cli, &net, NULL);
	network_free(&net);
}

/* Among several operands, each stack numbers its networks from 1, and a tag tells them apart. */
static void
import_stack(Import *import, const Slices *stack)
{
	const Places *places = &import->run->places;

	if (settings.meta_count || places->coordinates.slices.count > 1 ||
	    places->distances.slices.count > 1)
		fail_at(stack->name, 0,
		        "among several files, a stack has no order by which to take --meta or "
		        "another stack; import each file on its own, and join the streams with "
		        "cat");

	Tags *tags = tag_slices(stack->name, stack->count);
	char *file = span_encoded(span_of(stack->name));

	for (size_t i = 0; i < stack->count; i++) {
		tags_set(&tags[i], span_of("file"), span_of(file));
		import->tags = &tags[i];
		slices_read(stack, i, write_draft, import);
		tags_free(&tags[i]);
	}
	free(file);
	free(tags);
}

static void
import_file(Import *import, Slices *slices, const char *path)
{
	if (slices->stacked) {
		import_stack(import, slices);
	} else if (slices->count) {
		slices_read(slices, 0, write_draft, import);
	} else {
		reopen_as_text(&slices->in);
		read_file(path, write_draft, import);
	}
}

static void
import_item(void *context, size_t item, Output *out)
{
	Run *run = context;
	Import import = {run, item, &run->tags[item], .out = out};

	if (run->excluded[item]) {
		tags_free(&run->tags[item]);
		return;
	}
	if (run->lone.stacked) {
		slices_read(&run->lone, item, write_draft, &import);
	} else if (run->cli->file_count == 1) {
		import_file(&import, &run->lone, run->cli->files[0]);
	} else {
		Slices slices = slices_open(run->cli->files[item], FOR_LINKS, 0);

		import_file(&import, &slices, run->cli->files[item]);
		slices_close(&slices);
	}
	tags_free(&run->tags[item]);
}

/* An id that matches nothing is an error, or a slip would keep a subject in the study. */
static void
exclude_items(Run *run, size_t items)
{
	run->excluded = allocate(items, sizeof *run->excluded);
	for (Span rest = excluded_ids ? span_of(excluded_ids) : (Span){0}; rest.at;) {
		Span given = span_cut(&rest, ',');
		char *wanted = span_encoded(given);
		bool found = false;

		for (size_t i = 0; i < items; i++) {
			const char *id = tags_get(&run->tags[i], "id");

			if (id && strcmp(id, wanted) == 0)
				found = run->excluded[i] = true;
		}
		if (!found)
			fail_usage("--exclude: no network has the id \"%s\"", shown(given));
		free(wanted);
	}
	while (run->first < items && run->excluded[run->first])
		run->first++;
	if (run->first == items)
		fail_usage("--exclude leaves no network");
}

static char
parse_separator(void)
{
	int word = span_place(span_of(separator), "tab|\\t|space");

	if (word < 0 && (strlen(separator) != 1 || *separator == '"'))
		fail_usage("--separator: expected one character, tab or space, got \"%s\"",
		           separator);
	return *(word < 0 ? separator : word < 2 ? "\t" : " ");
}

static void
list_meta_paths(const Cli *cli)
{
	settings.meta_paths = allocate(cli->given_count, sizeof *settings.meta_paths);
	for (size_t i = 0; i < cli->given_count; i++)
		if (cli->given[i].option->text == &meta_path)
			settings.meta_paths[settings.meta_count++] = cli->given[i].argument;
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);
	Run run = {.cli = cli};
	Output out;

	cli_require(cli, "columns|degrees|poincare", "coords");
	list_meta_paths(cli);
	if (settings.ends && !strchr(settings.ends, ','))
		fail_usage("--ends: expected two columns with a comma between, got \"%s\"",
		           settings.ends);
	if (settings.ends && settings.format != AUTO && settings.format != EDGES)
		fail_usage("--ends is for --format edges");
	if (separator)
		settings.separator = parse_separator();
	if (cli->file_count == 1) { /* among many, the id tag says which file */
		cli_record(cli, cli->files[0]);
		run.lone = slices_open(cli->files[0], FOR_LINKS, 0);
	}
	size_t items = run.lone.stacked ? run.lone.count : (size_t)cli->file_count;

	run.places = places_open(coordinates_path, distances_path, items);
	run.tags =
		run.lone.stacked ? tag_slices(run.lone.name, items) : tag_files(cli->files, items);
	exclude_items(&run, items);
	cli_output(&out, WRITES_STREAM);
	output_pieces(&out, items, import_item, &run, "importing");
	if (run.tidied.loops || run.tidied.repeats)
		note("dropped %ld loops and merged %ld repeated links", run.tidied.loops,
		     run.tidied.repeats);
	if (run.tidied.zeros || run.tidied.missing)
		note("kept %ld links of weight 0 and %ld whose weight is missing; net-edit "
		     "--min-weight drops them",
		     run.tidied.zeros, run.tidied.missing);
	census_report();
	stream_finish(&out);
	places_close(&run.places);
	slices_close(&run.lone);
	free(run.tags);
	free(run.excluded);
	return 0;
}
