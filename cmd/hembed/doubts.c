/* doubts - any network gets a map, and these are the signs that it has no such geometry. */
#include "doubts.h"

#include <pthread.h>

#define LEAST_CLUSTERING 0.02
#define LEAST_EXCESS 1.15 /* of the clustering, over what the degrees alone would give */
#define NEAR_BOUND 0.01

static const char *const sayings[DOUBTS] = {
	[NO_CLUSTERING] =
		"hardly more clustering than the degrees alone would give, so there is no "
		"geometry to fit, and the map means little",
	[TOO_COLD] =
		"fit_T is at its lower bound: the map explains nearly every link, as it does for "
		"a true T near 0, but also for a dense ring or a clique",
	[TOO_HOT] =
		"fit_T is at its upper bound: the links hardly follow distance, and the map means "
		"little",
	[LENGTHS_RENAMED] =
		"the links' length is now given_length, so that the map's distances count; "
		"--keep-lengths keeps it",
	[LENGTHS_KEPT] = "the links keep their own length, so gc_geo and gre_geo will be NA"};

static struct {
	long count, first; /* networks, and the place of the first */
} raised[DOUBTS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void
raise_doubt(Doubt doubt, const Network *net)
{
	pthread_mutex_lock(&lock);
	raised[doubt].first =
		raised[doubt].count++ ? MIN(raised[doubt].first, net->place) : net->place;
	pthread_mutex_unlock(&lock);
}

/* Among networks with these degrees, two neighbours of a node are linked with a chance that rises
 * with their other links.  The mean is over a few of each node's pairs of neighbours. */
static double
clustering_by_chance(const Graph *graph)
{
	double sum = 0, pairs = 0, ends = graph->first[graph->count];
	Random random = {0};

	for (int round = 0; round < 1 + 2000 / graph->count; round++) {
		for (Node v = 0; v < graph->count; v++) {
			Arc k = degree(graph, v);

			if (k < 2)
				continue;

			Arc one = (Arc)random_below(&random, k),
			    other = (one + 1 + (Arc)random_below(&random, k - 1)) % k;

			sum -= expm1(-(degree(graph, graph->to[graph->first[v] + one]) - 1.0) *
			             (degree(graph, graph->to[graph->first[v] + other]) - 1.0) /
			             ends);
			pairs++;
		}
	}
	return sum / MAX(pairs, 1);
}

void
judge_fit(const Network *net, const Subject *subject, double temperature)
{
	bool fitted = subject->fixed_temperature == 0;

	if (subject->clustering <
	    MAX(LEAST_CLUSTERING, LEAST_EXCESS * clustering_by_chance(subject->graph)))
		raise_doubt(NO_CLUSTERING, net);
	if (fitted && temperature < COLDEST + NEAR_BOUND / 2)
		raise_doubt(TOO_COLD, net);
	if (fitted && temperature > HOTTEST - NEAR_BOUND)
		raise_doubt(TOO_HOT, net);
}

void
note_doubts(long networks)
{
	for (Doubt d = 0; d < DOUBTS; d++) {
		if (raised[d].count && networks == 1)
			note("%s", sayings[d]);
		else if (raised[d].count)
			note("in %ld of %ld networks, the first being number %ld: %s",
			     raised[d].count, networks, raised[d].first, sayings[d]);
	}
}
