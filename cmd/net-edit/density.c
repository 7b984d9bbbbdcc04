/* density - choose the heaviest links.  Time and memory are linear in the links.
 * Counts tie often, and files list links region by region, so taking the earlier of tied links
 * would favour the first regions.  Ties go by a lot that depends only on the ends' names. */
#include "density.h"

#include "core/random.h"
#include "core/sort.h"
#include "edit/modify.h"

#include "lengths.h"

static uint64_t
lot_of_name(Span name)
{
	uint64_t lot = 0;

	for (size_t i = 0; i < name.size; i++) {
		Random random = random_start(lot, 't', (unsigned char)name.at[i]);

		lot = random_bits(&random);
	}
	return lot;
}

/* Keeps `wanted` of the links that weigh just `least`. */
static void
draw_ties(const Network *net, const double *weights, double least, size_t wanted, bool *kept)
{
	uint64_t *of_node = allocate(net->nodes.count, sizeof *of_node);
	uint64_t *lots = allocate(net->links.count, sizeof *lots);
	size_t count = 0;

	for (Node v = 0; v < net->names.count; v++)
		of_node[v] = lot_of_name(names_get(&net->names, v));
	for (size_t i = 0; i < net->links.count; i++) {
		if (weights[i] != least)
			continue;

		Random random =
			random_start(of_node[net->ends[i].src] + of_node[net->ends[i].dst], 't', 0);

		lots[count++] = key_pair((uint32_t)random_bits(&random), (uint32_t)i);
	}
	sort_keys(lots, count);
	for (size_t i = 0; i < wanted; i++)
		kept[(uint32_t)lots[i]] = true;
	free(of_node);
	free(lots);
}

/* Of links that weigh `least` or more, marks the `wanted` heaviest. */
static void
mark_heaviest(const Network *net, const double *weights, double least, size_t wanted, bool *kept)
{
	size_t open = wanted, tied = 0;

	for (size_t i = 0; i < net->links.count; i++) {
		kept[i] = weights[i] > least;
		open -= kept[i];
		tied += weights[i] == least;
	}
	if (tied > open && 2 * open > wanted)
		fail_at(net->file, net->line,
		        "in the network with id \"%s\", %zu links tie at weight %g, so chance "
		        "would choose %zu of the %zu links for this density; --min-weight splits "
		        "no ties",
		        shown_id(net), tied, least, open, wanted);
	draw_ties(net, weights, least, open, kept);
}

bool *
links_at_density(const Network *net, double *density, bool may_fall_short)
{
	double n = (double)net->nodes.count, pairs = n * (n - 1) / 2, *weights = weights_of(net);
	size_t count = net->links.count, wanted = (size_t)round(*density * pairs), zeros = 0;
	uint64_t *keys = allocate(count, sizeof *keys);
	bool *kept = allocate(count, sizeof *kept);

	for (size_t i = 0; i < count; i++) {
		if (isnan(weights[i]))
			fail_at(net->file, table_line(&net->links, i),
			        "a weight is missing; drop such links first, with --min-weight");
		keys[i] = key_from_number(weights[i]);
	}
	sort_keys(keys, count);
	/* Where 0 is the least weight, it stands for a pair that has no link. */
	while (zeros < count && keys[zeros] == key_from_number(0))
		zeros++;

	size_t real = count - zeros;

	if (wanted > real && !may_fall_short)
		fail_at(net->file, net->line,
		        "the network with id \"%s\" has only %zu of the %zu links for density %g; "
		        "ask for %g or less, or leave this network out, with net-import --exclude",
		        shown_id(net), real, wanted, *density,
		        floor(1e4 * (double)real / pairs) / 1e4);
	if (wanted > real)
		*density = (double)real / pairs;
	wanted = MIN(wanted, real);
	if (wanted)
		mark_heaviest(net, weights, key_to_number(keys[count - wanted]), wanted, kept);
	free(weights);
	free(keys);
	return kept;
}
