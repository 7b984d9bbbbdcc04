/* samplers - the generators' fast samplers against their models, taken literally.
 *
 *   samplers exact <STREAM                       links at T = 0, against a pass over all pairs
 *   samplers npso N M T GAMMA C BIAS             link frequencies on fixed coordinates
 *   samplers h2|s1 N T ALPHA R BIAS
 *
 * The last two print the worst z: of all pairs' chi-squared, and of each class of pairs alike in
 * their chance.  BIAS scales the temperature that the sampler is told, or for H2 and S1 its x. */
#include <stdio.h>

#include "core/number.h"
#include "graph/graph.h"
#include "models/linker.h"
#include "stream/stream.h"

#include "../cmd/npso-gen/npso.h"

enum { RUNS = 1500, CLASSES = 24, ARRIVAL_STRIDE = 7 };

typedef struct {
	double excess[CLASSES], variance[CLASSES], chi_squared, cells;
} Comparison;

static double
distance(double r, double s, double angle)
{
	return 2 *
	       asinh(sqrt(pow(sinh((r - s) / 2), 2) + sinh(r) * sinh(s) * pow(sin(angle / 2), 2)));
}

/* Nodes count from 1 here, as in the model. */
static double
distance_on_arrival(int t, int s, double beta, const double *theta)
{
	return distance(2 * log(t), 2 * beta * log(s) + 2 * (1 - beta) * log(t),
	                theta[t - 1] - theta[s - 1]);
}

static void
compare(Comparison *c, double log_chance, double excess, double variance)
{
	int rarity = (int)fmin(fmax(-log_chance, 0), CLASSES - 1);

	c->excess[rarity] += excess;
	c->variance[rarity] += variance;
	c->chi_squared += variance > 10 ? excess * excess / variance : 0;
	c->cells += variance > 10;
}

static void
print_worst(const Comparison *c)
{
	double worst = fmax((c->chi_squared - c->cells) / sqrt(2 * c->cells + 4), 0), excess = 0,
	       variance = 4;

	for (int rarity = CLASSES; rarity-- > 0;) {
		excess += c->excess[rarity]; /* with all rarer ones, so that a lost tail shows */
		variance += c->variance[rarity];
		worst = fmax(worst, fmax(fabs(excess) / sqrt(variance),
		                         fabs(c->excess[rarity]) / sqrt(c->variance[rarity] + 4)));
	}
	printf("%.2f\n", worst);
}

/* Draws m older nodes one by one, in proportion to their weights. */
static void
draw_literally(const double *log_weight, int older, size_t m, double *counts)
{
	double *left = allocate((size_t)older, sizeof *left), scale = 0, sum = 0;
	bool *taken = allocate((size_t)older, sizeof *taken);

	for (int run = 0; run < RUNS; run++) {
		memset(taken, 0, (size_t)older);
		for (size_t k = 0; k < m; k++) {
			double most = -INFINITY;
			int s = 0;

			for (int i = 0; i < older; i++)
				most = taken[i] ? most : MAX(most, log_weight[i]);
			for (int i = 0; (sum == 0 || fabs(most - scale) > 300) && i < older; i++)
				left[i] = exp(fmin(log_weight[i] - most, 700));
			scale = sum == 0 || fabs(most - scale) > 300 ? most : scale;
			sum = 0;
			for (int i = 0; i < older; i++)
				sum += taken[i] ? 0 : left[i];
			for (double rest = drand48() * sum;
			     s < older - 1 && (taken[s] || (rest -= left[s]) > 0);)
				s++;
			taken[s] = true;
			counts[s]++;
		}
	}
	free(left);
	free(taken);
}

static void
compare_arrival(Comparison *c, const Model *model, const double *theta, int t, const double *fast)
{
	double T = model->temperature, beta = model->beta,
	       integral = beta == 1 ? log(t) : (1 - pow(t, beta - 1)) / (1 - beta);
	double R =
		2 * log(t) - 2 * log(2 * T * integral / ((double)model->links_each * sin(PI * T)));
	double *log_weight = allocate((size_t)t, sizeof *log_weight),
	       *literal = allocate((size_t)t, sizeof *literal);

	for (int s = 1; s < t; s++) {
		double z = (distance_on_arrival(t, s, beta, theta) - R) / (2 * T);

		log_weight[s - 1] = z > 40 ? -z : -log1p(exp(z));
	}
	draw_literally(log_weight, t - 1, model->links_each, literal);
	for (int s = 0; s < t - 1; s++) {
		double both = fast[s] + literal[s];

		compare(c, log_weight[s], fast[s] - literal[s], both * (1 - both / (2 * RUNS)));
	}
	free(log_weight);
	free(literal);
}

static void
test_npso(const double *arg)
{
	Model model = {(size_t)arg[0], (size_t)arg[1], arg[2], 1 / (arg[3] - 1), 0}, told = model;
	size_t n = model.count, m = model.links_each;
	double *theta = allocate(n, sizeof *theta), *counts = allocate(n * n, sizeof *counts);
	Comparison c = {0};

	for (size_t v = 0; v < n; v++) /* communities with empty gaps between them */
		theta[v] = 2 * PI *
		           (arg[4] > 0 ? (floor(arg[4] * drand48()) + drand48() * drand48() / 2) /
		                                 arg[4]
		                       : drand48());
	told.temperature *= arg[5];
	for (uint64_t seed = 0; seed < RUNS; seed++) {
		Node *links = grow_links(&told, theta, seed);

		for (size_t i = 0; i < (n - m - 1) * m; i++)
			counts[(i / m + m + 1) * n + (size_t)links[i]]++;
		free(links);
	}
	for (size_t t = m + 2; t <= n; t += t < 40 ? 1 : ARRIVAL_STRIDE)
		compare_arrival(&c, &model, theta, (int)t, counts + (t - 1) * n);
	print_worst(&c);
	free(theta);
	free(counts);
}

static size_t side; /* of the table of counts */

static void
count_link(void *counts, Node a, Node b)
{
	((double *)counts)[(size_t)MAX(a, b) * side + (size_t)MIN(a, b)]++;
}

static void
test_disk(bool circle, const double *arg)
{
	size_t n = side = (size_t)arg[0];
	double T = arg[1], R = arg[3], *counts = allocate(n * n, sizeof *counts);
	Disk told = {circle, n, 10, T, arg[2], R - 2 * log(arg[4]), 1};
	Polar *at = allocate(n, sizeof *at);
	Comparison c = {0};
	Linker linker;

	for (size_t v = 0; v < n; v++) {
		at[v].r = acosh(1 + drand48() * (cosh(arg[2] * R) - 1)) / arg[2];
		at[v].theta = 2 * PI * drand48();
	}
	linker_open(&linker, &told, at, 0);
	for (; linker.seed < RUNS; linker.seed++)
		for (size_t piece = 0; piece < linker.piece_count; piece++)
			linker_run(&linker, piece, count_link, counts);
	for (size_t v = 0; v < n; v++) {
		for (size_t u = 0; u < v; u++) {
			double angle = PI - fabs(PI - fabs(at[u].theta - at[v].theta)),
			       mu = (double)n / PI / exp(R / 2);
			double chi =
				(double)n * angle /
				(2 * PI * mu * exp((R - at[u].r) / 2) * exp((R - at[v].r) / 2));
			double p = 1 / (1 + (circle ? pow(chi, 1 / T)
			                            : exp((distance(at[u].r, at[v].r, angle) - R) /
			                                  (2 * T))));

			compare(&c, log(p), counts[v * n + u] - RUNS * p, RUNS * p * (1 - p));
		}
	}
	print_worst(&c);
	linker_close(&linker);
	free(at);
	free(counts);
}

static double
tag(const Network *net, const char *key)
{
	return strtod(tags_get(&net->tags, key), NULL);
}

/* Is each link nearer than every other pair that the arrival could have had? */
static long
wrong_arrivals(const Network *net, const Graph *graph, const double *theta)
{
	long wrong = 0;
	double beta = 1 / (tag(net, "gamma") - 1);

	for (int t = 2; t <= graph->count; t++) {
		double farthest_link = 0, nearest_other = INFINITY, links = 0;

		for (int s = 1; s < t; s++) {
			double d = distance_on_arrival(t, s, beta, theta);
			bool linked = graph_has_link(graph, t - 1, s - 1);

			links += linked;
			farthest_link = linked ? fmax(farthest_link, d) : farthest_link;
			nearest_other = linked ? nearest_other : fmin(nearest_other, d);
		}
		wrong += farthest_link > nearest_other || links != fmin(t - 1, tag(net, "m"));
	}
	return wrong;
}

static long
wrong_pairs(const Network *net, const Graph *graph, const double *theta)
{
	bool circle = space_kind(net) == SPACE_S1;
	double *own = table_numbers(&net->nodes,
	                            names_index(&net->nodes.columns, circle ? "kappa" : "r"));
	double zeta = tag(net, "zeta"), bound = tag(net, circle ? "mu" : "radius");
	long wrong = 0;

	for (Node v = 0; v < graph->count; v++) {
		for (Node u = 0; u < v; u++) {
			double angle = PI - fabs(PI - fabs(theta[u] - theta[v]));

			wrong += graph_has_link(graph, u, v) !=
			         (circle ? graph->count * angle <= 2 * PI * bound * own[u] * own[v]
			                 : distance(zeta * own[u], zeta * own[v], angle) <=
			                           zeta * bound);
		}
	}
	free(own);
	return wrong;
}

int
main(int argc, char **argv)
{
	double arg[6] = {0};

	for (int i = 2; i < MIN(argc, 8); i++)
		arg[i - 2] = strtod(argv[i], NULL);
	srand48(1);
	if (argc == 8)
		test_npso(arg);
	if (argc == 7)
		test_disk(!strcmp(argv[1], "s1"), arg);

	Stream stream = {.files = (char *[]){(char[]){"-"}}, .file_count = argc == 2};

	for (Network net; stream_read(&stream, &net); network_free(&net)) {
		Graph graph = graph_of(&net);
		double *theta = table_numbers(&net.nodes, names_index(&net.nodes.columns, "theta"));

		printf("%ld\n", (tags_get(&net.tags, "m") ? wrong_arrivals
		                                          : wrong_pairs)(&net, &graph, theta));
		graph_free(&graph);
		free(theta);
	}
	return 0;
}
