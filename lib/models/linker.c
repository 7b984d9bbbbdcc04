/* linker - link each pair independently, in time linear in nodes and links.
 * A node looks at half of its own band and at the bands farther out.  Most nodes are near the
 * rim, and have few of those. */
#include "models/linker.h"

enum { FOR_LINKS = 2, STRETCH_LINKS = 40000 };

/* Some members of one band, with random numbers of their own.  A piece has one for each lane. */
typedef struct Stretch {
	size_t band, start, end;
} Stretch;

/* How far a lane has come with its stretch. */
typedef struct {
	Stretch left;
	size_t turn;    /* 0 for the member's own band, then 1 + the number of each other */
	size_t *places; /* of the member's angle in those */
	Text links;     /* pairs of Nodes, held back so that the stretches come out in order */
} Search;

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
		size_t size = 1 + (size_t)(STRETCH_LINKS / fmax(degree, 1));

		for (size_t start = 0; start < band->count; start += size) {
			linker->stretches =
				grow(linker->stretches, linker->stretch_count, sizeof(Stretch));
			linker->stretches[linker->stretch_count++] =
				(Stretch){b, start, MIN(start + size, band->count)};
		}
	}
	linker->piece_count = blocks(linker->stretch_count, LANES);
}

/* Starts the lane's next scan, and returns the member that it is for. */
static const Member *
scan_on(const Linker *linker, Search *search, Sieve *sieve, int lane)
{
	const Band *own = &linker->bands.band[search->left.band];
	size_t i = search->left.start;

	if (i == search->left.end) {
		sieve_stop(sieve, lane);
		return NULL;
	}
	const Member *self = &own->members[i];

	sieve->reach.lane[lane] = linker->disk->radius / (2 * LN2) - self->level;
	if (search->turn == 0) {
		/* Half-way round meets each pair once; opposite ones fall to the first half. */
		sieve_scan(sieve, lane, own, self->theta, i + 1,
		           (own->count - (i >= own->count / 2)) / 2, false);
	} else {
		const Band *band = &linker->bands.band[search->turn - 1];
		size_t *place = &search->places[search->turn - 1];

		*place = band_seek(band, self->theta, *place);
		sieve_scan(sieve, lane, band, self->theta, *place, band->count, true);
	}
	if (search->turn++ == search->left.band) {
		search->turn = 0;
		search->left.start++;
	}
	return self;
}

static void
keep_linked(const Disk *disk, Candidates *pairs, Search *const *owner)
{
	int linked[MOST_CANDIDATES];
	size_t count = BEST(disk_test)(disk, pairs, linked);

	for (size_t i = 0; i < count; i++) {
		Node ends[] = {pairs->self[linked[i]]->node, pairs->other[linked[i]]->node};

		text_add(&owner[linked[i]]->links, (Span){(const char *)ends, sizeof ends});
	}
	pairs->count = 0;
}

static void
search_together(const Linker *linker, Search *searches, Sieve *sieve, unsigned lanes)
{
	const Member *self[LANES] = {0};
	Search *owner[MOST_CANDIDATES];
	Candidates pairs;

	pairs.count = 0;
	for (;; lanes = sieve->ended) {
		while (lanes) {
			int lane = take_lane(&lanes);

			self[lane] = scan_on(linker, &searches[lane], sieve, lane);
		}
		if (!sieve->busy || pairs.count + LANES > MOST_CANDIDATES)
			keep_linked(linker->disk, &pairs, owner);
		if (!sieve->busy)
			return;
		BEST(sieve_step)(sieve);
		for (unsigned hits = sieve->hits; hits; pairs.count++) {
			int lane = take_lane(&hits);

			pairs.self[pairs.count] = self[lane];
			pairs.other[pairs.count] = sieve_found(sieve, lane);
			pairs.draw[pairs.count] = sieve->draw.lane[lane];
			owner[pairs.count] = &searches[lane];
		}
	}
}

void
linker_run(const Linker *linker, size_t piece, Found *found, void *context)
{
	size_t first = piece * LANES, count = MIN(linker->stretch_count - first, LANES);
	Search searches[LANES];
	Sieve sieve;

	sieve_open(&sieve, linker->disk->temperature);
	if (linker->disk->temperature == INFINITY)
		sieve.lift = log2(even_hazard(linker->disk));
	for (size_t i = 0; i < count; i++) {
		Stretch stretch = linker->stretches[first + i];

		searches[i] = (Search){stretch, 0, allocate(stretch.band + 1, sizeof(size_t))};
		sieve_seed(&sieve, (int)i, random_start(linker->seed, FOR_LINKS, first + i));
	}
	search_together(linker, searches, &sieve, (1U << count) - 1);
	for (size_t i = 0; i < count; i++) {
		Node ends[2];

		for (size_t at = 0; at < searches[i].links.size; at += sizeof ends) {
			memcpy(ends, searches[i].links.at + at, sizeof ends);
			found(context, ends[0], ends[1]);
		}
		text_free(&searches[i].links);
		free(searches[i].places);
	}
}

void
linker_close(Linker *linker)
{
	bands_free(&linker->bands);
	free(linker->stretches);
}
