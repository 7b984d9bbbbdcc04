/* gc-score - geometrical congruence and greedy routing efficiency, one report row a network.
 * A large network is shared among the threads; small ones are scored side by side. */
#include "core/number.h"
#include "core/random.h"
#include "graph/graph.h"
#include "reports/report.h"

#include "rows.h"
#include "shards.h"

enum { SMALL_NETWORK = 1000, MOST_SHARDS = 1000000000 };

static Settings settings = {.measures = ALL_MEASURES, .shards = 1};
static const char *measure_list, *shard;
static int unreachable;
static double roots, seed = 1;
static bool merging;

static const Option options[] = {
	{"measures", 0, "LIST", "only these measures, as in gc_geo,success", .text = &measure_list},
	{"all-pairs", 0, NULL, "score adjacent pairs too", .flag = &settings.all_pairs},
	{"unreachable", 0, "skip|zero",
         "what pairs in different components count as (default skip)", .choice = &unreachable},
	{"per-node", 0, NULL, "write a row for each node", .flag = &settings.per_node},
	{"roots", 0, "K", "estimate from K random nodes, with standard errors", .number = &roots,
         .least = 1, .most = 1e15, .whole = true},
	SEED_OPTION(&seed, "seed for --roots (default 1)"),
	{"shard", 0, "I/N", "do the I-th of N parts of the work, and write its sums",
         .text = &shard},
	{"merge", 0, NULL, "read all the shards, and write the report", .flag = &merging},
	{0}};

static const Program program = {
	"gc-score", "[STREAM...]",
	"Score how well shortest and greedy paths follow a network's geometry.", options};

static Report report;
static Text columns;
static _Atomic long long unreachable_pairs;

static Set
parse_measures(const char *list)
{
	Set measures = 0;
	Text all = {0};

	for (Measure m = 0; m < MEASURES; m++)
		text_format(&all, "%s%s", m ? "," : "", measure_table[m].name);
	for (Span rest = span_of(list); rest.at;) {
		Span name = span_cut(&rest, ',');

		if (measure_named(name) < 0)
			fail_usage("--measures: expected some of %s, got \"%s\"", all.at,
			           shown(name));
		measures |= JUST(measure_named(name));
	}
	text_free(&all);
	return measures;
}

static void
parse_shard(const char *text)
{
	Span after = span_of(text), before = span_cut(&after, '/');
	int64_t number, count;

	if (!integer_read(before, &number) || !integer_read(after, &count) || number < 1 ||
	    number > count || count > MOST_SHARDS)
		fail_usage("--shard: expected I/N, with I from 1 to N and N up to %d, got \"%s\"",
		           MOST_SHARDS, shown(span_of(text)));
	settings.sharded = true;
	settings.shard = (size_t)number - 1;
	settings.shards = (size_t)count;
}

/* Distances cannot be set against lengths of another kind, and without coordinates there are
 * no distances or routes but those that a pair table brings. */
static Set
meaningful_measures(const Network *net)
{
	Set unknown = space_kind(net) == SPACE_NONE ? JUST(GEO) | ROUTED : 0;

	unknown &= ~quantities_in_table(net);
	unknown |= has_own_lengths(net) ? JUST(GEO) : 0;
	return settings.measures & ~measures_using(unknown);
}

static void
write_rows(Text *rows, const Score *score)
{
	write_score(rows, score, &settings);
	unreachable_pairs += (long long)(score->total.of[UNREACHABLE] / 2);
}

static void
score_network(void *cli, Network *net, Output *out)
{
	Score score = {net, (double)net->nodes.count, (double)net->links.count,
	               meaningful_measures(net)};

	if (net->pair_columns.count && (settings.all_pairs || settings.roots))
		fail_at(net->file, net->line,
		        "a pair table is scored by its own rows; choose those with net-pairs %s",
		        settings.roots ? "--roots" : "--all-pairs");
	if (net->pair_columns.count && settings.sharded)
		fail_at(net->file, net->line, "--shard needs a network without a pair table");
	if (settings.per_node)
		score.by_node = allocate(net->nodes.count, sizeof *score.by_node);
	if (net->pair_columns.count)
		score_table(&score);
	else if (settings.roots && settings.roots < net->nodes.count)
		score_sample(&score, &settings);
	else
		score_directly(&score, &settings);
	if (settings.sharded)
		write_shard(out, cli, &score, &settings);
	else
		write_rows(&out->text, &score);
	free(score.by_node);
}

static void
name_columns(void)
{
	columns.size = 0;
	write_columns(&columns, &settings);
	report.columns = text_string(&columns);
}

static void
add_merged(const Score *score)
{
	Text row = {0};

	name_columns(); /* only the shards tell which there are */
	write_rows(&row, score);
	report_add(&report, score->net, text_span(&row));
	text_free(&row);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);
	Stream stream = stream_open(cli);
	static Output out;

	cli_exclude(cli, "merge", "measures|all-pairs|unreachable|per-node|roots|shard");
	cli_exclude(cli, "shard", "per-node|roots");
	cli_exclude(cli, "roots", "per-node");
	cli_require(cli, "seed", "roots");
	if (measure_list)
		settings.measures = parse_measures(measure_list);
	if (shard)
		parse_shard(shard);
	settings.unreachable_zero = unreachable == 1;
	settings.roots = (size_t)roots;
	settings.seed = (uint64_t)seed;
	cli_output(report.out = &out, WRITES_TEXT);
	name_columns();
	report.of_nodes = settings.per_node;
	stream.takes_shards = merging;
	if (merging)
		merge_shards(&stream, &settings, add_merged);
	else if (shard)
		loop_over_networks(
			&(NetworkLoop){&stream, score_network, cli, &out, .small = SMALL_NETWORK});
	else
		report_networks(&report, &stream, score_network, cli, SMALL_NETWORK);
	if (unreachable_pairs && !settings.unreachable_zero)
		note("left out %lld pairs that no path joins; --unreachable zero scores them 0",
		     unreachable_pairs);
	if (shard)
		stream_finish(&out);
	else
		report_finish(&report);
	return 0;
}
