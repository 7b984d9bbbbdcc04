/* stale - which lengths, loads and fitted values outlast which change. */
#include "edit/stale.h"

#include "edit/modify.h"
#include "edit/ranks.h"
#include "graph/graph.h"

#define SAME_LENGTH 0.01 /* a length this near to a distance may be that distance, rounded */

enum {
	NEW_DEGREES = FEWER_LINKS | FEWER_NODES | REDRAWN,
	NEW_LINKS = NEW_DEGREES | NEW_ENDS,
	NEW_ROUTES = NEW_LINKS | NEW_PLACES | NEW_WEIGHTS | NEW_SPACE
};

/* What hembed and greedy-route --load leave in a network, and the changes that undo it. */
static const struct {
	int undone_by;
	const char *tags, *node_columns, *link_columns;
	bool (*is_ours)(const Network *net); /* if users may have columns of these names too */
} results[] = {
	{NEW_ROUTES, "", "load", "load", has_counted_loads},
	{NEW_ROUTES | FEWER_COMPONENTS, "", "dead_ends|success_from|success_to", ""},
	{NEW_LINKS | NEW_PLACES | FEWER_COMPONENTS, "fit_loglik", "", ""},
	{NEW_DEGREES | FEWER_COMPONENTS, "fit_gamma", "", ""},
	{FEWER_LINKS | NEW_ENDS | NEW_PLACES, "fit_T|fit_radius|fit_mu", "", ""},
	{NEW_ENDS | NEW_PLACES, "", "fit_community", ""},
	{NEW_ENDS, "", "", "given_length"},
};

/* If a program ran with this option, the word after its last use; else a span at NULL.  A stream's
 * history spells options out, however they were typed. */
static Span
last_use(const Network *net, const char *program, const char *option)
{
	Span found = {0};

	for (Span rest = text_span(&net->commands); rest.at;) {
		Span line = span_cut(&rest, '\n');

		span_cut(&line, '\t');
		if (!line.at || !span_is(span_cut(&line, ' '), program))
			continue;
		while (line.at)
			if (span_is(span_cut(&line, ' '), option))
				found = line.at ? span_cut(&line, ' ') : span_of("");
	}
	return found;
}

LengthSource
source_of_rule(Span rule)
{
	if (span_is_word(rule, "unit"))
		return ALL_ONE;
	return span_is_word(rule, "strength|inverse|log|weight") ? FROM_WEIGHTS : FROM_TOPOLOGY;
}

/* The history is asked, and no tag, because the streams of every release have it. */
LengthSource
length_source(const Network *net)
{
	if (!has_own_lengths(net))
		return NO_LENGTHS;

	Span rule = last_use(net, "net-edit", "--length");

	return rule.at ? source_of_rule(rule) : IMPORTED;
}

bool
has_counted_loads(const Network *net)
{
	return last_use(net, "greedy-route", "--load").at != NULL;
}

Change
change_by_keeping(const Network *net, const bool *nodes, const bool *links)
{
	Change change = 0;

	for (size_t v = 0; nodes && v < net->nodes.count; v++)
		change |= nodes[v] ? 0 : FEWER_COMPONENTS;
	for (size_t i = 0; i < net->links.count; i++) {
		if (nodes && nodes[net->ends[i].src] != nodes[net->ends[i].dst])
			change |= FEWER_NODES;
		if (links && !links[i])
			change |= FEWER_LINKS;
	}
	return change;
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
refuse_stale_lengths(const Network *net, LengthSource source, Change change, const char *step)
{
	if (source == FROM_TOPOLOGY && change & NEW_LINKS)
		fail_at(net->file, net->line,
		        "the lengths were made from the links that --%s changes, and would go "
		        "stale; make them afterwards: %s --%s%s --length RULE",
		        step, program_name, step,
		        strcmp(program_name, "net-edit") == 0 ? " ..." : " | net-edit");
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
		        "with net-edit --length RULE, before or after --shuffle-weights");
}

void
settle_stale_from(Network *net, LengthSource source, Change change, const char *step)
{
	refuse_stale_lengths(net, source, change, step);
	for (size_t i = 0; i < LENGTH(results); i++) {
		if (!(results[i].undone_by & (int)change))
			continue;
		if (results[i].is_ours && !results[i].is_ours(net))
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

void
settle_stale(Network *net, Change change, const char *step)
{
	settle_stale_from(net, length_source(net), change, step);
}
