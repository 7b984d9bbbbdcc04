/* graph - a network's links as lists of neighbours. */
#include "graph/graph.h"

static void
put_arc(Graph *graph, Arc *next, Node from, Node to, uint32_t link)
{
	graph->to[next[from]] = to;
	graph->link[next[from]++] = link;
}

/* A node's list has its earlier neighbours and then its later ones.  The first are put in as they
 * come.  Going through the nodes in order then sorts the second, and from those the first. */
Graph
graph_of(const Network *net)
{
	size_t links = net->links.count, n = (size_t)net->names.count;
	Graph graph = {.count = net->names.count,
	               .first = network_degrees(net),
	               .to = allocate(2 * links, sizeof *graph.to),
	               .link = allocate(2 * links, sizeof *graph.link)};
	Arc *next = allocate(n, sizeof *next);

	for (size_t v = 0, arcs = 0; v <= n; v++) {
		Arc own = graph.first[v];

		graph.first[v] = (Arc)arcs;
		arcs += own;
	}
	memcpy(next, graph.first, n * sizeof *next);
	for (uint32_t i = 0; i < links; i++)
		put_arc(&graph, next, MAX(net->ends[i].src, net->ends[i].dst),
		        MIN(net->ends[i].src, net->ends[i].dst), i);
	for (Node v = 0; v < graph.count; v++)
		for (Arc a = graph.first[v]; a < next[v]; a++)
			put_arc(&graph, next, graph.to[a], v, graph.link[a]);
	memcpy(next, graph.first, n * sizeof *next);
	for (Node v = 0; v < graph.count; v++) {
		for (Arc a = next[v]; a < graph.first[v + 1]; a++) {
			if (a > next[v] && graph.to[a] == graph.to[a - 1])
				fail_at(net->file, table_line(&net->links, graph.link[a]),
				        "the link between \"%s\" and \"%s\" is repeated",
				        shown(names_get(&net->names, v)),
				        shown(names_get(&net->names, graph.to[a])));
			put_arc(&graph, next, graph.to[a], v, graph.link[a]);
		}
	}
	free(next);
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
		        "weight if they are distances. Or give the nodes coordinates, with hembed "
		        "or net-import --coords");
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
