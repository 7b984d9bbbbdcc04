/* hembed - give a network hyperbolic coordinates, by maximum likelihood.
 * Time and memory are nearly linear in the links. */
#include "core/number.h"
#include "edit/modify.h"
#include "graph/powerlaw.h"
#include "graph/triangles.h"
#include "stream/loop.h"

#include "layout.h"
#include "likelihood.h"
#include "navigate.h"
#include "refine.h"

enum { SMALL_NETWORK = 3000 };

#define ROUTING_SHARE 0.25 /* of the log-likelihood, that --navigate may give up */

static bool navigate;
static double temperature, seed = 1;

static const Option options[] = {
	{"navigate", 0, NULL, "tune the map for greedy routing, at some cost in likelihood",
         .flag = &navigate},
	{"temperature", 'T', "T", "fix the temperature, from 0.01 to 0.99 (default: fit it)",
         .number = &temperature, .least = 0.01, .most = 0.99},
	SEED_OPTION(&seed, "seed (default 1)"),
	{0}};

static const Program program = {"hembed", "[STREAM...]", "Map networks into the hyperbolic disk.",
                                options};

static void
write_map(Network *net, const Map *map)
{
	size_t n = net->nodes.count;
	double *values = allocate(n, sizeof *values), disk = disk_radius(map),
	       zeta = space_zeta(net), unit = unit_pull(map);

	for (size_t v = 0; v < n; v++)
		values[v] = radius_of(map->places[v], disk) / zeta;
	table_set(&net->nodes, "r", values);
	for (size_t v = 0; v < n; v++)
		values[v] = angle_of(map->places[v].angle);
	table_set(&net->nodes, "theta", values);
	for (size_t v = 0; v < n; v++)
		values[v] = exp2(map->places[v].pull - unit);
	table_set(&net->nodes, "kappa", values);
	table_set(&net->nodes, "fit_community", map->community);
	tags_set(&net->tags, span_of("space"), span_of("h2"));
	tags_set_number(&net->tags, "fit_T", map->temperature);
	tags_set_number(&net->tags, "fit_gamma", degree_exponent(map->graph));
	tags_set_number(&net->tags, "fit_radius", disk / zeta);
	tags_set_number(&net->tags, "fit_mu", mu_of(map));
	free(values);
}

/* Clustering falls with temperature, about in step; the likelihood soon corrects the guess. */
static double
first_temperature(const Graph *graph)
{
	double *clustering = local_clustering(graph), sum = 0, count = 1;

	for (Node v = 0; v < graph->count; v++) {
		sum += clustering[v];
		count += degree(graph, v) > 1;
	}
	free(clustering);
	return MIN(MAX(1 - sum / count, 0.3), 0.6);
}

static void
embed(void *cli, Network *net, Output *out)
{
	refuse_pair_table(net);
	if (!net->nodes.count)
		fail_at(net->file, net->line, "the network has no nodes");

	size_t n = net->nodes.count;
	Graph graph = graph_of(net);
	Map map = {&graph,
	           (uint64_t)seed,
	           temperature > 0 ? temperature : first_temperature(&graph),
	           allocate(n, sizeof(Place)),
	           allocate(n, sizeof(Sector)),
	           allocate(n, sizeof(double))};

	lay_out(&map);
	refine(&map, temperature == 0);

	double likelihood = log_likelihood(&map);

	if (navigate) {
		tune_for_routing(&map, -ROUTING_SHARE * likelihood);
		likelihood = log_likelihood(&map);
	}
	write_map(net, &map);
	tags_set_number(&net->tags, "fit_loglik", likelihood);
	tags_set(&net->tags, span_of("fit_for"), span_of(navigate ? "routing" : "likelihood"));
	stream_write(out, cli, net, NULL);
	free(map.places);
	free(map.sectors);
	free(map.community);
	graph_free(&graph);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);
	Stream stream = stream_open(cli);
	Output out;

	cli_output(&out, WRITES_STREAM);
	loop_over_networks(&(NetworkLoop){&stream, embed, cli, &out, .small = SMALL_NETWORK});
	stream_finish(&out);
	return 0;
}
