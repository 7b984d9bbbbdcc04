/* graph - a network's links as lists of neighbours. */
#include "graph/graph.h"

#include "core/sort.h"

static void
sort_neighbours(Graph *graph, const Network *net, Node v, uint64_t *keys)
{
	Arc first = graph->first[v], count = degree(graph, v);

	for (Arc i = 0; i < count; i++)
		keys[i] = key_pair((uint32_t)graph->to[first + i], graph->link[first + i]);
	sort_keys(keys, count);
	for (Arc i = 0; i < count; i++) {
		graph->to[first + i] = (Node)(keys[i] >> 32);
		graph->link[first + i] = (uint32_t)keys[i];
		if (i > 0 && keys[i] >> 32 == keys[i - 1] >> 32)
			fail_at(net->file, table_line(&net->links, (uint32_t)keys[i]),
			        "the link between \"%s\" and \"%s\" is repeated",
			        shown(names_get(&net->names, v)),
			        shown(names_get(&net->names, graph->to[first + i])));
	}
}

Graph
graph_of(const Network *net)
{
	size_t links = net->links.count;
	Graph graph = {.count = net->names.count,
	               .first = network_degrees(net),
	               .to = allocate(2 * links, sizeof *graph.to),
	               .link = allocate(2 * links, sizeof *graph.link)};
	Arc most = 0;

	for (Node v = 0; v < graph.count; v++) {
		most = MAX(most, graph.first[v]);
		graph.first[v] += v ? graph.first[v - 1] : 0;
	}
	graph.first[graph.count] = (Arc)(2 * links);
	for (size_t i = links; i-- > 0;) { /* each list fills from its end down to its start */
		Link link = net->ends[i];
		Arc there = --graph.first[link.src], back = --graph.first[link.dst];

		graph.to[there] = link.dst;
		graph.to[back] = link.src;
		graph.link[there] = graph.link[back] = (uint32_t)i;
	}
	uint64_t *keys = allocate(most, sizeof *keys);

	for (Node v = 0; v < graph.count; v++)
		sort_neighbours(&graph, net, v, keys);
	free(keys);
	return graph;
}

static double *
link_lengths(const Network *net, const Space *space)
{
	const Table *links = &net->links;
	int column = names_index(&links->columns, "length");

	if (column < 0 && space->kind == SPACE_NONE && names_index(&links->columns, "weight") >= 0)
		fail_at(net->file, net->line,
		        "the links have weights but no lengths. What do the weights mean? "
		        "Say so with net-edit --length: strength or inverse if more means closer, "
		        "weight if they are distances");
	if (column < 0 && space->kind == SPACE_NONE)
		fail_at(net->file, net->line,
		        "the links have no lengths and the nodes no coordinates; "
		        "use net-edit --length, net-import --coords or hembed");

	double *length =
		column < 0 ? allocate(links->count, sizeof *length) : table_numbers(links, column);

	for (size_t i = 0; i < links->count; i++) {
		if (column < 0)
			length[i] = space_distance(space, net->ends[i].src, net->ends[i].dst);
		else if (!is_length(length[i]))
			fail_at(net->file, table_line(links, i),
			        "length: expected 0 or a number from %g to %g, got %s", MIN_LENGTH,
			        MAX_LENGTH, shown(table_cell(links, i, column)));
	}
	return length;
}

void
graph_set_lengths(Graph *graph, const Network *net, const Space *space)
{
	double *length = link_lengths(net, space);

	graph->length = allocate(graph->first[graph->count], sizeof *graph->length);
	for (Arc a = 0; a < graph->first[graph->count]; a++)
		graph->length[a] = length[graph->link[a]] + 0.0;
	free(length);
	free(graph->link);
	graph->link = NULL;
}

/* Union-find with path halving.  A label never exceeds its node, so one pass in order ends it. */
Node *
graph_components(const Graph *graph)
{
	Node *label = allocate((size_t)graph->count, sizeof *label);

	for (Node v = 0; v < graph->count; v++) {
		Node own = label[v] = v;

		for (Arc a = graph->first[v]; a < graph->first[v + 1] && graph->to[a] < v; a++) {
			Node other = graph->to[a];

			while (label[other] != other)
				other = label[other] = label[label[other]];
			label[MAX(own, other)] = MIN(own, other);
			own = MIN(own, other);
		}
	}
	for (Node v = 0; v < graph->count; v++)
		label[v] = label[label[v]];
	return label;
}

Node
largest_component(const Node *label, Node count, Node *size)
{
	Node *sizes = allocate((size_t)count + 1, sizeof *sizes), best = 0;

	for (Node v = 0; v < count; v++)
		sizes[label[v]]++;
	for (Node v = 0; v < count; v++)
		best = sizes[v] > sizes[best] ? v : best;
	*size = sizes[best];
	free(sizes);
	return best;
}

Node
graph_search(const Graph *graph, Node source, Node *order, int32_t *hops)
{
	Node end = 0;

	hops[order[end++] = source] = 0;
	for (Node i = 0; i < end; i++)
		for (Arc a = graph->first[order[i]]; a < graph->first[order[i] + 1]; a++)
			if (hops[graph->to[a]] < 0)
				hops[order[end++] = graph->to[a]] = hops[order[i]] + 1;
	return end;
}

Arc
graph_seek(const Graph *graph, Node u, Node v)
{
	Arc low = graph->first[u], high = graph->first[u + 1];

	while (low < high) {
		Arc middle = low + (high - low) / 2;

		if (graph->to[middle] < v)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

bool
graph_has_link(const Graph *graph, Node u, Node v)
{
	Arc arc = graph_seek(graph, u, v);

	return arc < graph->first[u + 1] && graph->to[arc] == v;
}

void
graph_free(Graph *graph)
{
	free(graph->first);
	free(graph->to);
	free(graph->link);
	free(graph->length);
	*graph = (Graph){0};
}
