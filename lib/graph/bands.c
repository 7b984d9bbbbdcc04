/* bands - sort nodes by band and angle. */
#include "graph/bands.h"

#include "core/job.h"
#include "core/sort.h"

enum { NODE_BITS = 27, ANGLE_BITS = 27, BLOCK = 1 << 14, NEAR = 6 };

_Static_assert(MAX_NODES < 1 << NODE_BITS && MOST_BANDS <= 1 << (64 - NODE_BITS - ANGLE_BITS),
               "keys are too short");

typedef struct {
	Locate *locate;
	Complete *complete;
	const void *context;
	const uint64_t *keys;
	Member *members;
	size_t count;
} Filling;

static void
fill_block(void *context, size_t block, int worker)
{
	const Filling *f = context;
	size_t end = MIN((block + 1) * BLOCK, f->count);

	(void)worker;
	/* Two loops, so that the scattered reads of the first can overlap. */
	for (size_t i = block * BLOCK; i < end; i++) {
		f->members[i].node = (Node)(f->keys[i] & ((1 << NODE_BITS) - 1));
		f->locate(f->context, &f->members[i]);
	}
	for (size_t i = block * BLOCK; i < end; i++)
		f->complete(f->context, &f->members[i]);
}

static int
by_angle(const void *a, const void *b)
{
	const Member *p = a, *q = b;

	return p->theta != q->theta ? (p->theta > q->theta) - (p->theta < q->theta)
	                            : p->node - q->node;
}

Bands
bands_of(size_t count, Locate *locate, Complete *complete, const void *context)
{
	uint64_t *keys = allocate_aligned(count, sizeof *keys);
	Bands bands = {.members = allocate_aligned(count, sizeof(Member))};
	Filling filling = {locate, complete, context, keys, bands.members, count};

	for (size_t v = 0; v < count; v++) {
		Member member = {.node = (Node)v};
		uint64_t band = locate(context, &member),
			 cell = (uint64_t)(member.theta * ((1 << ANGLE_BITS) / 6.3));

		keys[v] = (band << ANGLE_BITS | cell) << NODE_BITS | v;
	}
	sort_keys(keys, count);
	job_run(&(Job){.count = blocks(count, BLOCK), .work = fill_block, .context = &filling});

	for (size_t i = 0, cell_start = 0; i < count; i++) {
		if (i == 0 || (keys[i] ^ keys[i - 1]) >> (NODE_BITS + ANGLE_BITS)) {
			bands.band = grow(bands.band, bands.count, sizeof *bands.band);
			bands.band[bands.count++] = (Band){bands.members + i, 0, INFINITY};
		}
		Band *band = &bands.band[bands.count - 1];

		band->count++;
		band->level = MIN(band->level, bands.members[i].level);
		if (i + 1 < count && !((keys[i] ^ keys[i + 1]) >> NODE_BITS))
			continue;
		if (i > cell_start) /* angles that the keys were too coarse to tell apart */
			qsort(bands.members + cell_start, i + 1 - cell_start, sizeof(Member),
			      by_angle);
		cell_start = i + 1;
	}
	free(keys);
	return bands;
}

void
bands_free(Bands *bands)
{
	free(bands->members);
	free(bands->band);
}

/* Gallops forward, then halves. */
size_t
band_seek(const Band *band, double theta, size_t from)
{
	if (from + NEAR <= band->count) { /* it is mostly near, and counting needs no branch */
		size_t before = 0;

		for (size_t i = 0; i < NEAR; i++)
			before += band->members[from + i].theta < theta;
		from += before;
		if (before < NEAR)
			return from;
	}
	size_t end = from;

	for (size_t stride = 1; end < band->count && band->members[end].theta < theta;
	     stride *= 2) {
		from = end + 1;
		end = MIN(end + stride, band->count);
	}
	while (from < end) {
		size_t middle = (from + end) / 2;

		if (band->members[middle].theta < theta)
			from = middle + 1;
		else
			end = middle;
	}
	return from;
}
