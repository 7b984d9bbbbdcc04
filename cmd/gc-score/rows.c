/* rows - turn sums into the rows of the report. */
#include "rows.h"

#include <math.h>

#include "core/number.h"

static bool
shows_band(const Settings *settings)
{
	return !settings->per_node && settings->measures & measures_using(JUST(PTSP));
}

void
write_columns(Text *text, const Settings *settings)
{
	text_put(text, settings->per_node ? "name\tdegree" : "nodes\tlinks");
	text_put(text, "\tpairs\tunreachable");
	text_put(text, settings->roots ? "\troots" : "");
	for (Measure m = 0; m < MEASURES; m++) {
		const char *name = measure_table[m].name;

		if (has(settings->measures, m))
			text_format(text, settings->roots ? "\t%s\t%s_se" : "\t%s", name, name);
	}
	if (shows_band(settings))
		text_put(text, "\tcongruence");
}

static double
mean(const Score *score, const Sums *sums, Measure m, const Settings *settings)
{
	return has(score->measures, m)
	               ? sums->of[m] / pairs_in_mean(sums, measure_table[m].mean_over, settings)
	               : NAN;
}

static void
write_means(Text *text, const Score *score, const Sums *sums, const Settings *settings)
{
	text_result(text, pairs_in_mean(sums, REACHABLE, settings) / 2);
	text_result(text, sums->of[UNREACHABLE] / 2);
	if (settings->roots)
		text_result(text, fmin((double)settings->roots, score->nodes));
	for (Measure m = 0; m < MEASURES; m++) {
		double value = mean(score, sums, m, settings);

		if (has(settings->measures, m))
			text_result(text, value);
		if (has(settings->measures, m) && settings->roots)
			text_result(text, isnan(value) ? NAN : score->error[m]);
	}
	if (shows_band(settings))
		text_format(text, "\t%s", congruence_band(mean(score, sums, GC_GEO, settings)));
	text_char(text, '\n');
}

void
write_score(Text *text, const Score *score, const Settings *settings)
{
	const Network *net = score->net;

	if (!settings->per_node) {
		text_result(text, score->nodes);
		text_result(text, score->links);
		write_means(text, score, &score->total, settings);
		return;
	}
	uint32_t *degrees = network_degrees(net);

	for (Node v = 0; v < net->names.count; v++) {
		text_char(text, '\t');
		text_add(text, names_get(&net->names, v));
		text_result(text, degrees[v]);
		write_means(text, score, &score->by_node[v], settings);
	}
	free(degrees);
}
