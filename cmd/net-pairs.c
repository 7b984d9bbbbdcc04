/* net-pairs - start each network's pair table with the pairs of one's choice.
 * Holds the network and, for --sample and --from, the chosen pairs. */
#include "core/random.h"
#include "core/sort.h"
#include "pairs/filter.h"
#include "stream/loop.h"
#include "tables/sheet.h"

enum { SMALL_NETWORK = 250 };

static bool all_pairs;
static const char *from_path;
static double sample_size, root_count, seed = 1;

static const Option options[] = {
	{"between", 0, "A B", "the pair of these two nodes; may be repeated", .two = true,
         .repeats = true},
	{"from", 0, "FILE", "the pairs in a table: columns src and dst, or its first two",
         .text = &from_path},
	{"sample", 0, "K", "K pairs drawn uniformly", .number = &sample_size, .least = 1,
         .most = MAX_LINKS, .whole = true},
	{"roots", 0, "K", "all pairs of K nodes drawn uniformly", .number = &root_count, .least = 1,
         .most = MAX_NODES, .whole = true},
	{"all-pairs", 0, NULL, "take adjacent pairs too", .flag = &all_pairs},
	SEED_OPTION(&seed, "seed for --sample and --roots (default 1)"),
	{0}};

static const Program program = {"net-pairs", "[STREAM...]",
                                "Start a pair table: by default, of all nonadjacent pairs.",
                                options};

/* A pair that the user named, on the command line or in a file. */
typedef struct {
	char *a, *b;
	const char *file;
	long line;
} Named;

static Named *named;
static size_t named_count;

static void
add_named(Span a, Span b, const char *file, long line)
{
	named = grow(named, named_count, sizeof *named);
	named[named_count++] = (Named){span_copy(a), span_copy(b), file, line};
}

static void
read_named(const char *path)
{
	Input in;
	Sheet sheet = {.in = &in, .known = SOURCE_WORDS "|" TARGET_WORDS, .least_known = 2};

	sheet_open(&sheet, path);

	int a = sheet_column(&sheet, SOURCE_WORDS), b = sheet_column(&sheet, TARGET_WORDS);

	if (sheet.width < 2)
		fail_at(in.name, in.line + 1, "expected two names in each row");
	while (sheet_row(&sheet))
		add_named(sheet.cells[a < 0 || b < 0 ? 0 : a], sheet.cells[a < 0 || b < 0 ? 1 : b],
		          in.name, in.line);
	sheet_close(&sheet);
}

static void
write_pair(Output *out, const Network *net, Link pair)
{
	network_write_pair(&out->text, net, pair);
	text_char(&out->text, '\n');
	output_spill(out);
}

static void
write_named(Output *out, const Network *net)
{
	Names seen = {0};

	for (size_t i = 0; i < named_count; i++) {
		const Named *n = &named[i];
		const char *file = n->file ? n->file : net->file;
		long line = n->file ? n->line : net->line;
		Link pair = network_between(net, span_of(n->a), span_of(n->b), file, line);

		if (!pair_is_new(&seen, pair))
			fail_repeated_pair(net, pair, n->file ? n->file : "--between", n->line);
		write_pair(out, net, pair);
	}
	names_free(&seen);
}

static void
write_roots(Output *out, const Network *net, const Graph *graph)
{
	size_t count = MIN((size_t)root_count, net->nodes.count);
	uint32_t *roots = pairs_roots(net, (uint64_t)seed, count);
	bool *done = allocate(net->nodes.count, sizeof *done);

	for (size_t i = 0; i < count; i++) {
		Node root = (Node)roots[i];

		done[root] = true;
		for (Node v = 0; v < graph->count; v++)
			if (!done[v] && (all_pairs || !graph_has_link(graph, root, v)))
				write_pair(out, net, (Link){root, v});
	}
	free(roots);
	free(done);
}

/* When the sample is a good part of all pairs, each is taken or not in its turn. */
static void
write_dense_sample(Output *out, Pairs *pairs, uint64_t total, Random *random)
{
	uint64_t wanted = (uint64_t)sample_size;

	while (pairs_next(pairs)) {
		for (size_t i = 0; i < pairs->count; i++) {
			if (random_below(random, total--) < wanted) {
				write_pair(out, pairs->net, pairs->ends[i]);
				wanted--;
			}
		}
	}
}

/* Otherwise pairs are drawn, and repeats drawn again. */
static void
write_sparse_sample(Output *out, const Network *net, const Graph *graph, Random *random)
{
	size_t wanted = (size_t)sample_size, count = 0;
	uint64_t *keys = allocate(wanted, sizeof *keys);

	while (count < wanted) {
		while (count < wanted) {
			Link pair;

			pair.src = (Node)random_below(random, net->nodes.count);
			pair.dst = (Node)random_below(random, net->nodes.count);
			if (pair.src != pair.dst &&
			    (all_pairs || !graph_has_link(graph, pair.src, pair.dst)))
				keys[count++] = pair_key(pair);
		}
		sort_keys(keys, wanted);
		count = 1;
		for (size_t i = 1; i < wanted; i++)
			if (keys[i] != keys[count - 1])
				keys[count++] = keys[i];
	}
	for (size_t i = 0; i < wanted; i++)
		write_pair(out, net, (Link){(Node)(keys[i] >> 32), (Node)(uint32_t)keys[i]});
	free(keys);
}

static void
write_chosen(Output *out, Pairs *pairs)
{
	const Network *net = pairs->net;
	uint64_t n = net->nodes.count, every = n * (n - 1) / 2,
		 total = every - (all_pairs ? 0 : net->links.count);
	Random random = random_start((uint64_t)seed, (uint64_t)net->place, 1);

	if (root_count > 0)
		write_roots(out, net, &pairs->graph);
	else if (sample_size == 0)
		write_named(out, net);
	else if (total < 8 * (uint64_t)sample_size || total < every / 4)
		write_dense_sample(out, pairs, total, &random);
	else
		write_sparse_sample(out, net, &pairs->graph, &random);
}

static void
start_table(void *cli, Network *net, Output *out)
{
	Pairs pairs;

	if (net->pair_columns.count)
		fail_at(net->file, net->line,
		        "the network has a pair table already; run net-pairs before the other "
		        "filters");
	pairs_open(&pairs, net, 0);
	pairs.adjacent_too = all_pairs;
	if (cli_has(cli, "between|from|sample|roots")) {
		stream_write(out, cli, net, "src\tdst");
		write_chosen(out, &pairs);
	} else {
		filter_pairs(cli, &(PairFilter){.columns = ""}, &pairs, out);
	}
	pairs_close(&pairs);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);
	Stream stream = stream_open(cli);
	Output out;

	cli_exclude(cli, "sample", "between|from|roots");
	cli_exclude(cli, "roots", "between|from");
	cli_exclude(cli, "all-pairs", "between|from");
	for (const Given *given = cli->given; given && given < cli->given + cli->given_count;
	     given++)
		if (given->second)
			add_named(span_of(given->argument), span_of(given->second), NULL, 0);
	if (from_path)
		read_named(from_path);
	cli_output(&out, WRITES_STREAM);
	loop_over_networks(&(NetworkLoop){&stream, start_table, cli, &out, .small = SMALL_NETWORK,
	                                  .writes_pairs = true});
	stream_finish(&out);
	return 0;
}
