/* grow - choose each arrival's links, exactly as the model does, in time N log N.
 *
 * Drawing m nodes one by one in proportion to p is the same as taking the m smallest keys
 * E / p, with each E from Exp(1).  A key is below a bar tau only if E < tau p, which is the form
 * that sieve.h skips through.  The bar starts from a guess, and falls to the worst key kept once
 * there are m.  If fewer pass the guess they are still the first draws, and the rest are drawn
 * anew with no bar.  So the guess affects only the speed.
 *
 * Keys are held as T ln(E / p), which no temperature underflows.  An arrival depends on
 * coordinates alone, so arrivals are taken in any order: by angle, which suits cache and guess. */
#include "core/job.h"
#include "core/sort.h"
#include "models/sieve.h"

#include "npso.h"

enum { BLOCK = 2048, BAND_LIMIT = 32 };

#define NO_BAR 1e6

typedef struct {
	const Model *model;
	const double *theta;
	uint64_t seed;
	Bands bands; /* band b has the nodes that arrive at times 2^b to 2^(b+1) - 1 */
	double first_fade[BAND_LIMIT];
	Node *links;
} Growth;

typedef struct {
	double key;
	Node node;
} Choice;

typedef struct {
	const Model *model;
	const Band *bands;
	const double *first_fade;
	const Member *self;
	double own_fade, drift_fade; /* by now the older have drifted out, by 2 (1 - beta) ln t */
	double offset, reach;        /* what ln x and the sieve owe to the arrival alone */
	Sieve sieve;
	double bar;
	Choice *chosen; /* a heap, the worst on top */
	size_t count, wanted;
	size_t settled; /* choices of an earlier round, which lie before the heap */
} Arrival;

static int
band_number(Node node)
{
	return 31 - __builtin_clz((unsigned)node + 1);
}

static unsigned
locate(const void *context, Member *member)
{
	member->theta = ((const Growth *)context)->theta[member->node];
	return (unsigned)band_number(member->node);
}

/* A member's radius is the part that never changes, 2 beta ln s. */
static void
complete(const void *context, Member *member)
{
	member->r = 2 * ((const Growth *)context)->model->beta * log(member->node + 1);
	member->fade = exp(-2 * member->r);
	member->level = level_of(member->r, 0);
}

/* R_t, the distance at which the chance of a link is one half. */
static double
half_distance(const Model *model, double ln_t)
{
	double T = model->temperature, rest = 1 - model->beta;
	double integral = rest > 0 ? -expm1(-rest * ln_t) / rest : ln_t;

	return 2 * ln_t - 2 * log(2 * integral / (double)model->links_each *
	                          (T > 1e-9 ? T / sin(PI * T) : 1 / PI));
}

static bool
is_worse(Choice a, Choice b)
{
	return a.key > b.key || (a.key == b.key && a.node > b.node);
}

static void
keep(Arrival *a, Choice choice)
{
	size_t m = a->wanted, at = 0;

	if (a->count < m) {
		for (at = a->count++; at > 0 && is_worse(choice, a->chosen[(at - 1) / 2]);
		     at = (at - 1) / 2)
			a->chosen[at] = a->chosen[(at - 1) / 2];
	} else {
		for (size_t child = 1; child < m; at = child, child = 2 * at + 1) {
			child += child + 1 < m && is_worse(a->chosen[child + 1], a->chosen[child]);
			if (!is_worse(a->chosen[child], choice))
				break;
			a->chosen[at] = a->chosen[child];
		}
	}
	a->chosen[at] = choice;
}

/* tau p is at most (x / tau^T)^(-1/T), and at most tau. */
static void
set_bar(Arrival *a, double bar)
{
	a->bar = bar;
	a->sieve.cap =
		a->bar < 0 && !a->sieve.certain ? exp(a->bar / a->model->temperature) : INFINITY;
	a->sieve.reach = a->reach + bar / LN2;
}

static bool
is_settled(const Arrival *a, Node node)
{
	for (const Choice *earlier = a->chosen - a->settled; earlier < a->chosen; earlier++)
		if (earlier->node == node)
			return true;
	return false;
}

static void
consider(Arrival *a, const Member *old, double draw)
{
	double T = a->model->temperature, angle = angle_between(a->self->theta, old->theta);

	if (old->node >= a->self->node || draw >= sieve_bound(&a->sieve, old->level, angle))
		return;

	double ln_x = a->offset +
	              (old->r + log(shortcut(a->own_fade, old->fade * a->drift_fade, angle))) / 2;
	Choice choice = {ln_x, old->node};

	if (T > 0) { /* T ln(E (1 + x^(1/T))) */
		double lesser_term = fabs(ln_x) < 40 * T ? exp(-fabs(ln_x) / T) : 0;

		choice.key = MAX(ln_x, 0) + T * log(draw * (1 + lesser_term));
	}
	if ((a->count < a->wanted ? choice.key < a->bar : is_worse(a->chosen[0], choice)) &&
	    !is_settled(a, old->node)) {
		keep(a, choice);
		if (a->count == a->wanted)
			set_bar(a, a->chosen[0].key);
	}
}

static void
search_band(Arrival *a, const Band *band, size_t *place)
{
	/* The band's first node is its innermost, and loses most to the factor 1 - fade. */
	double fade = a->first_fade[band - a->bands] * a->drift_fade, draw;

	a->reach = 2 * a->own_fade - a->offset / LN2 + (fade < 0.5 ? 2 * fade : 1e4);
	a->sieve.reach = a->reach + a->bar / LN2;
	*place = band_seek(band, a->self->theta, *place);

	Scan scan = scan_of(band, a->self->theta, *place, band->count, true);

	for (const Member *old; (old = scan_next(&scan, &a->sieve, &draw));)
		consider(a, old, draw);
}

/* Newest first, as they hold most links; but few of its own band may have arrived yet. */
static void
choose(Arrival *a, size_t *places, double bar)
{
	int own = band_number(a->self->node);

	set_bar(a, bar);
	for (int turn = 0; turn <= own; turn++) {
		int b = turn < 2 ? own - 1 + turn : own - turn;

		search_band(a, &a->bands[b], &places[b]);
	}
}

/* Returns the guess for the next arrival: a little above the bars that sufficed of late. */
static double
arrive(const Growth *growth, const Member *self, size_t *places, Choice *chosen, double guess)
{
	const Model *model = growth->model;
	double t = self->node + 1, ln_t = log(t), T = model->temperature,
	       drift = 2 * (1 - model->beta) * ln_t;
	Arrival a = {
		.model = model,
		.bands = growth->bands.band,
		.first_fade = growth->first_fade,
		.self = self,
		.own_fade = 1 / (t * t * t * t),
		.drift_fade = exp(-2 * drift),
		.offset = (2 * ln_t + drift - half_distance(model, ln_t)) / 2,
		.sieve = sieve_of(T, random_start(growth->seed, FOR_LINKS, (uint64_t)self->node)),
		.chosen = chosen,
		.wanted = model->links_each};
	double margin = 1.5 / sqrt((double)a.wanted + 2);

	choose(&a, places, guess);
	if (a.count == a.wanted)
		return guess + (a.bar + margin - guess) / 8;
	a.chosen += a.settled = a.count;
	a.wanted -= a.count;
	a.count = 0;
	choose(&a, places, NO_BAR);
	return guess + margin / 4;
}

static void
grow_block(void *context, size_t block, int worker)
{
	const Growth *growth = context;
	size_t m = growth->model->links_each, places[BAND_LIMIT] = {0};
	Choice *chosen = allocate(m, sizeof *chosen);
	uint64_t *sorted = allocate(m, sizeof *sorted);
	double guess = 1;

	(void)worker;
	for (size_t i = block * BLOCK; i < MIN((block + 1) * BLOCK, growth->model->count); i++) {
		const Member *self = &growth->bands.members[i];

		if (!((i + 1) & i)) /* a new band starts again from angle 0 */
			memset(places, 0, sizeof places);
		if ((size_t)self->node <= m)
			continue;
		guess = arrive(growth, self, places, chosen, guess);
		for (size_t k = 0; k < m; k++)
			sorted[k] = (uint64_t)chosen[k].node;
		sort_keys(sorted, m);
		for (size_t k = 0; k < m; k++)
			growth->links[((size_t)self->node - m - 1) * m + k] = (Node)sorted[k];
	}
	free(chosen);
	free(sorted);
}

Node *
grow_links(const Model *model, const double *theta, uint64_t seed)
{
	size_t m = model->links_each;
	Growth growth = {model, theta, seed,
	                 .links = allocate((model->count - m - 1) * m, sizeof(Node))};

	growth.bands = bands_of(model->count, locate, complete, &growth);
	for (size_t b = 0; b < growth.bands.count; b++)
		growth.first_fade[b] = exp2(-4 * model->beta * (double)b);
	job_run(&(Job){.count = blocks(model->count, BLOCK),
	               .work = grow_block,
	               .context = &growth,
	               .task = "linking"});
	bands_free(&growth.bands);
	return growth.links;
}
