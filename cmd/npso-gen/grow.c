/* grow - choose each arrival's links, exactly as the model does, in time N log N.
 *
 * An arrival depends on coordinates alone, so arrivals are taken in any order: by angle, which
 * suits the cache and the guess at the bar.  Each lane of the sieve takes a block of them. */
#include "core/job.h"
#include "core/sort.h"

#include "arrival.h"

enum { BLOCK = 2048, BAND_LIMIT = 32 };

#define NO_BAR 1e6

typedef struct {
	const Model *model;
	const double *theta;
	uint64_t seed;
	Bands bands; /* band b has the nodes that arrive at times 2^b to 2^(b+1) - 1 */
	double first_fade[BAND_LIMIT];
	size_t lanes; /* blocks that a thread takes at once; it affects only the speed */
	Node *links;
} Growth;

/* Arrivals that follow each other in one lane of the sieve. */
typedef struct {
	size_t next, end;
	size_t places[BAND_LIMIT]; /* of the arrival's angle in each band */
	double guess;              /* a little above the bars that sufficed of late */
	Choice *chosen;
	uint64_t *sorted;
	Arrival arrival;
} Block;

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

/* Newest first, as they hold most links; but few of its own band may have arrived yet.
 * False when no band is left. */
static bool
scan_next_band(Arrival *a, size_t *places)
{
	int own = band_number(a->self->node), turn = a->turn++;
	int b = turn < 2 ? own - 1 + turn : own - turn;

	if (turn > own)
		return false;

	/* The band's first node is its innermost, and loses most to the factor 1 - fade. */
	double fade = a->first_fade[b] * a->drift_fade, theta = a->self->theta;
	const Band *band = &a->bands[b];

	a->reach = 2 * a->own_fade - a->offset / LN2 + (fade < 0.5 ? 2 * fade : 1e4);
	a->sieve->reach.lane[a->lane] = a->reach + a->bar / LN2;
	places[b] = band_seek(band, theta, places[b]);
	sieve_scan(a->sieve, a->lane, band, theta, places[b], band->count, true);
	return true;
}

/* Takes up the block's next node that has a choice to make, or else stops the lane. */
static void
arrive(const Growth *growth, Block *block, Sieve *sieve, int lane)
{
	const Model *model = growth->model;
	const Member *self;

	do {
		if (block->next == block->end) {
			sieve_stop(sieve, lane);
			return;
		}
		if (!((block->next + 1) & block->next)) /* a new band starts again from angle 0 */
			memset(block->places, 0, sizeof block->places);
		self = &growth->bands.members[block->next++];
	} while ((size_t)self->node <= model->links_each);

	double t = self->node + 1, ln_t = log(t), drift = 2 * (1 - model->beta) * ln_t;

	block->arrival = (Arrival){.model = model,
	                           .bands = growth->bands.band,
	                           .first_fade = growth->first_fade,
	                           .self = self,
	                           .own_fade = 1 / (t * t * t * t),
	                           .drift_fade = exp(-2 * drift),
	                           .offset = (2 * ln_t + drift - half_distance(model, ln_t)) / 2,
	                           .sieve = sieve,
	                           .lane = lane,
	                           .chosen = block->chosen,
	                           .wanted = model->links_each};
	sieve_seed(sieve, lane, random_start(growth->seed, FOR_LINKS, (uint64_t)self->node));
	set_bar(&block->arrival, block->guess);
	scan_next_band(&block->arrival, block->places);
}

/* After a search of all bands: draw the missing links anew, or record the links and go on. */
static void
end_round(const Growth *growth, Block *block)
{
	Arrival *a = &block->arrival;
	size_t m = growth->model->links_each;
	double margin = 1.5 / sqrt((double)m + 2);

	if (a->count < a->wanted && !a->second_round) {
		a->second_round = true;
		a->chosen += a->settled = a->count;
		a->wanted -= a->count;
		a->count = 0;
		a->turn = 0;
		set_bar(a, NO_BAR);
		scan_next_band(a, block->places);
		return;
	}
	block->guess += a->second_round ? margin / 4 : (a->bar + margin - block->guess) / 8;
	for (size_t k = 0; k < m; k++)
		block->sorted[k] = (uint64_t)block->chosen[k].node;
	sort_keys(block->sorted, m);
	for (size_t k = 0; k < m; k++)
		growth->links[((size_t)a->self->node - m - 1) * m + k] = (Node)block->sorted[k];
	arrive(growth, block, a->sieve, a->lane);
}

/* In short loops, so that the processor can overlap the lanes' logarithms. */
static void
consider_hits(Block *lanes, Sieve *sieve, double T)
{
	unsigned hopeful = 0;
	Choice choices[LANES];

	while (sieve->hits) {
		int i = take_lane(&sieve->hits);

		hopeful |= (unsigned)may_pass(&lanes[i].arrival, sieve_found(sieve, i),
		                              sieve->draw.lane[i])
		           << i;
	}
	for (unsigned left = hopeful; left;) {
		int i = take_lane(&left);
		const Member *old = sieve_found(sieve, i);
		double ln_x = log_remoteness(&lanes[i].arrival, old);

		choices[i] =
			(Choice){T > 0 ? key_of(ln_x, sieve->draw.lane[i], T) : ln_x, old->node};
	}
	while (hopeful) {
		int i = take_lane(&hopeful);

		consider(&lanes[i].arrival, choices[i]);
	}
}

static void
grow_blocks(void *context, size_t item, int worker)
{
	const Growth *growth = context;
	size_t m = growth->model->links_each, count = growth->model->count;
	Block lanes[LANES];
	Sieve sieve;
	int used = 0;

	(void)worker;
	sieve_open(&sieve, growth->model->temperature);
	for (size_t i = item * growth->lanes * BLOCK; (size_t)used < growth->lanes && i < count;
	     i += BLOCK, used++) {
		lanes[used] = (Block){i, MIN(i + BLOCK, count), .guess = 1,
		                      .chosen = allocate(m, sizeof(Choice)),
		                      .sorted = allocate(m, sizeof(uint64_t))};
		arrive(growth, &lanes[used], &sieve, used);
	}
	while (sieve.busy) {
		BEST(sieve_step)(&sieve);
		consider_hits(lanes, &sieve, growth->model->temperature);
		while (sieve.ended) {
			Block *block = &lanes[take_lane(&sieve.ended)];

			if (!scan_next_band(&block->arrival, block->places))
				end_round(growth, block);
		}
	}
	while (used--) {
		free(lanes[used].chosen);
		free(lanes[used].sorted);
	}
}

Node *
grow_links(const Model *model, const double *theta, uint64_t seed)
{
	size_t m = model->links_each, block_count = blocks(model->count, BLOCK);
	size_t threads = (size_t)job_workers(&(Job){.count = block_count});
	Growth growth = {model, theta, seed,
	                 .links = allocate((model->count - m - 1) * m, sizeof(Node))};

	growth.bands = bands_of(model->count, locate, complete, &growth);
	for (size_t b = 0; b < growth.bands.count; b++)
		growth.first_fade[b] = exp2(-4 * model->beta * (double)b);
	growth.lanes = MIN(blocks(block_count, threads), LANES);
	job_run(&(Job){.count = blocks(block_count, growth.lanes),
	               .work = grow_blocks,
	               .context = &growth,
	               .task = "linking"});
	bands_free(&growth.bands);
	return growth.links;
}
