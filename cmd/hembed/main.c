/* hembed - give a network hyperbolic coordinates: the most likely ones, or draws from the
 * posterior. Time and memory are nearly linear in the links.  fit.c is the outline of the
 * method. */
#include "core/number.h"
#include "edit/modify.h"
#include "graph/powerlaw.h"
#include "stream/loop.h"

#include "doubts.h"
#include "fit.h"
#include "likelihood.h"
#include "navigate.h"

enum { SMALL_NETWORK = 3000 };

#define ROUTING_SHARE 0.25 /* of the log-likelihood, that --navigate may give up */

static bool navigate, keep_lengths;
static double samples, temperature, seed = 1;

static const Option options[] = {
	{"samples", 0, "K", "write K maps drawn from the posterior, not the most likely one",
         .number = &samples, .least = 1, .most = 100000, .whole = true},
	{"navigate", 0, NULL, "tune the map for greedy routing, at some cost in likelihood",
         .flag = &navigate},
	{"temperature", 'T', "T", "fix the temperature, from 0.01 to 0.99 (default: fit it)",
         .number = &temperature, .least = 0.01, .most = 0.99},
	{"keep-lengths", 0, NULL, "leave the links their own length", .flag = &keep_lengths},
	SEED_OPTION(&seed, "seed (default 1)"),
	{0}};

static const Program program = {"hembed", "[STREAM...]", "Map networks into the hyperbolic disk.",
                                options};

static void
set_columns(Network *net, const Map *map)
{
	size_t n = net->nodes.count;
	double *values = allocate(n, sizeof *values), zeta = space_zeta(net),
	       unit = unit_pull(map, map->temperature);

	for (size_t v = 0; v < n; v++)
		values[v] = radius_of(map, map->places[v]) / zeta;
	table_set(&net->nodes, "r", values);
	for (size_t v = 0; v < n; v++)
		values[v] = angle_of(map->places[v].angle);
	table_set(&net->nodes, "theta", values);
	for (size_t v = 0; v < n; v++)
		values[v] = exp2(map->places[v].pull - unit);
	table_set(&net->nodes, "kappa", values);
	table_set(&net->nodes, "fit_community", map->community);
	free(values);
}

/* `sample` counts from 1, and is 0 for a map that is no draw. */
static void
set_tags(Network *net, const Map *map, double gamma, size_t sample)
{
	Tags *tags = &net->tags;

	tags_set(tags, span_of("space"), span_of("h2"));
	tags_set_number(tags, "fit_T", map->temperature);
	tags_set_number(tags, "fit_gamma", gamma);
	tags_set_number(tags, "fit_radius", disk_radius(map) / space_zeta(net));
	tags_set_number(tags, "fit_mu",
	                map->graph->count * exp2(2 * unit_pull(map, map->temperature)) / PI);
	tags_set_number(tags, "fit_loglik", log_likelihood(map));
	tags_set(tags, span_of("fit_for"),
	         span_of(sample     ? "posterior"
	                 : navigate ? "routing"
	                            : "likelihood"));
	if (sample || tags_get(tags, "fit_sample"))
		tags_set_number(tags, "fit_sample", sample ? (double)sample : NAN);
}

static void
write_maps(const Cli *cli, Network *net, const Map *maps, size_t count, Output *out)
{
	double gamma = degree_exponent(maps->graph), sum = 0;

	for (size_t i = 0; i < count; i++)
		sum += maps[i].temperature;
	judge_fit(net, maps->subject, sum / (double)count);
	for (size_t i = 0; i < count; i++) {
		set_columns(net, &maps[i]);
		set_tags(net, &maps[i], gamma, samples > 0 ? i + 1 : 0);
		stream_write(out, cli, net, NULL);
		net->place++; /* so that the next is written as a further record */
		net->announced = false;
	}
}

static void
embed(void *cli, Network *net, Output *out)
{
	refuse_pair_table(net);
	if (!net->nodes.count)
		fail_at(net->file, net->line, "the network has no nodes");
	if (has_own_lengths(net))
		raise_doubt(keep_lengths ? LENGTHS_KEPT : LENGTHS_RENAMED, net);
	if (has_own_lengths(net) && !keep_lengths)
		table_rename(&net->links, "length", "given_length");

	Graph graph = graph_of(net);
	Subject subject = subject_of(&graph, temperature);
	size_t count = MAX((size_t)samples, 1);
	Map *maps = samples > 0 ? draw_maps(&subject, (uint64_t)seed, count)
	                        : allocate(1, sizeof *maps);

	if (samples == 0)
		*maps = most_likely_map(&subject, (uint64_t)seed);
	if (navigate)
		tune_for_routing(maps, -ROUTING_SHARE * log_likelihood(maps));
	write_maps(cli, net, maps, count, out);
	for (size_t i = 0; i < count; i++)
		map_free(&maps[i]);
	free(maps);
	free(subject.component);
	graph_free(&graph);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);
	Stream stream = stream_open(cli);
	Output out;

	cli_exclude(cli, "samples", "navigate");
	cli_output(&out, WRITES_STREAM);
	/* Threads go to a network's chains if it has several, and else to small networks. */
	loop_over_networks(&(NetworkLoop){&stream, embed, cli, &out,
	                                  .small = samples > 1 ? 0 : SMALL_NETWORK});
	stream_finish(&out);
	note_doubts(stream.count);
	return 0;
}
