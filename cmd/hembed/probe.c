/* probe - gather the nodes that matter to a place, and score trials there. */
#include "probe.h"

#include "core/job.h"
#include "simd/lanes.h"

enum { FEW_NODES = 8 }; /* a band of no more is taken whole */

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

/* The first entries at or past two angles.  The searches run side by side, with no branch to
 * mispredict. */
static inline void
seek(const Entry *band, size_t size, const Turn angle[2], size_t found[2])
{
	size_t at[2] = {0};

	for (; size > 1; size -= size / 2)
		for (int i = 0; i < 2; i++)
			at[i] += band[at[i] + size / 2 - 1].place.angle < angle[i] ? size / 2 : 0;
	for (int i = 0; i < 2; i++)
		found[i] = at[i] + (band[at[i]].place.angle < angle[i]);
}

/* Takes a band's nodes singly while they are within `near`.  The rest go in cells, which grow with
 * their distance, and each of which counts as so many nodes of the band's usual pull. */
static void
gather_band(Probe *probe, int b, Turn angle, double near)
{
	const Field *field = probe->field;
	Node self = probe->node;
	const Entry *band = field->entries + field->start[b];
	size_t size = field->start[b + 1] - field->start[b], first = 0, count = size;
	size_t most_cells = probe->sampler ? MOST_CELLS : (size_t)field->most_cells;
	Turn within = (Turn)MIN(near, FULL_TURN / 2 - 1);

	if (size > FEW_NODES) {
		Turn edges[2] = {angle - within, angle + within};
		size_t found[2];

		seek(band, size, edges, found);
		first = found[0];
		count = found[1] - first + (edges[0] > edges[1] ? size : 0);
	}
	make_room(&probe->others, count + (size_t)2 * MOST_CELLS + 4);

	Source *out = probe->others.at + probe->others.count;

	for (size_t i = first; i < first + count; i++) {
		const Entry *entry = &band[i < size ? i : i - size];

		*out = (Source){entry->place, 1};
		out += entry->node != self;
	}
	for (size_t done = 0, rest = size - count, cells = 0;
	     2 * done < rest && cells <= most_cells; cells++) {
		size_t stride =
			MIN(MAX((CELL_GROWTH - 1) * (done + count / 2), 1), (rest + 1) / 2 - done);
		size_t middle = done + (probe->sampler ? random_below(probe->sampler, stride)
		                                       : (size_t)((float)stride * field->middle));
		bool averaged = stride > 1 && !probe->sampler;
		size_t ends[2] = {first + count + middle, first + size - 1 - middle};

		done += stride;
		for (int side = 0; side < 2; side++) {
			const Entry *entry = &band[ends[side] - (ends[side] >= size ? size : 0)];

			*out = (Source){entry->place, (float)(stride - (side && 2 * done > rest))};
			out->place.pull = averaged ? field->far_pull[b] : entry->place.pull;
			out += averaged || entry->node != self;
		}
	}
	probe->others.count = (size_t)(out - probe->others.at);
}

/* In each band, the near nodes are those that its strongest could reach. */
void
probe_around(Probe *probe, Turn angle, float pull, double spread)
{
	const Field *field = probe->field;
	double near = reach(pull, field->least_pull);

	probe->others.count = 0;
	for (int b = 0; b < PULL_BANDS && field->start[b] < field->start[PULL_BANDS]; b++) {
		near *= exp2f(BAND_WIDTH);
		if (field->start[b + 1] > field->start[b])
			gather_band(probe, b, angle, spread + near);
	}
}

Probe *
probes_for(const Field *field, const Map *map)
{
	Probe *probes = allocate_aligned((size_t)thread_count, sizeof *probes);

	for (int i = 0; i < thread_count; i++)
		probes[i] = (Probe){field, map, BEST(weigh), BEST(to_chances)};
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
	gather_links(&probe->links, probe->map, probe->node = v);
}

void
probe_score(const Probe *probe, Trials *trials)
{
	probe->weigh(trials, &probe->links, LINKS);
	probe->weigh(trials, &probe->others, OTHERS);
}

Trials
trials_near(const Map *map, Place place, double spread, int count, Random *random)
{
	Trials trials = trials_at(map, place);

	for (int i = 1; i < count; i++) {
		double share = (i - random_unit(random)) * 2 / (count - 1) - 1;

		trials.angle[i] = turned(place.angle, spread * share * fabs(share));
	}
	return trials;
}

float
probe_climb(Probe *probe, Place *place, double spread, Random *random)
{
	Trials trials = trials_near(probe->map, *place, spread, TRIALS, random);

	probe_around(probe, place->angle, place->pull, spread);
	probe_score(probe, &trials);

	int best = best_trial(&trials);

	place->angle = trials.angle[best];
	return trials.score[best];
}
