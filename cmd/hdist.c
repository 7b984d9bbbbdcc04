/* hdist - add the geodesic distance to each pair of nodes.
 * One pass; holds the network and one batch of rows.  graph/space.c has each space's formula. */
#include "pairs/filter.h"

static const Program program = {"hdist", "[STREAM...]",
                                "Add geo, the distance in the network's space, to the pair table.",
                                NULL};

static double
distance(const Pairs *pairs, size_t row)
{
	Link pair = pairs->ends[row];

	return space_distance(&pairs->space, pair.src, pair.dst);
}

int
main(int argc, char **argv)
{
	PairFilter filter = {.columns = "geo", .needs = NEED_SPACE, .measure = distance};

	return filter_run(cli_parse(argc, argv, &program), &filter);
}
