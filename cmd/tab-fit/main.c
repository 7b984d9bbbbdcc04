/* tab-fit - test one term of a linear model, given covariates, for each value column and stratum.
 * Holds the columns that it uses. */
#include <gsl/gsl_errno.h>

#include "permute.h"
#include "results.h"

static Data data;
static Fits fits;
static const char *label_list, *number_list;
static double permutations, seed;
static int letter_case;

static const Option options[] = {
	{"value", 'v', "COLS", "the columns to explain, each by a model of its own",
         .text = &data.settings.value_list},
	{"on", 0, "COL", "the term to test: groups, or numbers for a trend",
         .text = &data.settings.term_name},
	{"given", 0, "COLS", "the covariates", .text = &data.settings.given_list},
	{"per", 0, "COLS", "fit apart for each combination of these columns",
         .text = &data.settings.per_list},
	{"rank", 0, NULL, "replace numbers by their ranks first", .flag = &data.settings.rank},
	{"permute", 0, "N", "add p_perm and p_fwe, from so many permutations",
         .number = &permutations, .least = 1, .most = 1e8, .whole = true},
	SEED_OPTION(&seed, "seed of the permutations (default: drawn, and noted)"),
	{"labels", 0, "COLS", "the numbers in these columns name groups", .text = &label_list},
	{"numbers", 0, "COLS", "the numbers in these columns are amounts", .text = &number_list},
	{"case", 0, CASE_NAMES, "for labels that differ only in letter case (default ask)",
         .choice = &letter_case},
	{"pool", 0, NULL, "count several rows of one id as so many subjects",
         .flag = &data.settings.pool},
	{0}};

static const Program program = {"tab-fit", "[TABLE...]",
                                "Fit a linear model: -v COLS --on COL [--given COLS].", options};

static void
declare(const char *option, const char *list, Kind kind)
{
	for (Span rest = list ? span_of(list) : (Span){0}; rest.at;) {
		Span name = span_cut(&rest, ',');
		Predictor *found = NULL;

		for (Predictor *p = data.predictors; p < data.predictors + data.predictor_count;
		     p++)
			if (span_is(name, p->name) ||
			    (!found && span_alike(name, span_of(p->name))))
				found = p;
		if (!found)
			fail_usage("--%s: \"%s\" is in neither --on nor --given", option,
			           shown(name));
		if (found->kind != UNDECIDED && found->kind != kind)
			fail_usage("%s is in both --labels and --numbers", found->name);
		found->kind = kind;
	}
}

static void
run_permutations(Cli *cli)
{
	uint64_t used = cli_seed(cli, seed);

	if (!cli_has(cli, "seed"))
		note("drew --seed %llu", (unsigned long long)used);
	if (data.lacks_ids && data.keys.count > 1)
		note("rows without an id cannot be matched across strata, so p_fwe takes them for "
		     "different subjects");
	permute(&fits, (size_t)data.subject_count, (size_t)permutations, used);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);
	const Settings *settings = &data.settings;

	if (!settings->value_list || !settings->term_name)
		fail_usage("say what to fit: -v COLS --on COL");
	if (strchr(settings->term_name, ','))
		fail_usage("--on takes one column; put the others in --given");
	cli_require(cli, "seed", "permute");
	gsl_set_error_handler_off(); /* a p that underflows is 0 */
	data_start(&data);
	declare("labels", label_list, LABELS);
	declare("numbers", number_list, NUMBERS);

	const char *columns[] = {settings->value_list, settings->term_name, settings->given_list,
	                         settings->per_list};
	Reader reader = reader_open(cli, columns, LENGTH(columns));

	while (reader_next_table(&reader))
		data_read(&data, &reader);
	data_finish(&data, (CaseRule)letter_case);
	fit_all(&fits, &data);
	explain_fits(&fits, &data);
	if (permutations > 0)
		run_permutations(cli);
	write_fits(&fits, &data, permutations > 0);
	return 0;
}
