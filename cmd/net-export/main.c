/* net-export - a stream to other people's files.  Holds two networks, and no pair table but
 * the one column that a matrix may be made of. */
#include "export.h"

static int target = -1;
static double only;
static const char *value_name;

static const Option options[] = {{"to", 0, TARGET_NAMES, "what to write", .choice = &target},
                                 {"net", 0, "K", "write only the stream's K-th network",
                                  .number = &only, .least = 1, .most = 1e15, .whole = true},
                                 {"value", 'v', "COL",
                                  "the column of links or pairs that a matrix holds",
                                  .text = &value_name},
                                 {0}};

static const Program program = {"net-export", "[STREAM...]",
                                "Write networks as tables, matrices or graph files.", options};

static bool
read_wanted(Stream *stream, Network *net)
{
	for (; stream_read(stream, net); network_free(net))
		if (only == 0 || net->place == (long)only)
			return true;
	return false;
}

static void
note_isolated(const Network *net)
{
	uint32_t *degrees = network_degrees(net);
	size_t isolated = 0;

	for (size_t v = 0; v < net->nodes.count; v++)
		isolated += !degrees[v];
	if (isolated)
		note("%zu nodes have no links, and so are in no row; --to nodes lists them",
		     isolated);
	free(degrees);
}

int
main(int argc, char **argv)
{
	Stream stream = stream_open(cli_parse(argc, argv, &program));
	Network net, next = {0};
	Output out;

	if (target < 0)
		fail_usage("say what to write: --to " TARGET_NAMES);
	if (value_name && target != MATRIX && target != MTX)
		fail_usage("-v is for --to matrix and --to mtx");
	cli_output(&out, WRITES_TEXT);
	if (!read_wanted(&stream, &net))
		fail("--net: the stream has only %ld networks", stream.count);

	bool is_flat = target == EDGES || target == NODES || target == PAIRS;
	Entries entries = {0};

	if (target == MATRIX || target == MTX)
		entries = choose_entries(&net, &stream, (Target)target, value_name);

	/* Reading on shows whether the first network is whole, and whether it is the only one. */
	bool many = target != PAIRS && read_wanted(&stream, &next);
	Flat flat = {&out, (Target)target, many || target == PAIRS};

	if (many && !is_flat)
		fail("this format holds one network, and the stream has more; pick one with --net");
	if (target == MATRIX || target == MTX)
		(target == MATRIX ? write_matrix : write_mtx)(&out, &net, &entries);
	else if (target == GML || target == GRAPHML)
		(target == GML ? write_gml : write_graphml)(&out, &net);
	else
		write_flat(&flat, &net, &stream);
	if (target == EDGES && !many)
		note_isolated(&net);
	network_free(&net);
	for (; many || (is_flat && read_wanted(&stream, &next)); many = false) {
		write_flat(&flat, &next, &stream);
		network_free(&next);
	}
	pair_matrix_free(&entries.pairs);
	names_free(&flat.columns);
	output_close(&out);
	return 0;
}
