/* network - one record of a stream. */
#include "stream/network.h"

void
network_add_link(Network *net, Node src, Node dst)
{
	if (net->links.count == MAX_LINKS)
		fail_at(net->file, 0, "more than %d links, which is the limit", MAX_LINKS);
	net->ends = grow(net->ends, net->links.count, sizeof *net->ends);
	net->ends[net->links.count] = (Link){src, dst};
	table_end_row(&net->links);
}

Link
network_pair(const Network *net, Span src, Span dst, const Table *table, size_t row)
{
	Link pair = {names_find(&net->names, src), names_find(&net->names, dst)};

	if (pair.src < 0 || pair.dst < 0)
		fail_at(table->file, table_line(table, row), "node \"%s\" is not in the node table",
		        shown(pair.src < 0 ? src : dst));
	if (pair.src == pair.dst)
		fail_at(table->file, table_line(table, row), "node \"%s\" is paired with itself",
		        shown(src));
	return pair;
}

uint32_t *
network_degrees(const Network *net)
{
	uint32_t *degrees = allocate(net->nodes.count + 1, sizeof *degrees);

	for (size_t i = 0; i < net->links.count; i++) {
		degrees[net->ends[i].src]++;
		degrees[net->ends[i].dst]++;
	}
	return degrees;
}

void
network_free(Network *net)
{
	text_free(&net->commands);
	tags_free(&net->tags);
	names_free(&net->names);
	table_free(&net->nodes);
	free(net->ends);
	table_free(&net->links);
	names_free(&net->pair_columns);
	*net = (Network){0};
}
