/* rhg-gen - random hyperbolic graphs (H2), and their kin on the circle (S1).
 * Links go out as they are found, so memory is 56 bytes a node, whatever the degree. */
#include "models/generate.h"
#include "models/linker.h"

#include "degree.h"

enum { FOR_PLACES = 1, PIECE_ROWS = 16384 };

#define LEAST_ALPHA 0.05 /* times zeta / max(1, T) */

static int model;
static List nodes = {1, (double[]){1000}}, degrees = {1, (double[]){10}},
	    temperatures = {1, (double[]){0}}, gammas = {1, (double[]){2.5}},
	    zetas = {1, (double[]){1}}, alphas = {1, (double[]){NAN}}, radii = {1, (double[]){NAN}};
static Generator generator = {{&nodes, &degrees, &radii, &temperatures, &gammas, &alphas, &zetas},
                              .reps = 1};

static const Option options[] = {
	{"model", 0, "h2|s1", "the hyperbolic disk or the circle (default h2)", .choice = &model},
	{"nodes", 'N', "LIST", "number of nodes (default 1000)", .list = &nodes, .least = 2,
         .most = MAX_NODES, .whole = true},
	{"degree", 'k', "LIST", "expected mean degree (default 10)", .list = &degrees,
         .least = 1e-6, .most = MAX_NODES},
	{"radius", 0, "LIST", "the disk's radius, instead of -k", .list = &radii, .least = 1e-6,
         .most = 1e12},
	{"temperature", 'T', "LIST", "from 0 to 1000, or inf; clustering ends at 1 (default 0)",
         .list = &temperatures, .most = INFINITY},
	{"gamma", 'g', "LIST", "exponent of the degree distribution, from 2 (default 2.5)",
         .list = &gammas, .least = 2, .most = 1000},
	{"alpha", 0, "LIST", "how fast the nodes' density grows outward, instead of -g",
         .list = &alphas, .least = 1e-12, .most = 1e6},
	{"zeta", 0, "LIST", "the curvature is -zeta^2 (default 1)", .list = &zetas, .least = 1e-3,
         .most = 1e3},
	REPS_OPTION(&generator.reps, "networks for each combination (default 1)"),
	SEED_OPTION(&generator.seed, "seed (default: drawn at random)"),
	{0}};

static const Program program = {
	"rhg-gen", NULL, "Draw H2 and S1 networks. Lists such as -T 0,0.5 sweep every combination.",
	options};

typedef struct {
	const Disk *disk;
	uint64_t seed;
	Polar *places;
	Linker linker;
} Drawn;

/* Sets whichever of the radius and the mean degree was not given. */
static void
settle_size(Disk *disk, double radius)
{
	double N = (double)disk->count, wanted = disk->mean_degree;

	if (!isnan(radius)) {
		if (disk->temperature == INFINITY)
			fail_usage("--radius: at T = inf only -k sets the degree");
		disk->radius = radius * disk->zeta;
		disk->mean_degree = expected_degree(disk);
	} else if (wanted > N - 1) {
		fail_usage("-k, --degree: must be at most N - 1, which is %.0f; got %g", N - 1,
		           wanted);
	} else {
		radius = disk->temperature == INFINITY ? 2 * log(N) : radius_for_degree(*disk);
		if (isnan(radius))
			fail_usage("-k, --degree: %g is more than this model can give to %.0f "
			           "nodes; H2 links about half of all pairs at most",
			           wanted, N);
		disk->radius = radius;
	}
	if (N * disk->mean_degree / 2 > MAX_LINKS)
		fail_usage("-N and -k: %.0f links are more than the limit of %d",
		           N * disk->mean_degree / 2, MAX_LINKS);
}

static void
prepare(Cell *cell, const double *values)
{
	double N = values[0], radius = values[2], T = values[3], gamma = values[4],
	       alpha = values[5], zeta = values[6];
	double heat = T == INFINITY ? 1 : fmax(T, 1);
	Disk *disk = cell->model = allocate(1, sizeof *disk);

	if (heat > 1000)
		fail_usage("-T, --temperature: must be at most 1000, or inf; got %g", T);
	if (isnan(alpha))
		alpha = zeta * (gamma - 1) / (2 * heat);
	else
		gamma = fmax(2, 1 + 2 * alpha * heat / zeta);
	if (alpha * heat / zeta < LEAST_ALPHA || gamma > 1000)
		fail_usage("--alpha: must be from %g to %g here, got %g", LEAST_ALPHA * zeta / heat,
		           499.5 * zeta / heat, alpha);
	*disk = (Disk){model == 1, (size_t)N, values[1], T, alpha / zeta, 0, zeta};
	settle_size(disk, radius);
	if (isnan(radius)) /* so that the tag holds the very radius in use */
		disk->radius = (radius = round(disk->radius / zeta * 1e9) / 1e9) * zeta;
	cell->size = N + N * disk->mean_degree / 2;
	tags_set(&cell->tags, span_of("space"), word_at("h2|s1", model));
	tags_set(&cell->tags, span_of("model"), word_at("h2|s1", model));
	tags_set_number(&cell->tags, "N", N);
	tags_set_number(&cell->tags, "k", disk->mean_degree);
	tags_set_number(&cell->tags, "T", T);
	tags_set_number(&cell->tags, "gamma", gamma);
	tags_set_number(&cell->tags, "zeta", zeta);
	tags_set_number(&cell->tags, "alpha", alpha);
	tags_set_number(&cell->tags, "radius", radius);
	if (disk->circle)
		tags_set_number(&cell->tags, "mu", N / PI * exp(-disk->radius / 2));
}

/* In H2, sinh(alpha r / 2) = sqrt(u) sinh(alpha R / 2): far out, an exponential depth.
 * `rim` is 1 - exp(-alpha R). */
static double
radius_at(const Disk *disk, double rim, double ln_u)
{
	double half = disk->alpha * disk->radius / 2;

	if (disk->circle || half + ln_u / 2 > 18)
		return disk->radius + ln_u / disk->alpha;

	double x = exp(ln_u / 2 + half) * rim / 2;

	return 2 / disk->alpha * (x > 1e4 ? log(2 * x + 0.5 / x) : asinh(x));
}

/* Places as they are written.  Short loops let the processor overlap their turns. */
static void
draw_places(const Disk *disk, Random random, Polar *places, size_t count)
{
	double grid = pow(10, 14 - floor(log10(fmax(fabs(disk->radius), 1) / disk->zeta)));
	double rim = -expm1(-disk->alpha * disk->radius);

	for (size_t v = 0; v < count; v++) {
		places[v].r = log(random_unit(&random));
		places[v].theta = rounded_angle(2 * PI * random_unit(&random));
	}
	for (size_t v = 0; v < count; v++)
		places[v].r = radius_at(disk, rim, places[v].r);
	for (size_t v = 0; v < count; v++)
		places[v].r = floor(places[v].r / disk->zeta * grid) / grid;
}

static void
write_nodes(void *context, size_t item, Output *piece)
{
	const Drawn *drawn = context;
	const Disk *disk = drawn->disk;
	size_t first = item * PIECE_ROWS, end = MIN(first + PIECE_ROWS, disk->count);
	Text *text = &piece->text;

	draw_places(disk, random_start(drawn->seed, FOR_PLACES, item), drawn->places + first,
	            end - first);
	for (size_t v = first; v < end; v++) {
		Polar place = drawn->places[v];

		drawn->places[v].r *= disk->zeta;

		double ln_kappa = (disk->radius - drawn->places[v].r) / 2;

		text_put(text, "#\t");
		write_name(text, (Node)v, '\t');
		if (disk->circle && ln_kappa < 700)
			text_number(text, exp(ln_kappa), REPORT_DIGITS);
		else if (disk->circle)
			text_power_of_ten(text, ln_kappa / logl(10), REPORT_DIGITS);
		if (disk->circle)
			text_char(text, '\t');
		text_exact(text, MAX(place.r, 0));
		text_char(text, '\t');
		text_exact(text, place.theta);
		text_char(text, '\n');
	}
}

static void
write_found(void *text, Node a, Node b)
{
	write_link(text, a, b);
}

static void
write_links(void *context, size_t item, Output *piece)
{
	linker_run(&((const Drawn *)context)->linker, item, write_found, &piece->text);
}

static void
write_tables(const void *of, uint64_t seed, Output *out)
{
	const Disk *disk = of;
	Drawn drawn = {disk, seed, allocate_aligned(disk->count, sizeof(Polar))};

	text_put(&out->text,
	         disk->circle ? "#nodes\tname\tkappa\tr\ttheta\n" : "#nodes\tname\tr\ttheta\n");
	output_pieces(out, blocks(disk->count, PIECE_ROWS), write_nodes, &drawn, "placing nodes");
	linker_open(&drawn.linker, disk, drawn.places, seed);
	free(drawn.places);
	text_put(&out->text, "#links\tsrc\tdst\n");
	output_pieces(out, drawn.linker.piece_count, write_links, &drawn, "linking");
	linker_close(&drawn.linker);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);

	cli_exclude(cli, "alpha", "gamma");
	cli_exclude(cli, "radius", "degree");
	generator.prepare = prepare;
	generator.write = write_tables;
	return generate(cli, &generator);
}
