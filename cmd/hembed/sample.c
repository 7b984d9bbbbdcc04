/* sample - Metropolis-Hastings for one node, with sixteen trials at a time.
 *
 * A cloud is sixteen places drawn evenly from a box.  The node's own place is one of the cloud at
 * home, whose box is put round it at random.  Any of its places would as likely have led to that
 * cloud, so picking one in proportion to the posterior leaves the posterior as it is (Tjelmeland,
 * 2004).  For long moves, a second box is put near a neighbour, and its cloud replaces the first by
 * Hastings's rule on their summed posteriors.
 *
 * Nothing that shapes a move, such as the size of a box, may depend on the node's own place. */
#include "sample.h"

enum { ANCHORS = 2 }; /* neighbours near which a long move may end */

#define EAGER_DEGREE 4 /* up to which a node tries a long move every time */
#define BOX_WIDTH 3
#define BOX_HEIGHT 1.3
#define MOST_COLDNESS                                                                              \
	2.5F /* for choosing a long move, where a sharp likelihood would be too strict */

typedef struct {
	Turn angle;
	float pull;
	double spread, height; /* half its sides */
} Box;

typedef struct {
	Trials trials;
	double weight; /* log2 of the sum of their posteriors */
} Cloud;

/* The law of a long move's end: about an anchor, with a density of 1 / (1 + |angle| / width)^2. */
typedef struct {
	Turn angle[ANCHORS];
	double width[ANCHORS];
} Anchors;

static double
either_way(Random *random)
{
	return 2 * random_unit(random) - 1;
}

/* `own`, if there is one, is among the places. */
static Cloud
cloud_in(Probe *probe, Box box, const Place *own, Random *random)
{
	Cloud cloud = {trials_at(probe->map, own ? *own : (Place){0})};
	Trials *trials = &cloud.trials;

	for (int i = own != NULL; i < TRIALS; i++) {
		uint64_t bits = random_bits(random); /* half for each side */

		trials->angle[i] = turned(box.angle, box.spread * (int32_t)bits * 0x1p-31);
		trials->pull[i] = box.pull + (float)(box.height * (int32_t)(bits >> 32) * 0x1p-31);
		trials->score[i] = trials->pull[i] > probe->map->centre ? -1e30F : 0;
	}
	probe_around(probe, box.angle, box.pull, box.spread);
	probe_score(probe, trials);
	cloud.weight = probe->to_chances(trials, &probe->map->prior);
	cloud.weight += log2f(sum_of_chances(trials));
	return cloud;
}

static Turn
draw_near(const Anchors *anchors, Random *random)
{
	uint64_t bits = random_bits(random);
	double width = anchors->width[bits % ANCHORS],
	       share = (int32_t)(bits >> 32); /* of half a turn */

	return turned(anchors->angle[bits % ANCHORS],
	              width * share / (FULL_TURN / 2 + width - fabs(share)));
}

/* Turns chances in proportion to the likelihood into the weights of draws from that law. */
static void
divide_by_density(Trials *trials, const Anchors *anchors)
{
	float density[TRIALS] = {0};

	for (int a = 0; a < ANCHORS; a++) {
		float width = (float)anchors->width[a],
		      scale = width * ((float)(FULL_TURN / 2) + width);

		for (int i = 0; i < TRIALS; i++) {
			float far = width +
			            fabsf((float)(int32_t)(trials->angle[i] - anchors->angle[a]));

			density[i] += scale / (far * far);
		}
	}
	for (int i = 0; i < TRIALS; i++)
		trials->score[i] /= density[i];
}

/* Picks among the box's angle and fifteen near the neighbours, by the links alone, which is cheap.
 * Returns log2 of how much more the links favour the angle picked; NaN if the box stays. */
static double
move_box(const Probe *probe, Box *box, Random *random)
{
	Trials trials = trials_at(probe->map, (Place){box->angle, box->pull});
	Anchors anchors;

	for (int a = 0; a < ANCHORS; a++) {
		Place other = probe->links.at[random_below(random, probe->links.count)].place;

		anchors.angle[a] = other.angle;
		anchors.width[a] = reach(box->pull, other.pull);
	}
	for (int i = 0; i < TRIALS; i++) {
		trials.angle[i] = i ? draw_near(&anchors, random) : box->angle;
		trials.coldness[i] = MIN(trials.coldness[i], MOST_COLDNESS);
	}
	probe->weigh(&trials, &probe->links, LINKS_ALONE);

	Trials chances = trials;

	probe->to_chances(&chances, NULL);
	divide_by_density(&chances, &anchors);

	int picked = draw_trial(&chances, random);

	box->angle = trials.angle[picked];
	return picked ? trials.score[picked] - trials.score[0] : NAN;
}

/* A node of degree k has a place that is known to about 1 / sqrt(k) of its reach. */
static Box
box_round(const Probe *probe, Place own, float unit, Random *random)
{
	float k = (float)probe->links.count, usual = 1 - probe->map->centre;
	float size = exp2f((float)either_way(random)) / sqrtf(k + 1);
	double spread = MIN(BOX_WIDTH * size * reach(unit + log2f(k + 1), usual), FULL_TURN / 2),
	       height = BOX_HEIGHT * size;

	return (Box){turned(own.angle, spread * either_way(random)),
	             own.pull + (float)(height * either_way(random)), spread, height};
}

static Place
draw_place(const void *unit, Probe *probe, Random *random)
{
	Place own = probe->map->places[probe->node];
	Box box = box_round(probe, own, *(const float *)unit, random);
	Cloud cloud = cloud_in(probe, box, &own, random);
	/* The more links hold a node, the less often it can jump. */
	double favour = random_unit(random) * (double)probe->links.count < EAGER_DEGREE
	                        ? move_box(probe, &box, random)
	                        : NAN;

	if (!isnan(favour)) {
		Cloud away = cloud_in(probe, box, NULL, random);

		if (log2(random_unit(random)) < away.weight - cloud.weight - favour)
			cloud = away;
	}
	int picked = draw_trial(&cloud.trials, random);

	return place_at(probe->map, cloud.trials.angle[picked], cloud.trials.pull[picked]);
}

void
draw_places(Map *map, const Batches *batches)
{
	float unit = (float)unit_pull(map, map->temperature);

	run_pass(map, batches, draw_place, &unit);
}
