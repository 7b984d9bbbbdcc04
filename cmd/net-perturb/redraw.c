/* redraw - link each pair anew, with the chance that hembed's map gives it.
 * Time is linear in the nodes and links, as in rhg-gen. */
#include "redraw.h"

#include "core/number.h"
#include "models/linker.h"

static double
fitted(const Network *net, const char *key)
{
	const char *tag = tags_get(&net->tags, key);
	double value;

	if (space_kind(net) != SPACE_H2 || !tag || !number_read(span_of(tag), &value) ||
	    !(value >= 0 && value < 1e4))
		fail_at(net->file, net->line,
		        "--redraw needs a map from hembed, in the space h2 and with a tag %s", key);
	return value;
}

static void
add_link(void *net, Node a, Node b)
{
	network_add_link(net, MIN(a, b), MAX(a, b));
}

void
redraw(Network *net, Random *random)
{
	size_t n = net->nodes.count;
	Disk disk = {.count = n,
	             .mean_degree = 2.0 * (double)net->links.count / MAX((double)n, 1),
	             .temperature = fitted(net, "fit_T"),
	             .radius = fitted(net, "fit_radius") * space_zeta(net)};
	Space space = space_of(net, true);
	Polar *places = allocate(n, sizeof *places);
	Linker linker;

	for (size_t v = 0; v < n; v++)
		places[v] = (Polar){space.points[v].x, space.points[v].y};
	space_free(&space);
	table_free(&net->links);
	free(net->ends);
	net->ends = NULL;
	linker_open(&linker, &disk, places, random_bits(random));
	for (size_t piece = 0; piece < linker.piece_count; piece++)
		linker_run(&linker, piece, add_link, net);
	linker_close(&linker);
	free(places);
}
