/* sample - estimate the scores, and their standard errors, from some random roots.
 *
 * GC is taken over all of a root's pairs.  Routing is skewed: a few nodes lose most of the
 * packets, most sets of roots miss them, and the error would look too small.  So success, which
 * needs no search, is taken over packets between random pairs; the roots tell only how well a
 * delivered packet does, and an efficiency is the product of the two.
 *
 * Each mean is a ratio of sums, with the variance that Cochran (Sampling Techniques, 1977) gives
 * for a sample of clusters in two stages. */
#include "core/job.h"
#include "core/random.h"
#include "core/sort.h"
#include "pairs/pairs.h"
#include "paths/router.h"

#include "scorer.h"

enum { PARTNERS = 256, SCATTERED = 512, FOR_PARTNERS = 2, FOR_SCATTERED }; /* for each root */

/* What one root adds to a mean. */
typedef struct {
	double sum, count;
} Terms;

typedef struct {
	Scorer scorer;
	Router router;
	Node *roots;       /* in the new numbers */
	Sums *whole;       /* of each root, over all its pairs */
	Sums (*routed)[2]; /* and over two halves of the packets between it and its partners */
	Terms *scattered;  /* as many groups of packets between random pairs */
	uint32_t *members; /* all nodes, component by component */
	uint32_t *first_member;
	uint64_t seed;
} Sample;

typedef struct {
	double mean, variance;
} Estimate;

/* Draws go by the node table, so that they do not depend on how nodes are renumbered. */
static Node
draw_node(const Sample *s, Random *random)
{
	return s->scorer.renumbered.place[random_below(random, (uint64_t)s->scorer.graph.count)];
}

static Route
send(const Sample *s, Node from, Node to)
{
	const Node *node = s->scorer.renumbered.node;

	return router_walk(&s->router, node[from], node[to], NULL);
}

/* Sends a packet each way between each root and a random node, and adds up how they fare. */
static void
send_to_partners(const Sample *s, const Values *searched, size_t first, size_t count, int half,
                 Random *random)
{
	unsigned wanted = s->scorer.wanted;
	const Node *node = s->scorer.renumbered.node;
	Lanes geo[2] = {0}, tsp[2] = {0}, gsp[2] = {0}, hops[2] = {0}, pgrp[2] = {0};
	Sums by_lane[LANES];
	Mask scored[2] = {0};

	for (size_t l = 0; l < count; l++) {
		Node root = s->roots[first + l], v = draw_node(s, random);
		double distance = space_distance(&s->scorer.space, node[root], node[v]);

		for (int back = 0; back < 2 && searched->scored[v] >> l & 1; back++) {
			Route route = send(s, back ? v : root, back ? root : v);

			scored[back] |= (Mask)(1 << l);
			hops[back].lane[l] = route.hops;
			pgrp[back].lane[l] = route.length;
			geo[back].lane[l] = distance;
			tsp[back].lane[l] = wanted & FIND_TSP ? searched->of[TSP][v].lane[l] : 0;
			gsp[back].lane[l] = wanted & FIND_GSP ? searched->of[GSP][v].lane[l] : 0;
		}
	}
	Values routed = {(s->scorer.quantities & ~JUST(PTSP)) | JUST(HOPS),
	                 {[GEO] = geo, [TSP] = tsp, [GSP] = gsp, [HOPS] = hops, [PGRP] = pgrp},
	                 scored};

	BEST(tally)(&routed, 0, 2, by_lane);
	for (size_t l = 0; l < count; l++)
		add_sums(&s->routed[first + l][half], &by_lane[l]);
}

/* A destination is drawn from the source's component, and so stands for as many pairs. */
static Terms
send_scattered(const Sample *s, size_t group)
{
	const Scorer *scorer = &s->scorer;
	Random random = random_start(s->seed, FOR_SCATTERED, group);
	Terms terms = {0};

	for (int i = 0; i < SCATTERED; i++) {
		Node from = draw_node(s, &random), component = scorer->component[from];
		Node size = scorer->component_size[component];
		Node to = (Node)s->members[s->first_member[component] +
		                           random_below(&random, (uint64_t)size)];

		if (from == to || (!scorer->settings->all_pairs &&
		                   graph_has_link(&scorer->graph, scorer->renumbered.node[from],
		                                  scorer->renumbered.node[to])))
			continue;
		terms.count += size;
		terms.sum += isfinite(send(s, from, to).hops) ? size : 0;
	}
	return terms;
}

static void
sample_batch(void *context, size_t batch, int worker)
{
	const Sample *s = context;
	size_t first = batch * LANES, count = MIN(LANES, s->scorer.settings->roots - first);
	Values searched = scorer_search(&s->scorer, s->roots + first, count, worker);
	Random random = random_start(s->seed, FOR_PARTNERS, batch);

	searched.quantities &= has(searched.quantities, PTSP) ? ~ROUTED : 0; /* GC only */
	scorer_tally(&s->scorer, &searched, s->roots + first, count, s->whole + first);
	for (int i = 0; s->router.graph && i < PARTNERS; i++)
		send_to_partners(s, &searched, first, count, i % 2, &random);
	for (size_t i = first; s->router.graph && i < first + count; i++)
		s->scattered[i] = send_scattered(s, i);
}

/* `sign` adds a root's two halves, or takes one from the other. */
static Terms
terms_of(const Sample *s, size_t i, Measure m, double sign)
{
	const Sums *half = s->routed[i];

	if (!(measure_table[m].needs & ROUTED))
		return sign > 0 ? (Terms){s->whole[i].of[m], s->whole[i].of[REACHABLE]}
		                : (Terms){0};
	if (m == SUCCESS)
		return s->scattered[i];
	return (Terms){half[0].of[m] + sign * half[1].of[m],
	               half[0].of[SUCCESS] + sign * half[1].of[SUCCESS]};
}

/* As the roots near the whole network their variance vanishes, but not that of the packets,
 * which the halves' difference estimates.  Skew would make a normal interval miss too often,
 * so the error is widened by the second-order term of Hall (The Bootstrap and Edgeworth
 * Expansion, 1992) for a 95% interval. */
static Estimate
estimate(const Sample *s, Measure m)
{
	size_t roots = s->scorer.settings->roots;
	double k = (double)roots, share = k / s->scorer.graph.count, between = 0, within = 0,
	       cubes = 0;
	Terms all = {0};

	for (size_t i = 0; i < roots; i++) {
		all.sum += terms_of(s, i, m, 1).sum;
		all.count += terms_of(s, i, m, 1).count;
	}
	double mean = all.sum / all.count;

	for (size_t i = 0; i < roots; i++) {
		Terms both = terms_of(s, i, m, 1), apart = terms_of(s, i, m, -1);

		between += pow(both.sum - mean * both.count, 2);
		cubes += pow(both.sum - mean * both.count, 3);
		within += pow(apart.sum - mean * apart.count, 2);
	}
	double squared_skew = between > 1e-100 ? k * cubes * cubes / pow(between, 3) : 0;
	double widening = 1 + (1 - share) * (1.71 + 1.08 * squared_skew) / k;

	return (Estimate){mean, ((1 - share) * between * k / (k - 1) + share * within) *
	                                pow(widening / all.count, 2)};
}

/* The counts of pairs are exact, and the sums are scaled up to them. */
static void
scale_up(const Sample *s, Score *score)
{
	const Settings *settings = s->scorer.settings;
	Estimate success = estimate(s, SUCCESS);
	double *total = score->total.of;

	for (Node v = 0; v < s->scorer.graph.count; v++)
		total[UNREACHABLE] +=
			s->scorer.graph.count - s->scorer.component_size[s->scorer.component[v]];
	total[REACHABLE] = score->nodes * (score->nodes - 1) - total[UNREACHABLE] -
	                   (settings->all_pairs ? 0 : 2 * score->links);
	for (Measure m = 0; m < MEASURES; m++) {
		Estimate own = estimate(s, m);
		Measure counted_by = measure_table[m].mean_over;

		if (measure_table[m].needs & ROUTED && counted_by == REACHABLE && m != SUCCESS)
			own = success.mean == 0
			              ? success
			              : (Estimate){own.mean * success.mean,
			                           own.variance * pow(success.mean, 2) +
			                                   success.variance * pow(own.mean, 2)};

		double pairs = total[counted_by];

		total[m] = pairs > 0 ? own.mean * pairs : 0;
		score->error[m] =
			pairs > 0 ? sqrt(own.variance) * pairs /
					    pairs_in_mean(&score->total, counted_by, settings)
				  : 0;
	}
}

static void
prepare_routes(Sample *s)
{
	size_t n = (size_t)s->scorer.graph.count;
	const Node *place = s->scorer.renumbered.place;

	s->router = router_of(&s->scorer.graph, &s->scorer.space);
	s->members = allocate(n, sizeof *s->members);
	s->first_member = allocate(n, sizeof *s->first_member);
	for (size_t v = 0; v < n; v++)
		s->members[v] = (uint32_t)s->scorer.component[place[v]];
	sort_by_rank(s->members, n, s->members);
	for (size_t i = n; i-- > 0;) {
		s->members[i] = (uint32_t)place[s->members[i]];
		s->first_member[s->scorer.component[s->members[i]]] = (uint32_t)i;
	}
	s->scorer.wanted &= ~(unsigned)FIND_ROUTES;
}

void
score_sample(Score *score, const Settings *settings)
{
	size_t count = settings->roots;
	Sample s = {.roots = (Node *)pairs_roots(score->net, settings->seed, count),
	            .whole = allocate(count, sizeof *s.whole),
	            .routed = allocate(count, sizeof *s.routed),
	            .scattered = allocate(count, sizeof *s.scattered),
	            .seed = seed_for(settings->seed, (uint64_t)score->net->place)};

	scorer_open(&s.scorer, score, settings);
	if (s.scorer.wanted & FIND_ROUTES)
		prepare_routes(&s);
	for (size_t i = 0; i < count; i++)
		s.roots[i] = s.scorer.renumbered.place[s.roots[i]];
	job_run(&(Job){.count = blocks(count, LANES),
	               .work = sample_batch,
	               .context = &s,
	               .task = "sampling",
	               .worker_bytes = multi_search_bytes(&s.scorer.renumbered, s.scorer.wanted)});
	scale_up(&s, score);
	router_free(&s.router);
	scorer_close(&s.scorer);
	free(s.roots);
	free(s.whole);
	free(s.routed);
	free(s.scattered);
	free(s.members);
	free(s.first_member);
}
