/* net-import - other people's files to a stream, one network a file.
 * Files are read side by side; each is held in memory while it is tidied. */
#include "stream/stream.h"

#include "assemble.h"
#include "census.h"
#include "detect.h"
#include "meta.h"
#include "tidy.h"

static const char *coordinates_path, *meta_path, *separator;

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
	{"meta", 0, "FILE", "a table of participants, whose columns become tags",
         .text = &meta_path, .repeats = true},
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
	const Coordinates *coordinates;
	Tags *tags; /* of each file */
	Tidied tidied;
} Run;

/* The space is the one given, or that of the coordinates, or the one that the file states. */
static void
set_tags(Network *net, const Draft *draft, const Run *run, const Tags *own)
{
	int space = settings.space >= 0 || !run->coordinates ? settings.space
	                                                     : (int)run->coordinates->space;

	tags_set(&net->tags, span_of("space"), span_of("none"));
	tags_copy(&net->tags, &draft->tags);
	if (space < 0)
		space = MAX(span_place(span_of(tags_get(&net->tags, "space")), SPACE_NAMES),
		            SPACE_NONE);
	tags_set(&net->tags, span_of("space"), word_at(SPACE_NAMES, space));
	if (run->coordinates && run->coordinates->zeta != 0)
		tags_set_number(&net->tags, "zeta", run->coordinates->zeta);
	tags_copy(&net->tags, own);
}

typedef struct {
	Run *run;
	size_t file;
	long networks; /* so far, in this file */
	Output *out;
} Import;

static void
write_draft(void *context, Draft *draft)
{
	Import *import = context;
	Run *run = import->run;
	/* The writer asks of a place only whether it is the first. */
	Network net = {.place = (long)import->file + ++import->networks};
	bool *kept = tidy_links(draft, &run->tidied);

	net.nodes.file = draft->in.name;

	Node matrix_size = draft->zeros_implied && draft->ones_mean_links ? draft->ids.count : 0;
	size_t left_out = assemble(&net, draft, kept, run->coordinates);

	set_tags(&net, draft, run, &run->tags[import->file]);
	free(kept);
	space_check(&net, false);
	census_add(&net, matrix_size, left_out);
	stream_write(import->out, run->cli, &net, NULL);
	network_free(&net);
}

static void
import_file(void *context, size_t file, Output *out)
{
	Run *run = context;

	read_file(run->cli->files[file], write_draft, &(Import){run, file, .out = out});
	tags_free(&run->tags[file]);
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
	Coordinates coordinates = {0};
	Run run = {.cli = cli, .coordinates = coordinates_path ? &coordinates : NULL};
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
	if (cli->file_count == 1) /* among many, the id tag says which file */
		cli_record(cli, cli->files[0]);
	if (coordinates_path)
		coordinates = read_coordinates(coordinates_path);
	run.tags = tag_files(cli->files, (size_t)cli->file_count);
	cli_output(&out, WRITES_STREAM);
	output_pieces(&out, (size_t)cli->file_count, import_file, &run, "importing");
	if (run.tidied.loops || run.tidied.repeats)
		note("dropped %ld loops and merged %ld repeated links", run.tidied.loops,
		     run.tidied.repeats);
	if (run.tidied.zeros || run.tidied.missing)
		note("kept %ld links of weight 0 and %ld whose weight is missing; net-edit "
		     "--min-weight drops them",
		     run.tidied.zeros, run.tidied.missing);
	census_report();
	stream_finish(&out);
	coordinates_free(&coordinates);
	free(run.tags);
	return 0;
}
