/* girgs - an edge list whose first row counts its nodes and links.
 * An empty line follows that row, and nodes count from 0.  The file is first read as a plain
 * list, so the counts are its first link. */
#include "girgs.h"

/* The largest name in the later links; one that is no number counts as larger than any. */
static int64_t
number_nodes(const Draft *draft, Node *number)
{
	int64_t most = -1, value;

	for (size_t i = 2; i < 2 * draft->count; i++) {
		Node v = i % 2 ? draft->ends[i / 2].dst : draft->ends[i / 2].src;

		if (!integer_read(names_get(&draft->ids, v), &value))
			value = INT64_MAX;
		most = MAX(most, value);
		number[v] = (Node)MIN(value, MAX_NODES);
	}
	return most;
}

void
take_counts(Draft *draft, Format format, bool gap_after_first)
{
	int64_t nodes = 0, links = 0;
	bool counts = draft->count > 0 &&
	              integer_read(names_get(&draft->ids, draft->ends[0].src), &nodes) &&
	              integer_read(names_get(&draft->ids, draft->ends[0].dst), &links);
	bool links_fit = counts && links + 1 == (int64_t)draft->count;

	if (format != GIRGS && (!counts || settings.format != AUTO || settings.ends ||
	                        (!gap_after_first && !links_fit)))
		return;

	Node *number = allocate((size_t)draft->ids.count, sizeof *number);
	int64_t most = number_nodes(draft, number);

	if (format != GIRGS && (most > nodes || draft->count == 1)) {
		free(number);
		return;
	}
	if (format == GIRGS && (most >= nodes || !links_fit))
		fail_at(draft->in.name, 0,
		        "the first row must count the nodes and the links, with nodes numbered "
		        "from 0");
	if (format != GIRGS && (most >= nodes || !links_fit || !gap_after_first))
		fail_at(draft->in.name, 0,
		        "the first row could be a link or the counts of nodes and links; "
		        "remove it, or use --format edges or --format girgs");
	if (nodes > MAX_NODES)
		fail_at(draft->in.name, 0, "the first row counts more nodes than the limit of %d",
		        MAX_NODES);
	memmove(draft->ends, draft->ends + 1, --draft->count * sizeof *draft->ends);
	draft_renumber(draft, number);
	names_free(&draft->ids);
	draft_number_nodes(draft, 0, nodes);
	free(number);
}
