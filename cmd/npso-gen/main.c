/* npso-gen - grow networks by popularity-similarity optimisation, uniform (PSO) or not (nPSO).
 * Time is N log N; memory is 48 bytes a node and 4 a link. */
#include "core/number.h"
#include "graph/space.h"
#include "models/generate.h"

#include "npso.h"

enum { PIECE_ROWS = 16384 };

static List nodes = {1, (double[]){100}}, links_each = {1, (double[]){4}},
	    temperatures = {1, (double[]){0.1}}, gammas = {1, (double[]){2.5}},
	    communities = {1, (double[]){0}};
static const char *mixture_path, *density_path;
static bool skewed;
static AngleLaw given_law;
static Generator generator = {{&nodes, &links_each, &temperatures, &gammas, &communities},
                              .reps = 1};

static const Option options[] = {
	{"nodes", 'N', "LIST", "number of nodes (default 100)", .list = &nodes, .least = 2,
         .most = MAX_NODES, .whole = true},
	{"links", 'm', "LIST", "links of each new node, half the mean degree (default 4)",
         .list = &links_each, .least = 1, .most = MAX_NODES, .whole = true},
	{"temperature", 'T', "LIST", "from 0 to below 1; heat lowers clustering (default 0.1)",
         .list = &temperatures, .most = INFINITY},
	{"gamma", 'g', "LIST", "exponent of the degree distribution, from 2 (default 2.5)",
         .list = &gammas, .least = 2, .most = 1e6},
	{"communities", 'C', "LIST", "number of communities; 0 is PSO (default 0)",
         .list = &communities, .most = 1e6, .whole = true},
	{"skewed", 0, NULL, "make half of the communities Gamma-shaped", .flag = &skewed},
	{"mixture", 0, "FILE", "draw angles from normals: columns mean, sd, share",
         .text = &mixture_path},
	{"angles", 0, "FILE", "draw angles from a density: columns theta, density, centre",
         .text = &density_path},
	REPS_OPTION(&generator.reps, "networks for each combination (default 1)"),
	SEED_OPTION(&generator.seed, "seed (default: drawn at random)"),
	{0}};

static const Program program = {
	"npso-gen", NULL,
	"Grow PSO and nPSO networks. Lists such as -m 2,4,6 sweep every combination.", options};

typedef struct {
	const Model *model;
	const AngleLaw *law;
	double *theta;
	Node *links;
	size_t piece_nodes;
} Grown;

static void
prepare(Cell *cell, const double *values)
{
	double N = values[0], m = values[1], T = values[2], gamma = values[3];
	double C = given_law.count ? (double)given_law.centre_count : values[4],
	       links = m * (m + 1) / 2 + (N - m - 1) * m;
	Model *model = cell->model = allocate(1, sizeof *model);

	if (m >= N)
		fail_usage("-m, --links: must be below N, which is %.0f; got %.0f", N, m);
	if (T >= 1)
		fail_usage("-T, --temperature: must be below 1, got %g; rhg-gen goes higher", T);
	if (links > MAX_LINKS)
		fail_usage("-N and -m: %.0f links are more than the limit of %d", links, MAX_LINKS);
	if (skewed && C == 0)
		fail_usage("--skewed needs communities; give -C");
	*model = (Model){(size_t)N, (size_t)m, T, 1 / (gamma - 1), (size_t)C};
	cell->size = N + links;
	tags_set(&cell->tags, span_of("space"), span_of("h2"));
	tags_set(&cell->tags, span_of("model"), span_of("npso"));
	tags_set_number(&cell->tags, "N", N);
	tags_set_number(&cell->tags, "m", m);
	tags_set_number(&cell->tags, "T", T);
	tags_set_number(&cell->tags, "gamma", gamma);
	tags_set_number(&cell->tags, "C", C);
	if (skewed || given_law.count)
		tags_set(&cell->tags, span_of("angles"),
		         span_of(skewed         ? "skewed"
		                 : mixture_path ? "mixture"
		                                : "table"));
}

static void
write_nodes(void *context, size_t item, Output *piece)
{
	const Grown *grown = context;
	const Model *model = grown->model;
	double drift = 2 * (1 - model->beta) * log((double)model->count);
	Text *text = &piece->text;

	for (size_t v = item * PIECE_ROWS; v < MIN((item + 1) * PIECE_ROWS, model->count); v++) {
		text_put(text, "#\t");
		write_name(text, (Node)v, '\t');
		text_exact(text, 2 * model->beta * log((double)v + 1) + drift);
		text_char(text, '\t');
		text_exact(text, grown->theta[v]);
		if (model->communities)
			text_result(text, law_community(grown->law, grown->theta[v]));
		text_char(text, '\n');
	}
}

static void
write_links(void *context, size_t item, Output *piece)
{
	const Grown *grown = context;
	size_t m = grown->model->links_each,
	       end = MIN((item + 1) * grown->piece_nodes, grown->model->count);

	for (size_t v = item * grown->piece_nodes; v < end; v++)
		for (size_t k = 0; k < MIN(v, m); k++)
			write_link(&piece->text,
			           v <= m ? (Node)k : grown->links[(v - m - 1) * m + k], (Node)v);
}

static void
write_tables(const void *of, uint64_t seed, Output *out)
{
	const Model *model = of;
	AngleLaw law = law_of_communities(given_law.count ? 0 : model->communities, skewed, seed);
	Grown grown = {model, given_law.count ? &given_law : &law,
	               allocate(model->count, sizeof(double)), NULL,
	               blocks(PIECE_ROWS, model->links_each)};
	Random random = random_start(seed, FOR_ANGLES, 0);

	for (size_t v = 0; v < model->count; v++)
		grown.theta[v] = rounded_angle(law_draw(grown.law, &random));
	text_put(&out->text, model->communities ? "#nodes\tname\tr\ttheta\tcommunity\n"
	                                        : "#nodes\tname\tr\ttheta\n");
	output_pieces(out, blocks(model->count, PIECE_ROWS), write_nodes, &grown, "writing nodes");
	grown.links = grow_links(model, grown.theta, seed);
	text_put(&out->text, "#links\tsrc\tdst\n");
	output_pieces(out, blocks(model->count, grown.piece_nodes), write_links, &grown,
	              "writing links");
	free(grown.links);
	free(grown.theta);
	law_free(&law);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);

	cli_exclude(cli, "mixture", "angles|communities|skewed");
	cli_exclude(cli, "angles", "communities|skewed");
	if (mixture_path)
		given_law = law_read_mixture(mixture_path);
	if (density_path)
		given_law = law_read_density(density_path);
	generator.prepare = prepare;
	generator.write = write_tables;
	return generate(cli, &generator);
}
