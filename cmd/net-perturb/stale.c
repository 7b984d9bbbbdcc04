/* stale - which lengths, loads and fitted values outlast which change. */
#include "stale.h"

#include "edit/modify.h"
#include "graph/graph.h"

#include "ranks.h"

#define SAME_LENGTH 0.01 /* a length this near to a distance may be that distance, rounded */

enum {
	NEW_DEGREES = FEWER_LINKS | FEWER_NODES | REDRAWN,
	NEW_LINKS = NEW_DEGREES | NEW_ENDS,
	ANY_CHANGE = NEW_LINKS | NEW_PLACES | NEW_WEIGHTS
};

/* What hembed and greedy-route --load leave in a network, and the changes that undo it. */
static const struct {
	int undone_by;
	const char *tags, *node_columns, *link_columns;
} results[] = {
	{ANY_CHANGE, "", "load|dead_ends|success_from|success_to", "load"},
	{NEW_LINKS | NEW_PLACES, "fit_loglik", "", ""},
	{NEW_DEGREES, "fit_gamma", "", ""},
	{FEWER_LINKS | NEW_ENDS | NEW_PLACES, "fit_T|fit_radius|fit_mu", "", ""},
	{NEW_ENDS | NEW_PLACES, "", "fit_community", ""},
	{NEW_ENDS, "", "", "given_length"},
};

/* The rule of the last --length in a line of a stream's history, if net-edit ran there.  The
 * history spells options out, however they were typed. */
static Span
rule_in(Span line)
{
	Span rule = {0}, before = {0};

	span_cut(&line, '\t');
	if (!line.at || !span_is(span_cut(&line, ' '), "net-edit"))
		return rule;
	while (line.at) {
		Span word = span_cut(&line, ' ');

		if (span_is(before, "--length"))
			rule = word;
		before = word;
	}
	return rule;
}

/* The history is asked, and no tag, because the streams of every release have it. */
LengthSource
length_source(const Network *net)
{
	LengthSource source = IMPORTED;

	if (!has_own_lengths(net))
		return NO_LENGTHS;
	for (Span rest = text_span(&net->commands); rest.at;) {
		Span rule = rule_in(span_cut(&rest, '\n'));

		if (rule.at)
			source = span_is_word(rule, "unit") ? ALL_ONE
			         : span_is_word(rule, "strength|inverse|log|weight")
			                 ? FROM_WEIGHTS
			                 : FROM_TOPOLOGY;
	}
	return source;
}

static double *
link_column(const Network *net, const char *name)
{
	return table_numbers(&net->links, names_index(&net->links.columns, name));
}

static bool
lengths_are_distances(const Network *net)
{
	Space space = space_of(net, false);
	double *length = link_column(net, "length");
	bool same = space.kind != SPACE_NONE && net->links.count;

	for (size_t i = 0; same && i < net->links.count; i++)
		same = fabs(space_distance(&space, net->ends[i].src, net->ends[i].dst) -
		            length[i]) <= SAME_LENGTH * length[i];
	space_free(&space);
	free(length);
	return same;
}

/* True if the lengths only rise, or only fall, as the weights rise. */
static bool
lengths_follow_weights(const Network *net)
{
	double *weight = link_column(net, "weight"), *length = link_column(net, "length");
	uint32_t *order = rising_order(weight, net->links.count);
	bool rises = false, falls = false;

	for (size_t i = 1; i < net->links.count; i++) {
		rises |= length[order[i]] > length[order[i - 1]];
		falls |= length[order[i]] < length[order[i - 1]];
	}
	free(weight);
	free(length);
	free(order);
	return rises != falls;
}

static void
refuse_stale_lengths(const Network *net, Change change, const char *step)
{
	LengthSource source = length_source(net);

	if (source == FROM_TOPOLOGY && change & NEW_LINKS)
		fail_at(net->file, net->line,
		        "the lengths were made from the links that --%s changes, and would go "
		        "stale; "
		        "make them afterwards: net-perturb --%s | net-edit --length RULE",
		        step, step);
	if (source != IMPORTED)
		return;
	if (change & (NEW_ENDS | NEW_PLACES) && lengths_are_distances(net))
		fail_at(net->file, net->line,
		        "the lengths are the distances between the links' ends, and would go stale "
		        "with --%s; import the links without them, and the coordinates will give "
		        "them",
		        step);
	if (change == NEW_ENDS)
		fail_at(net->file, net->line,
		        "the imported lengths belong to the links that --%s replaces, and would go "
		        "stale. Import the links without them, and make lengths afterwards: "
		        "net-perturb --%s | net-edit --length RULE",
		        step, step);
	if (change == NEW_WEIGHTS && lengths_follow_weights(net))
		fail_at(net->file, net->line,
		        "the imported lengths follow the weights, and would go stale; make them "
		        "with "
		        "net-edit --length RULE, before or after --shuffle-weights");
}

void
settle_stale(Network *net, Change change, const char *step)
{
	refuse_stale_lengths(net, change, step);
	for (size_t i = 0; i < LENGTH(results); i++) {
		if (!(results[i].undone_by & (int)change))
			continue;
		table_remove(&net->nodes, results[i].node_columns);
		table_remove(&net->links, results[i].link_columns);
		for (Span rest = span_of(results[i].tags); rest.at;) {
			Span key = span_cut(&rest, '|');

			if (names_find(&net->tags.keys, key) >= 0)
				tags_set(&net->tags, key, span_of("NA"));
		}
	}
}
