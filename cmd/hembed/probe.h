/* probe - one thread's view from one node: its links, and the other nodes as they look from a
 * place. Near nodes are taken one by one and far ones in cells, so the cost follows the node's
 * degree. */
#ifndef PROBE_H
#define PROBE_H

#include "field.h"
#include "weigh.h"

typedef struct {
	_Alignas(64) const Field *field;
	const Map *map;
	Weigh *weigh;
	ToChances *to_chances;
	Random *sampler; /* if set, a far cell is one of its nodes at random: noisy, but without
	                    bias */
	Node node;
	Sources links, others;
} Probe;

Probe *probes_for(const Field *field, const Map *map); /* one for each thread */
void probes_free(Probe *probes);
void probe_node(Probe *probe, Node v);
/* Gathers the other nodes for trials within `spread` of an angle, with pulls up to about `pull`. */
void probe_around(Probe *probe, Turn angle, float pull, double spread);
/* Scores trials that are near the last place looked from. */
void probe_score(const Probe *probe, Trials *trials);
/* All at a place, but that trials 1 to `count` - 1 are turned by up to `spread`, most by far
 * less. */
Trials trials_near(const Map *map, Place place, double spread, int count, Random *random);
/* Moves a place to the best of some angles within `spread` of it, and returns the score there. */
float probe_climb(Probe *probe, Place *place, double spread, Random *random);

/* The angle, in Turns, within which two nodes are more likely linked than not.  It need not be
 * exact, so 2^x is made by writing x into a float's exponent, which is up to 6% too much. */
static inline double
reach(float pull, float other_pull)
{
	int32_t bits = (int32_t)((MIN(MAX(pull + other_pull, -100), 10) + FLOAT_BIAS) *
	                         (1 << FLOAT_MANTISSA));
	float power;

	memcpy(&power, &bits, sizeof power);
	return MIN(power * (FULL_TURN / PI), FULL_TURN / 2);
}

static inline Turn
turned(Turn angle, double by)
{
	return angle + (Turn)(int64_t)by;
}

#endif
