/* lengths - the rules that give links their lengths, from weights or from topology. */
#include "lengths.h"

#include "edit/counts.h"
#include "graph/triangles.h"

double *
weights_of(const Network *net)
{
	int column = names_index(&net->links.columns, "weight");

	if (column < 0 && net->links.count)
		fail_at(net->file, net->line,
		        "the links have no weight column; net-import --weight picks one, and "
		        "--length unit, ra and betweenness need none");
	return table_numbers(&net->links, column);
}

static double *
from_weights(const Network *net, Rule rule)
{
	double *values = weights_of(net), most = 0;

	for (size_t i = 0; i < net->links.count; i++)
		most = isfinite(values[i]) ? MAX(values[i], most) : most;
	for (size_t i = 0; i < net->links.count; i++) {
		double w = values[i];

		values[i] = rule == STRENGTH  ? 1 / (1 + w)
		            : rule == INVERSE ? 1 / w
		            : rule == LOG     ? 0 - log(w / most)
		                              : w;
		if (!(w >= 0 && w < INFINITY) || !is_length(values[i]))
			fail_at(net->file, table_line(&net->links, i),
			        "the link between \"%s\" and \"%s\" has weight %s, which gives no "
			        "length; drop such links first, with --min-weight",
			        shown(names_get(&net->names, net->ends[i].src)),
			        shown(names_get(&net->names, net->ends[i].dst)),
			        shown(table_cell(&net->links, i,
			                         names_index(&net->links.columns, "weight"))));
	}
	if (rule == STRENGTH && !weights_are_counts(net))
		fail_at(net->file, net->line,
		        "--length strength is for counts, and these weights, of up to %g, are not "
		        "whole numbers; its scores would depend on their unit. Those of --length "
		        "inverse and log do not. If the weights are unscaled means of counts, put "
		        "--tag " COUNTS_TAG "=" COUNTS " first",
		        most);
	return values;
}

/* Neighbours that the ends share attract, and the others repel. */
static double *
repulsion_attraction(const Network *net, const Graph *graph)
{
	uint32_t *common = common_neighbours(graph);
	double *length = allocate(net->links.count, sizeof *length);

	for (size_t i = 0; i < net->links.count; i++) {
		Link link = net->ends[i];
		double shared = common[i],
		       all = (double)degree(graph, link.src) + degree(graph, link.dst);
		double others = all - 2 * shared - 2;

		length[i] = (1 + others) / (1 + shared);
	}
	free(common);
	return length;
}

double *
lengths_by_rule(const Network *net, Rule rule)
{
	if (rule < UNIT)
		return from_weights(net, rule);

	Graph graph = graph_of(net);
	double *length = rule == RA            ? repulsion_attraction(net, &graph)
	                 : rule == BETWEENNESS ? link_betweenness(&graph)
	                                       : allocate(net->links.count, sizeof *length);

	for (size_t i = 0; rule == UNIT && i < net->links.count; i++)
		length[i] = 1;
	graph_free(&graph);
	return length;
}
