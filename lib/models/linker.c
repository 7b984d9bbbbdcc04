/* linker - link each pair independently, in time linear in nodes and links.
 * A node looks at half of its own band and at the bands farther out.  Most nodes are near the
 * rim, and have few of those. */
#include "models/linker.h"

enum { FOR_LINKS = 2, PIECE_LINKS = 40000, BATCH = 256 };

/* Some members of one band. */
typedef struct Stretch {
	size_t band, start, end;
} Stretch;

/* A pair whose draw was below the bound. */
typedef struct {
	const Member *self, *other;
	double draw;
} Candidate;

/* Candidates wait to be tested together, so that the processor can overlap their logarithms. */
typedef struct {
	const Disk *disk;
	Found *found;
	void *context;
	double hazard; /* at T = inf, that of every pair */
	size_t count;
	Candidate waiting[BATCH];
} Tests;

/* Within a band, the bound on the hazard is off by a factor of 2 at most in x, or in x^(1/T). */
static unsigned
locate(const void *context, Member *member)
{
	const Linker *linker = context;
	const Disk *disk = linker->disk;
	double band_width = 2 * LN2 * MAX(disk->temperature, 0.7);

	member->theta = linker->places[member->node].theta;
	member->r = linker->places[member->node].r;
	return (unsigned)MIN(MAX(disk->radius - member->r, 0) / band_width, MOST_BANDS - 1);
}

static void
complete(const void *context, Member *member)
{
	member->fade = ((const Linker *)context)->disk->circle || member->r > 300
	                       ? 0
	                       : exp(-2 * member->r);
	member->level = level_of(member->r, member->fade);
}

void
linker_open(Linker *linker, const Disk *disk, const Polar *places, uint64_t seed)
{
	*linker = (Linker){disk, places, seed};
	linker->bands = bands_of(disk->count, locate, complete, linker);
	for (size_t b = 0; b < linker->bands.count; b++) {
		const Band *band = &linker->bands.band[b];
		double depth = disk->radius - band->members->r;
		double degree =
			(1 + disk->mean_degree / 2) * exp(depth / (2 * fmax(disk->temperature, 1)));
		size_t size = 1 + (size_t)(PIECE_LINKS / fmax(degree, 1));

		for (size_t start = 0; start < band->count; start += size) {
			linker->pieces = grow(linker->pieces, linker->piece_count, sizeof(Stretch));
			linker->pieces[linker->piece_count++] =
				(Stretch){b, start, MIN(start + size, band->count)};
		}
	}
}

/* A pair's hazard is ln(1 + x^(-1/T)), so its draw E links it if x^(1/T) (exp(E) - 1) < 1. */
static void
test_waiting(Tests *tests)
{
	const Candidate *c = tests->waiting;
	double T = tests->disk->temperature, margin[BATCH] = {0};
	size_t count = 0;

	for (size_t i = 0; T < INFINITY && i < tests->count; i++)
		margin[i] = log_remoteness(tests->disk, c[i].self->r + c[i].other->r,
		                           c[i].self->fade, c[i].other->fade,
		                           angle_between(c[i].self->theta, c[i].other->theta));
	for (size_t i = 0; T > 0 && i < tests->count; i++)
		margin[i] = T == INFINITY
		                    ? c[i].draw - tests->hazard
		                    : margin[i] + T * log(c[i].draw < 0.01 ? expm1(c[i].draw)
		                                                           : exp(c[i].draw) - 1);
	for (size_t i = 0; i < tests->count; i++) {
		tests->waiting[count] = c[i];
		count += margin[i] <= 0;
	}
	for (size_t i = 0; i < count; i++)
		tests->found(tests->context, c[i].self->node, c[i].other->node);
	tests->count = 0;
}

/* The band's bound let a member through; its own, which is tighter, may yet stop it. */
static inline __attribute__((always_inline)) void
search(Tests *tests, Sieve *sieve, const Member *self, Scan scan)
{
	double draw;

	for (const Member *other; (other = scan_next(&scan, sieve, &draw));) {
		tests->waiting[tests->count] = (Candidate){self, other, draw};
		tests->count += draw < sieve_bound(sieve, other->level,
		                                   angle_between(self->theta, other->theta));
		if (tests->count == BATCH)
			test_waiting(tests);
	}
}

void
linker_run(const Linker *linker, size_t piece, Found *found, void *context)
{
	const Disk *disk = linker->disk;
	Stretch stretch = linker->pieces[piece];
	const Band *own = &linker->bands.band[stretch.band];
	size_t *places = allocate(stretch.band + 1, sizeof *places);
	Sieve sieve = sieve_of(disk->temperature, random_start(linker->seed, FOR_LINKS, piece));
	Tests tests = {disk, found, context,
	               -log1p(-disk->mean_degree / (double)(disk->count - 1))};

	if (disk->temperature == INFINITY)
		sieve.lift = log2(tests.hazard);
	for (size_t i = stretch.start; i < stretch.end; i++) {
		const Member *self = &own->members[i];

		sieve.reach = disk->radius / (2 * LN2) - self->level;
		/* Half-way round meets each pair once; opposite ones fall to the first half. */
		search(&tests, &sieve, self,
		       scan_of(own, self->theta, i + 1, (own->count - (i >= own->count / 2)) / 2,
		               false));
		for (size_t b = 0; b < stretch.band; b++) {
			const Band *band = &linker->bands.band[b];

			places[b] = band_seek(band, self->theta, places[b]);
			search(&tests, &sieve, self,
			       scan_of(band, self->theta, places[b], band->count, true));
		}
	}
	test_waiting(&tests);
	free(places);
}

void
linker_close(Linker *linker)
{
	bands_free(&linker->bands);
	free(linker->pieces);
}
