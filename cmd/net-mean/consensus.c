/* consensus - tally networks one at a time, matching their nodes by name.
 * Time is linear in the input, and memory in the different nodes and links of the group. */
#include "consensus.h"

#include "core/number.h"
#include "edit/counts.h"
#include "edit/stale.h"

/* Tags and node columns that hypnet derives from a network's links.  Even if all networks agree
 * on one, their consensus has other links.  A number may follow, as in density_2. */
#define OF_THE_LINKS "density|max_density|min_degree|rewired|dead_ends|success_from|success_to"

static bool
made_untrue(Span name)
{
	size_t size = name.size;

	while (size && strchr("_0123456789", name.at[size - 1]))
		size--;
	return span_starts(name, "fit_") || span_is_word((Span){name.at, size}, OF_THE_LINKS);
}

static void
start(Consensus *group, const Network *net)
{
	text_add(&group->commands, text_span(&net->commands));
	tags_copy(&group->tags, &net->tags);
	group->tag_differs = allocate((size_t)net->tags.keys.count, sizeof(bool));
	group->positions = positions_like(net);
	for (int32_t c = 0; c < net->nodes.columns.count; c++) {
		Span name = names_get(&net->nodes.columns, c);
		bool in_table = group->positions.kind == SPACE_TABLE &&
		                span_is_word(name, space_types[SPACE_TABLE].needed);
		bool counted = span_is(name, "load") && has_counted_loads(net);

		if (!in_table && !counted && !made_untrue(name))
			names_add(&group->nodes.columns, name);
	}
	group->column_differs = allocate((size_t)group->nodes.columns.count, sizeof(bool));
}

static void
compare_tags(Consensus *group, const Tags *tags)
{
	for (int32_t i = 0; i < group->tags.keys.count; i++) {
		int32_t own = names_find(&tags->keys, names_get(&group->tags.keys, i));

		group->tag_differs[i] |=
			own < 0 || strcmp(tags->values[own], group->tags.values[i]) != 0;
	}
}

/* Returns each node's number in the group; to free. */
static Node *
add_nodes(Consensus *group, const Network *net)
{
	Table *nodes = &group->nodes;
	Node *number = allocate(net->nodes.count, sizeof *number);

	for (size_t v = 0; v < net->nodes.count; v++) {
		number[v] = names_add(&group->names, names_get(&net->names, (Node)v));

		bool is_new = (size_t)number[v] == nodes->count;

		for (int32_t c = 0; c < nodes->columns.count; c++) {
			int own = names_find(&net->nodes.columns, names_get(&nodes->columns, c));
			Span cell = own < 0 ? span_of("NA") : table_cell(&net->nodes, v, own);

			if (is_new) {
				text_char(&nodes->text, '\t');
				text_add(&nodes->text, cell);
			} else if (!span_equal(cell, table_cell(nodes, (size_t)number[v], c))) {
				group->column_differs[c] = true;
			}
		}
		if (is_new)
			table_end_row(nodes);
		group->nodes_differ |= is_new && group->networks;
	}
	group->nodes_differ |= net->nodes.count != nodes->count;
	return number;
}

static Tally *
tally_of(Consensus *group, Node u, Node v)
{
	Link ends = {MIN(u, v), MAX(u, v)};
	int32_t count = group->pairs.count;
	int32_t place = names_add(&group->pairs, (Span){(const char *)&ends, sizeof ends});

	if (place == count) {
		group->tallies = grow(group->tallies, (size_t)count, sizeof(Tally));
		group->tallies[place] = (Tally){ends};
	}
	return &group->tallies[place];
}

static void
add_links(Consensus *group, const Network *net, const Node *number)
{
	const Table *links = &net->links;
	int column = names_index(&links->columns, "weight");

	if (group->pairs.count && links->count && group->weighted != (column >= 0))
		fail_at(net->file, net->line,
		        "some networks of the group have weights and some have none; "
		        "net-import --weight none leaves out all");
	if (!group->pairs.count)
		group->weighted = column >= 0;
	group->had_lengths |= names_index(&links->columns, "length") >= 0;
	group->not_counts = group->not_counts || (column >= 0 && !weights_are_counts(net));
	for (size_t i = 0; i < links->count; i++) {
		Tally *tally = tally_of(group, number[net->ends[i].src], number[net->ends[i].dst]);

		tally->networks++;
		if (column >= 0)
			tally->weight +=
				table_number(links, i, column, table_cell(links, i, column));
		if (!isfinite(tally->weight))
			fail_at(net->file, table_line(links, i),
			        "the weight %s gives no finite mean; net-edit --min-weight drops "
			        "links whose weight is missing",
			        shown(table_cell(links, i, column)));
	}
}

void
consensus_add(Consensus *group, const Network *net)
{
	if (!group->networks)
		start(group, net);

	Node *number = add_nodes(group, net);

	compare_tags(group, &net->tags);
	positions_add(&group->positions, net, number, group->names.count);
	add_links(group, net, number);
	group->networks++;
	free(number);
}

static void
write_tags(const Consensus *group, const Names *by, Tags *tags)
{
	if (group->positions.kind != SPACE_NONE) /* however each network spells it */
		tags_set(tags, span_of("space"), word_at(SPACE_NAMES, (int)group->positions.kind));
	for (int32_t i = 0; i < group->tags.keys.count; i++) {
		Span key = names_get(&group->tags.keys, i);

		if (!group->tag_differs[i] && (!made_untrue(key) || names_find(by, key) >= 0))
			tags_set(tags, key, span_of(group->tags.values[i]));
	}
	if (group->positions.zeta != 1)
		tags_set_number(tags, "zeta", group->positions.zeta);
	if (group->weighted && !group->not_counts && !tags_get(tags, COUNTS_TAG))
		tags_set(tags, span_of(COUNTS_TAG), span_of(COUNTS));
	tags_set_number(tags, "networks", (double)group->networks);
}

static void
write_nodes(const Consensus *group, Network *mean)
{
	const Table *nodes = &group->nodes;

	for (int32_t c = 0; c < nodes->columns.count; c++)
		if (!group->column_differs[c])
			names_add(&mean->nodes.columns, names_get(&nodes->columns, c));
	for (Node v = 0; v < group->names.count; v++) {
		names_add(&mean->names, names_get(&group->names, v));
		for (int32_t c = 0; c < nodes->columns.count; c++) {
			if (group->column_differs[c])
				continue;
			text_char(&mean->nodes.text, '\t');
			text_add(&mean->nodes.text, table_cell(nodes, (size_t)v, c));
		}
		table_end_row(&mean->nodes);
	}
	positions_write(&group->positions, mean);
}

static void
write_links(const Consensus *group, double least, Network *mean)
{
	Text *text = &mean->links.text;

	names_add(&mean->links.columns, span_of("share"));
	if (group->weighted)
		names_add(&mean->links.columns, span_of("weight"));
	for (int32_t i = 0; i < group->pairs.count; i++) {
		Tally tally = group->tallies[i];
		/* 3 / 10 rounds as 0.3 does, where 0.3 * 10 need not be 3. */
		double share = (double)tally.networks / (double)group->networks;

		if (share < least)
			continue;
		text_char(text, '\t');
		text_exact(text, share);
		if (group->weighted) {
			text_char(text, '\t');
			text_exact(text, tally.weight / (double)tally.networks);
		}
		network_add_link(mean, tally.ends.src, tally.ends.dst);
	}
}

Network
consensus_network(const Consensus *group, double share, const Names *by)
{
	Network mean = {0};

	text_add(&mean.commands, text_span(&group->commands));
	write_tags(group, by, &mean.tags);
	tags_set_number(&mean.tags, "min_share", share);
	write_nodes(group, &mean);
	write_links(group, share, &mean);
	return mean;
}

void
consensus_free(Consensus *group)
{
	text_free(&group->commands);
	tags_free(&group->tags);
	free(group->tag_differs);
	names_free(&group->names);
	table_free(&group->nodes);
	free(group->column_differs);
	free(group->positions.means);
	names_free(&group->pairs);
	free(group->tallies);
}
