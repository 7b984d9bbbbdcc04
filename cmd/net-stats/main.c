/* net-stats - one report row a network, or its profile by degree, radius or distance. */
#include "core/number.h"
#include "graph/powerlaw.h"
#include "graph/triangles.h"
#include "reports/report.h"

#include "stats.h"

enum { SMALL_NETWORK = 2000 };

static bool degrees, radii, distances, fit;
static double bin_width;

static const Option options[] = {
	{"fit", 0, NULL, "add link_ap: how well distance tells links from other pairs",
         .flag = &fit},
	{"by-degree", 0, NULL, "a row for each degree: count, CCDF, clustering, neighbours' degree",
         .flag = &degrees},
	{"by-radius", 0, NULL, "a row for each band of radii: mean degree", .flag = &radii},
	{"by-distance", 0, NULL, "a row for each band of distances: share of pairs linked",
         .flag = &distances},
	{"bin", 0, "WIDTH", "the width of those bands", .number = &bin_width, .least = 1e-100,
         .most = 1e100},
	{0}};

static const Program program = {
	"net-stats", "[STREAM...]",
	"Describe networks: size, degrees, clustering and fit to their geometry.", options};

/* Pearson's correlation of the degrees at the two ends of a link. */
static double
assortativity(const Network *net, const Graph *graph)
{
	double ends = 2 * (double)net->links.count, mean = 0, variance = 0, covariance = 0;

	for (Node v = 0; v < graph->count; v++)
		mean += (double)degree(graph, v) * degree(graph, v);
	mean /= ends;
	for (const Link *link = net->ends; link && link < net->ends + net->links.count; link++) {
		double a = degree(graph, link->src) - mean, b = degree(graph, link->dst) - mean;

		covariance += 2 * a * b;
		variance += a * a + b * b;
	}
	return covariance / variance;
}

static void
summarise(Text *row, const Network *net)
{
	Graph graph = graph_of(net);
	Node *label = graph_components(&graph), components = 0, largest, with_two_links = 0;
	double *clustering = local_clustering(&graph), sum = 0;
	Arc most = 0;

	largest_component(label, graph.count, &largest);
	for (Node v = 0; v < graph.count; v++) {
		components += label[v] == v;
		most = MAX(most, degree(&graph, v));
		sum += clustering[v];
		with_two_links += degree(&graph, v) >= 2;
	}
	text_result(row, graph.count);
	text_result(row, (double)net->links.count);
	text_result(row, components);
	text_result(row, largest);
	text_result(row, 2 * (double)net->links.count / graph.count);
	text_result(row, most);
	text_result(row, sum / graph.count);
	text_result(row, degree_exponent(&graph));
	text_result(row, assortativity(net, &graph));
	free(label);
	free(clustering);
	graph_free(&graph);
	if (fit)
		text_result(row, link_average_precision(net));
	text_result(row, sum / with_two_links); /* the other nodes added 0 to the sum */
	text_char(row, '\n');
}

static void
describe(void *context, Network *net, Output *rows)
{
	(void)context;
	if (degrees)
		by_degree(&rows->text, net);
	else if (radii)
		by_radius(&rows->text, net, bin_width);
	else if (distances)
		by_distance(&rows->text, net, bin_width);
	else
		summarise(&rows->text, net);
}

#define SUMMARY                                                                                    \
	"nodes\tlinks\tcomponents\tlargest\tmean_degree\tmax_degree\t"                             \
	"clustering\tgamma_fit\tassortativity"

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	Stream stream = stream_open(cli);
	Output out;
	Report report = {&out, degrees     ? "degree\tcount\tccdf\tclustering\tneighbour_degree"
	                       : radii     ? "r\tcount\tmean_degree"
	                       : distances ? "distance\tpairs\tlinked\tshare"
	                       : fit       ? SUMMARY "\tlink_ap\tclustering_k2"
	                                   : SUMMARY "\tclustering_k2"};

	cli_exclude(cli, "by-degree", "by-radius|by-distance|fit|bin");
	cli_exclude(cli, "by-radius", "by-distance|fit");
	cli_exclude(cli, "by-distance", "fit");
	cli_require(cli, "bin", "by-radius|by-distance");
	cli_output(&out, WRITES_TEXT);
	report_networks(&report, &stream, describe, NULL, SMALL_NETWORK);
	report_finish(&report);
	return 0;
}
