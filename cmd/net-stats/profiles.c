/* profiles - a network's statistics by degree, by radius and by distance.
 * Bins start at 0 and have round widths, so that the rows of many networks can be averaged. */
#include "core/number.h"
#include "draw/scale.h"
#include "graph/triangles.h"

#include "stats.h"

enum { USUAL_BINS = 40, MOST_BINS = 1000000 };

typedef struct {
	double count, sum, other_sum;
} Bin;

void
by_degree(Text *rows, const Network *net)
{
	Graph graph = graph_of(net);
	double *clustering = local_clustering(&graph), at_least = graph.count;
	Bin *bins = allocate(net->nodes.count, sizeof *bins);

	for (Node v = 0; v < graph.count; v++) {
		Bin *bin = &bins[degree(&graph, v)];

		bin->count++;
		bin->sum += clustering[v];
		for (Arc a = graph.first[v]; a < graph.first[v + 1]; a++)
			bin->other_sum += degree(&graph, graph.to[a]);
	}
	for (Node k = 0; k < graph.count; at_least -= bins[k++].count) {
		if (bins[k].count == 0)
			continue;
		text_result(rows, k);
		text_result(rows, bins[k].count);
		text_result(rows, at_least / graph.count);
		text_result(rows, bins[k].sum / bins[k].count);
		text_result(rows, bins[k].other_sum / (k * bins[k].count));
		text_char(rows, '\n');
	}
	free(bins);
	free(clustering);
	graph_free(&graph);
}

static size_t
bin_count(const Network *net, double most, double width)
{
	if (!(most / width < MOST_BINS))
		fail_at(net->file, net->line, "--bin %g would make more than the limit of %d bins",
		        width, MOST_BINS);
	return (size_t)(most / width) + 1;
}

void
by_radius(Text *rows, const Network *net, double width)
{
	int column = names_index(&net->nodes.columns, "r");

	if (column < 0)
		fail_at(net->file, net->line, "--by-radius needs a node column named r");

	double *r = table_numbers(&net->nodes, column), most = 0;
	uint32_t *degrees = network_degrees(net);

	for (size_t v = 0; v < net->nodes.count; v++) {
		if (!(r[v] >= 0))
			fail_at(net->file, table_line(&net->nodes, v),
			        "r: expected a number from 0 up");
		most = MAX(most, r[v]);
	}
	width = width > 0 ? width : 0.5;

	size_t count = bin_count(net, most, width);
	Bin *bins = allocate(count, sizeof *bins);

	for (size_t v = 0; v < net->nodes.count; v++) {
		bins[(size_t)(r[v] / width)].count++;
		bins[(size_t)(r[v] / width)].sum += degrees[v];
	}
	for (size_t b = 0; b < count; b++) {
		if (bins[b].count == 0)
			continue;
		text_result(rows, ((double)b + 0.5) * width);
		text_result(rows, bins[b].count);
		text_result(rows, bins[b].sum / bins[b].count);
		text_char(rows, '\n');
	}
	free(bins);
	free(degrees);
	free(r);
}

void
by_distance(Text *rows, const Network *net, double width)
{
	Space space = space_of(net, true);
	const SpaceType *type = &space_types[space.kind];
	double most = space_extent(&space, net->names.count);

	if (width == 0)
		width = type->usual_bin;
	if (width == 0)
		width = most > 0 ? round_step(most / (2 * USUAL_BINS)) : 0.5;

	size_t count = bin_count(net, most, width) + 1;
	double *edges = allocate(count, sizeof *edges), *linked = allocate(count, sizeof *linked);

	for (size_t b = 0; b < count; b++)
		edges[b] = type->proxy_at(&space, (double)(b + 1) * width) * (1 - PROXY_TIE);
	for (const Link *link = net->ends; link && link < net->ends + net->links.count; link++) {
		size_t b = (size_t)(space_distance(&space, link->src, link->dst) / width);

		linked[b + (space_proxy(&space, &space.points[link->src],
		                        &space.points[link->dst]) > edges[b])]++;
	}
	uint64_t *within = pairs_within(&space, net, edges, count);

	for (size_t b = 0; b < count; b++) {
		/* A sample may miss the few pairs of a far band, but its links are known. */
		double pairs = fmax((double)(within[b] - (b ? within[b - 1] : 0)), linked[b]);

		if (pairs == 0)
			continue;
		text_result(rows, ((double)b + 0.5) * width);
		text_result(rows, pairs);
		text_result(rows, linked[b]);
		text_result(rows, linked[b] / pairs);
		text_char(rows, '\n');
	}
	free(within);
	free(edges);
	free(linked);
	space_free(&space);
}
