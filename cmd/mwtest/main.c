/* mwtest - Mann-Whitney tests of two columns, of a column by group, or of two files. */
#include "collect.h"
#include "rows.h"

static Settings settings;

static const Option options[] = {
	{"x", 'x', "COL", "compare this column", .text = &settings.x_name},
	{"y", 'y', "COL", "with this one", .text = &settings.y_name},
	{"value", 'v', "COL", "compare this column between groups, or between two files",
         .text = &settings.value_name},
	{"by", 0, "COL", "the column that says which group a row is in", .text = &settings.by_name},
	{"groups", 0, "LIST", "the groups, as values or ranges: male,female or 7:30,55:85",
         .text = &settings.group_list},
	{"case", 0, CASE_NAMES, "for values that differ only in letter case (default ask)",
         .choice = &settings.letter_case},
	{"per", 0, "COLS", "test apart for each combination of these columns",
         .text = &settings.per_list},
	{"paired", 0, "COLS", "match rows by these columns, for the signed-rank test",
         .text = &settings.pair_list},
	{"pool", 0, NULL, "count several rows of one id as independent", .flag = &settings.pool},
	{"interval", 0, NULL, "add the shift of a from b, with its 95% interval",
         .flag = &settings.interval},
	{"alternative", 0, ALTERNATIVE_NAMES,
         "what group a is, compared with b (default two-sided)", .choice = &settings.alternative},
	{"method", 0, METHOD_NAMES, "auto is exact for small groups", .choice = &settings.method},
	{"adjust", 0, ADJUSTMENT_NAMES, "add p_adj, corrected over all rows",
         .choice = &settings.adjustment},
	{0}};

static const Program program = {
	"mwtest", "[FILE...]",
	"Mann-Whitney test: -x COL -y COL, or -v COL --by COL, or two files of numbers.", options};

static void
name_groups(Groups *groups, const Cli *cli)
{
	cli_require(cli, "x", "y");
	cli_require(cli, "y", "x");
	cli_require(cli, "by", "value");
	cli_require(cli, "groups|case", "by");
	cli_exclude(cli, "x", "value");
	if (!settings.x_name && !settings.by_name &&
	    (cli->file_count != 2 ||
	     ((settings.per_list || settings.pair_list) && !settings.value_name)))
		fail_usage("say what to compare: -x COL -y COL, or -v COL --by COL, or two files");
	groups->letter_case = (CaseRule)settings.letter_case;
	if (settings.group_list)
		groups_parse(groups, settings.group_list);
	for (int i = 0; !settings.by_name && i < 2; i++) {
		const char *column = i ? settings.y_name : settings.x_name;
		char *label = span_encoded(span_of(column ? column : cli->files[i]));

		groups_add(groups, span_of(label));
		groups->fixed = true;
		free(label);
	}
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	static Study study;

	study.settings = settings;
	name_groups(&study.groups, cli);

	const char *columns[] = {settings.x_name, settings.y_name, settings.value_name,
	                         settings.by_name};
	Reader reader = reader_open(cli, columns, LENGTH(columns));

	while (reader_next_table(&reader))
		read_table(&study, &reader, cli->file_count - reader.stream.file_count - 1);
	finish_study(&study);
	if (study.missing)
		note("left out %ld missing values", study.missing);
	if (study.ungrouped)
		note("left out %ld rows whose %s is missing", study.ungrouped, settings.by_name);
	if (study.outside)
		note("left out %ld rows that are in none of the groups", study.outside);
	if (study.unmatched)
		note("left out %ld values that have no partner", study.unmatched);
	if (study.untested)
		note("%ld rows are NA, as a group has no values there", study.untested);
	write_report(&study);
	return 0;
}
