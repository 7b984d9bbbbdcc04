/* parts - components are gathered until there are enough nodes to be worth a search. */
#include "parts.h"

#include "core/sort.h"

enum { FEWEST_NODES = 128 };

Parts
parts_of(const Graph *graph)
{
	size_t n = (size_t)graph->count;
	Node *label = n > FEWEST_NODES ? graph_components(graph) : allocate(n, sizeof *label);
	Parts parts = {0, allocate(n / FEWEST_NODES + 2, sizeof(size_t)),
	               allocate(n, sizeof(uint32_t)), allocate(n, sizeof(Node))};

	sort_by_rank((const uint32_t *)label, n, parts.members);
	for (size_t i = 0; i < n; i++) {
		size_t number = i - parts.first[parts.count];

		parts.number[parts.members[i]] = (Node)number;
		if (i + 1 == n || (number + 1 >= FEWEST_NODES &&
		                   label[parts.members[i + 1]] != label[parts.members[i]]))
			parts.first[++parts.count] = i + 1;
	}
	for (uint32_t v = 0; parts.count == 1 && v < n; v++)
		parts.members[v] = v;
	free(label);
	return parts;
}

Graph
part_graph(const Parts *parts, size_t part, const Graph *whole)
{
	const uint32_t *members = parts->members + parts->first[part];
	size_t n = part_size(parts, part);
	Graph graph = {(Node)n, allocate(n + 1, sizeof(Arc))};

	for (size_t v = 0; v < n; v++)
		graph.first[v + 1] = graph.first[v] + degree(whole, (Node)members[v]);
	graph.to = allocate(graph.first[n], sizeof *graph.to);
	graph.length = allocate(graph.first[n], sizeof *graph.length);
	for (size_t v = 0; v < n; v++) {
		for (Arc a = graph.first[v], own = whole->first[members[v]]; a < graph.first[v + 1];
		     a++, own++) {
			graph.to[a] = parts->number[whole->to[own]];
			graph.length[a] = whole->length[own];
		}
	}
	return graph;
}

Point *
part_points(const Parts *parts, size_t part, const Point *whole)
{
	Point *points = whole ? allocate(part_size(parts, part), sizeof *points) : NULL;

	for (size_t v = 0; points && v < part_size(parts, part); v++)
		points[v] = whole[parts->members[parts->first[part] + v]];
	return points;
}

void
parts_free(Parts *parts)
{
	free(parts->first);
	free(parts->members);
	free(parts->number);
}
