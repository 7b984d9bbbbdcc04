/* probe - gather the nodes that matter to a place, and score trials there. */
#include "core/job.h"
#include "simd/lanes.h"

#include "field.h"

static void
make_room(Sources *sources, size_t more)
{
	if (sources->count + more >= sources->room)
		sources->at =
			reallocate(sources->at, sources->room = 2 * (sources->count + more) + 1,
		                   sizeof(Source));
}

static void
gather_links(Sources *links, const Map *map, Node v)
{
	const Graph *graph = map->graph;

	links->count = 0;
	make_room(links, degree(graph, v));
	for (Arc a = graph->first[v]; a < graph->first[v + 1]; a++)
		links->at[links->count++] = (Source){map->places[graph->to[a]], 1};
}

/* The first entry at or past an angle, without a branch to mispredict. */
static inline size_t
seek(const Entry *band, size_t size, Turn angle)
{
	const Entry *at = band;

	for (; size > 1; size -= size / 2)
		at += at[size / 2 - 1].place.angle < angle ? size / 2 : 0;
	return (size_t)(at - band) + (at->place.angle < angle);
}

/* Takes a band's nodes singly while they are within `near`, and then by ever longer strides. */
static void
gather_band(Sources *others, const Entry *band, size_t size, Node v, Turn angle, double near,
            int detail)
{
	Turn within = (Turn)MIN(near, FULL_TURN / 2 - 1);
	size_t first = seek(band, size, angle - within),
	       count = seek(band, size, angle + within) + size - first;

	count -= angle - within <= angle + within ? size : 0;
	make_room(others, count + MIN(size - count, (size_t)200 << detail));

	Source *out = others->at + others->count;

	for (size_t i = first; i < first + count; i++) {
		const Entry *entry = &band[i < size ? i : i - size];

		*out = (Source){entry->place, 1};
		out += entry->node != v;
	}
	for (size_t done = 0, rest = size - count; 2 * done < rest;) {
		size_t stride = MIN(((done + count / 2) * 2 >> detail) + 1, (rest + 1) / 2 - done),
		       middle = done + stride * 2 / 5;
		size_t up = first + count + middle, down = first + size - 1 - middle;

		up -= up >= size ? size : 0;
		down -= down >= size ? size : 0;
		done += stride;
		*out = (Source){band[up].place, (float)stride};
		out += band[up].node != v;
		*out = (Source){band[down].place, (float)(stride - (2 * done > rest))};
		out += band[down].node != v;
		if (detail == 0 && done > 4 * count + 16) /* the rest is alike for all trials */
			break;
	}
	others->count = (size_t)(out - others->at);
}

void
probe_around(Probe *probe, Place around, double spread, int detail)
{
	const Field *field = probe->field;

	probe->others.count = 0;
	for (int b = 0; b < PULL_BANDS; b++) {
		size_t size = field->start[b + 1] - field->start[b];

		if (!size)
			continue;

		float most_pull = field->least_pull + (float)(b + 1) * BAND_WIDTH;
		double near = spread + (1 << detail) * reach(around.pull, most_pull);

		gather_band(&probe->others, field->entries + field->start[b], size, probe->node,
		            around.angle, near, detail);
	}
}

Probe *
probes_for(const Field *field)
{
	Probe *probes = allocate_aligned((size_t)thread_count, sizeof *probes);

	for (int i = 0; i < thread_count; i++)
		probes[i] = (Probe){.field = field, .weigh = BEST(weigh)};
	return probes;
}

void
probes_free(Probe *probes)
{
	for (int i = 0; i < thread_count; i++) {
		free(probes[i].links.at);
		free(probes[i].others.at);
	}
	free(probes);
}

void
probe_node(Probe *probe, Node v)
{
	gather_links(&probe->links, probe->field->map, probe->node = v);
}

void
probe_score(const Probe *probe, Trials *trials)
{
	probe->weigh(trials, &probe->links, LINKS);
	probe->weigh(trials, &probe->others, OTHERS);
}

float
probe_climb(Probe *probe, Place *place, double spread, Random *random)
{
	const Map *map = probe->field->map;
	Trials trials = trials_at(*place, map->temperature);
	Sector sector = map->sectors[probe->node];

	probe_around(probe, *place, spread, 0);
	for (int i = 1; i < TRIALS; i++) { /* they crowd toward the middle */
		double share = (i - random_unit(random)) * (2. / (TRIALS - 1)) - 1;

		trials.angle[i] += (Turn)(int64_t)(spread * share * fabs(share));
	}
	for (int i = 0; i < TRIALS; i++)
		trials.score[i] = trials.angle[i] - sector.start <= sector.width ? 0 : -INFINITY;
	probe_score(probe, &trials);

	int best = best_trial(&trials);

	place->angle = trials.angle[best];
	return trials.score[best];
}
