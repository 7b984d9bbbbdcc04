/* net-export - a stream to other people's files.  Holds two networks, and no pair table. */
#include "export.h"

static int target = -1;
static double only;

static const Option options[] = {{"to", 0, TARGET_NAMES, "what to write", .choice = &target},
                                 {"net", 0, "K", "write only the stream's K-th network",
                                  .number = &only, .least = 1, .most = 1e15, .whole = true},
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
	static void (*const writers[])(Output *, const Network *) = {[MATRIX] = write_matrix,
	                                                             [MTX] = write_mtx,
	                                                             [GML] = write_gml,
	                                                             [GRAPHML] = write_graphml};
	Stream stream = stream_open(cli_parse(argc, argv, &program));
	Network net, next = {0};
	Output out;

	if (target < 0)
		fail_usage("say what to write: --to " TARGET_NAMES);
	cli_output(&out, WRITES_TEXT);
	if (!read_wanted(&stream, &net))
		fail("--net: the stream has only %ld networks", stream.count);

	/* Reading on shows whether the first network is whole, and whether it is the only one. */
	bool many = target != PAIRS && read_wanted(&stream, &next);
	Flat flat = {&out, (Target)target, many || target == PAIRS};

	if (many && writers[target])
		fail("this format holds one network, and the stream has more; pick one with --net");
	if (writers[target])
		writers[target](&out, &net);
	else
		write_flat(&flat, &net, &stream);
	if (target == EDGES && !many)
		note_isolated(&net);
	network_free(&net);
	for (; many || (writers[target] == NULL && read_wanted(&stream, &next)); many = false) {
		write_flat(&flat, &next, &stream);
		network_free(&next);
	}
	names_free(&flat.columns);
	output_close(&out);
	return 0;
}
