/* pairs-filter - the main loops of the programs that work on pair tables. */
#include "pairs.h"
#include "survey.h"

enum { SMALL_NETWORK = 250 };

typedef struct {
	const Cli *cli;
	unsigned columns;
} Filter;

static void
add_columns(void *context, Network *net, Output *out)
{
	const Filter *filter = context;
	Pairs pairs;

	pairs_open(&pairs, net, 0, filter->columns);
	pairs_write(&pairs, filter->cli, out);
	pairs_close(&pairs);
}

int
pairs_filter(const Cli *cli, unsigned columns)
{
	Stream stream = stream_open(cli);
	Output out;

	cli_output(&out, WRITES_STREAM);
	survey_run(&(Survey){&stream, add_columns, &(Filter){cli, columns}, &out,
	                     .small = SMALL_NETWORK, .writes_pairs = true});
	stream_finish(&out);
	return 0;
}

void
pairs_report(const Cli *cli, const char *columns, void (*list)(Pairs *, Report *))
{
	Stream stream = stream_open(cli);
	Output out;
	Report report = {.out = &out, .columns = columns, .streaming = true};

	cli_output(&out, WRITES_TEXT);
	for (Network net; stream_read(&stream, &net); network_free(&net)) {
		Pairs pairs;

		report_add(&report, &net, span_of("")); /* the header, even if there is no row */
		pairs_open(&pairs, &net, 0, 0);
		list(&pairs, &report);
		pairs_close(&pairs);
	}
	report_finish(&report);
}
