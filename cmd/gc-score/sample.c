/* sample - estimate the scores, and their standard errors, from some random roots.
 *
 * GC is taken over all of a root's pairs.  Routing is skewed: a few nodes lose most of the
 * packets, most sets of roots miss them, and the error would look too small.  So success, which
 * needs no search, is taken over packets between random pairs; the roots tell only how well a
 * delivered packet does, and an efficiency is the product of the two.
 *
 * Each mean is a ratio of sums, in which a root counts for 1 / its chance of being drawn.  It has
 * the variance that Cochran (Sampling Techniques, 1977) gives for a sample of clusters in two
 * stages, and a little more for what the sample may have missed.  So only an exact mean has
 * none. */
#include "core/job.h"
#include "paths/router.h"

#include "roots.h"

enum { PARTNERS = 256, SCATTERED = 512, FOR_PARTNERS = 2, FOR_SCATTERED }; /* for each root */

/* How far from the rest a pair's score is taken to be, if none like it was seen. */
#define SURPRISE 0.5

/* What one root adds to a mean. */
typedef struct {
	double sum, count;
} Terms;

typedef struct {
	Space space;
	Graph graph;
	Scorer scorer;
	Router router;
	Roots roots;
	Sums *whole;       /* of each root, over all its pairs */
	Sums (*routed)[2]; /* and over two halves of the packets between it and its partners */
	Terms *scattered;  /* as many groups of packets between random pairs */
	uint64_t seed;
} Sample;

typedef struct {
	double mean, variance;
} Estimate;

static Route
send(const Sample *s, Node from, Node to)
{
	const Node *node = s->scorer.renumbered.node;

	return router_walk(&s->router, node[from], node[to], NULL);
}

/* Sends a packet each way between each root and a random node of its component. */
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
		Node root = s->roots.node[first + l];
		Node v = roots_draw_partner(&s->roots, &s->scorer, root, random);
		double distance = space_distance(&s->space, node[root], node[v]);

		for (int back = 0; back < 2 && searched->scored[v] >> l & 1; back++) {
			Route route = send(s, back ? v : root, back ? root : v);

			scored[back] |= (Mask)(1 << l);
			hops[back].lane[l] = route.hops;
			pgrp[back].lane[l] = route.length;
			geo[back].lane[l] = distance;
			tsp[back].lane[l] = multi_search_tsp(searched->search, v, l);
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

static Terms
send_scattered(const Sample *s, size_t group)
{
	const Scorer *scorer = &s->scorer;
	Random random = random_start(s->seed, FOR_SCATTERED, group);
	Terms terms = {0};

	for (int i = 0; i < SCATTERED; i++) {
		Node from = roots_draw_source(&s->roots, scorer, &random);
		Node to = roots_draw_partner(&s->roots, scorer, from, &random);

		if (from == to || (!scorer->settings->all_pairs &&
		                   graph_has_link(&s->graph, scorer->renumbered.node[from],
		                                  scorer->renumbered.node[to])))
			continue;
		terms.count++;
		terms.sum += isfinite(send(s, from, to).hops) ? 1 : 0;
	}
	return terms;
}

static void
sample_batch(void *context, size_t batch, int worker)
{
	const Sample *s = context;
	size_t first = batch * LANES, count = MIN(LANES, s->roots.count - first);
	Values searched = scorer_search(&s->scorer, s->roots.node + first, count, worker);
	Random random = random_start(s->seed, FOR_PARTNERS, batch);

	if (s->router.graph)
		searched.quantities &= has(searched.quantities, PTSP) ? ~ROUTED : 0; /* GC only */
	scorer_tally(&s->scorer, &searched, s->roots.node + first, count, s->whole + first);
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
	double weight = 1 / s->roots.chance[i];

	if (!(measure_table[m].needs & ROUTED))
		return sign > 0 ? (Terms){weight * s->whole[i].of[m],
		                          weight * s->whole[i].of[REACHABLE]}
		                : (Terms){0};
	/* A partner stands for its whole component. */
	weight *= s->scorer.component_size[s->scorer.renumbered.component[s->roots.node[i]]];
	return (Terms){weight * (half[0].of[m] + sign * half[1].of[m]),
	               weight * (half[0].of[SUCCESS] + sign * half[1].of[SUCCESS])};
}

static double
residual(Terms terms, double mean)
{
	return terms.sum - mean * terms.count;
}

/* What the choice of roots adds to the variance of the residuals' sum.  They are a systematic
 * sample, so each is compared with the one before (Wolter, Introduction to Variance Estimation,
 * 2007).  Skew would make a normal interval miss too often, so the error is widened by the
 * second-order term of Hall (The Bootstrap and Edgeworth Expansion, 1992) for a 95% interval. */
static double
between_roots(const Sample *s, Measure m, double mean)
{
	double k = 0, left_out = 0, steps = 0, squares = 0, cubes = 0, largest = 0, before = 0;

	for (size_t i = 0; i < s->roots.count; i++) {
		double own = residual(terms_of(s, i, m, 1), mean), miss = 1 - s->roots.chance[i];

		if (miss == 0)
			continue;
		steps += k > 0 ? miss * pow(own - before, 2) / 2 : 0;
		squares += pow(own, 2);
		cubes += pow(own, 3);
		largest = fmax(largest, miss * pow(own, 2));
		left_out += miss;
		before = own;
		k++;
	}
	if (k < 2)
		return left_out * squares;

	double squared_skew = squares > 1e-100 ? k * cubes * cubes / pow(squares, 3) : 0;
	double widening = 1 + left_out / k * (1.71 + 1.08 * squared_skew) / k;

	/* A long tail is as a rule longer than a sample shows, so the farthest root counts
	 * twice. */
	return (steps * k / (k - 1) + largest) * widening * widening;
}

/* As the roots near the whole network their variance vanishes, but not that of the packets,
 * which the halves' difference estimates.  A sample shows nothing of what is rare, so there is
 * room for one surprising pair, and for one surprising root in the components that have none. */
static Estimate
estimate(const Sample *s, Measure m)
{
	double within = 0, seen = 0;
	Terms all = {0};

	for (size_t i = 0; i < s->roots.count; i++) {
		all.sum += terms_of(s, i, m, 1).sum;
		all.count += terms_of(s, i, m, 1).count;
		seen += measure_table[m].needs & ROUTED
		                ? s->routed[i][0].of[SUCCESS] + s->routed[i][1].of[SUCCESS]
		                : s->whole[i].of[REACHABLE];
	}
	double mean = all.sum / all.count;

	for (size_t i = 0; i < s->roots.count; i++)
		within += s->roots.chance[i] * pow(residual(terms_of(s, i, m, -1), mean), 2);

	double missed = SURPRISE * (1 / seen + s->roots.unseen / (double)s->roots.count);

	return (Estimate){mean, (between_roots(s, m, mean) + within) / pow(all.count, 2) +
	                                missed * missed};
}

/* The packets are independent.  Two more of each fate keep the error right where nearly all
 * have the same (Agresti and Coull, 1998). */
static Estimate
estimate_success(const Sample *s)
{
	Terms all = {0};

	for (size_t i = 0; i < s->roots.count; i++) {
		all.sum += s->scattered[i].sum;
		all.count += s->scattered[i].count;
	}
	double share = (all.sum + 2) / (all.count + 4);

	return (Estimate){all.sum / all.count, share * (1 - share) / (all.count + 4)};
}

/* The counts of pairs are exact, and the sums are scaled up to them. */
static void
scale_up(const Sample *s, Score *score)
{
	const Settings *settings = s->scorer.settings;
	Estimate success = estimate_success(s);
	double *total = score->total.of;

	for (Node v = 0; v < s->graph.count; v++)
		total[UNREACHABLE] += s->graph.count -
		                      s->scorer.component_size[s->scorer.renumbered.component[v]];
	total[REACHABLE] = score->nodes * (score->nodes - 1) - total[UNREACHABLE] -
	                   (settings->all_pairs ? 0 : 2 * score->links);
	for (Measure m = 0; m < MEASURES; m++) {
		if (s->roots.complete) {
			for (size_t i = 0; i < s->roots.count; i++)
				total[m] += s->whole[i].of[m];
			continue;
		}
		Estimate own = m == SUCCESS ? success : estimate(s, m);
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

/* The report needs only the tags, and the searches can do with the memory. */
static void
free_tables(Network *net)
{
	names_free(&net->names);
	table_free(&net->nodes);
	table_free(&net->links);
	free(net->ends);
	net->ends = NULL;
}

void
score_sample(Score *score, const Settings *settings)
{
	size_t count = settings->roots;
	Sample s = {space_of(score->net, false),
	            graph_of(score->net),
	            .whole = allocate(count, sizeof *s.whole),
	            .routed = allocate(count, sizeof *s.routed),
	            .scattered = allocate(count, sizeof *s.scattered),
	            .seed = seed_for(settings->seed, (uint64_t)score->net->place)};

	graph_set_lengths(&s.graph, score->net, &s.space);
	scorer_open(&s.scorer, score, settings, &s.graph, &s.space);
	s.roots = roots_draw(&s.scorer, score->net);
	free_tables(score->net);
	if (s.scorer.wanted & FIND_ROUTES && !s.roots.complete) {
		s.router = router_of(&s.graph, &s.space);
		s.scorer.wanted &= ~(unsigned)FIND_ROUTES;
	}
	job_run(&(Job){.count = blocks(s.roots.count, LANES),
	               .work = sample_batch,
	               .context = &s,
	               .task = "sampling",
	               .worker_bytes = multi_search_bytes(&s.scorer.renumbered, s.scorer.wanted)});
	scale_up(&s, score);
	router_free(&s.router);
	scorer_close(&s.scorer);
	graph_free(&s.graph);
	space_free(&s.space);
	roots_free(&s.roots);
	free(s.whole);
	free(s.routed);
	free(s.scattered);
}
