/* field - a node's log-likelihood at sixteen trial places at once.
 *
 * With z = log2(x) / T it is, in bits,
 *     - sum over the node's links of z  -  sum over all other nodes of log2(1 + 2^-z).
 * The second sum takes near nodes one by one, and far ones by samples that stand for many. */
#ifndef FIELD_H
#define FIELD_H

#include "map.h"

enum { TRIALS = 16, PULL_BANDS = 32, BLOCK = 64 };

typedef struct {
	_Alignas(32) Turn angle[TRIALS];
	float pull[TRIALS], coldness[TRIALS]; /* 1 / T */
	float score[TRIALS];
} Trials;

typedef struct {
	Place place;
	float count;
} Source;

typedef struct {
	Source *at;
	size_t count, room;
} Sources;

/* Each subtracts from the trials' scores.  Links by themselves cost log2(1 + 2^z). */
typedef enum { LINKS_ALONE, LINKS, OTHERS } Terms;
typedef void Weigh(Trials *trials, const Sources *sources, Terms terms);
Weigh weigh_plain, weigh_avx2;

#define BAND_WIDTH 2.5F /* in pull */

typedef struct {
	Place place;
	Node node;
} Entry;

/* All nodes, in bands of like pull, each band sorted by angle. */
typedef struct {
	const Map *map;
	Entry *entries, *spare;
	size_t start[PULL_BANDS + 1];
	float least_pull;
	bool *moved;
} Field;

void field_open(Field *field, const Map *map);
/* Takes in the new places of some nodes. */
void field_update(Field *field, const Node *nodes, size_t count);
void field_close(Field *field);

/* One thread's view from one node. */
typedef struct {
	_Alignas(64) const Field *field;
	Weigh *weigh;
	Node node;
	Sources links, others;
} Probe;

Probe *probes_for(const Field *field); /* one for each thread */
void probes_free(Probe *probes);
void probe_node(Probe *probe, Node v);
/* Gathers the other nodes for trials within `spread` of a place; more of them with more detail. */
void probe_around(Probe *probe, Place around, double spread, int detail);
/* Moves a place to the best of some angles within `spread` of it, and returns the score there. */
float probe_climb(Probe *probe, Place *place, double spread, Random *random);
/* Scores trials that are near the last climb. */
void probe_score(const Probe *probe, Trials *trials);

/* Batches of the linked nodes, dealt at random; each is in the field's order. */
enum { BATCHES = 16 };

typedef struct {
	Node *nodes;
	size_t start[BATCHES + 2];
} Batches;

Batches deal_batches(const Field *field, Random random);

static inline int
best_trial(const Trials *trials)
{
	int best = 0;

	for (int i = 1; i < TRIALS; i++)
		best = trials->score[i] > trials->score[best] ? i : best;
	return best;
}

/* All trials at one place, with no score yet. */
static inline Trials
trials_at(Place place, double temperature)
{
	Trials trials;

	for (int i = 0; i < TRIALS; i++) {
		trials.angle[i] = place.angle;
		trials.pull[i] = place.pull;
		trials.coldness[i] = (float)(1 / temperature);
		trials.score[i] = 0;
	}
	return trials;
}

/* The angle, in Turns, within which two nodes are more likely linked than not. */
static inline double
reach(float pull, float other_pull)
{
	return MIN(exp2f(pull + other_pull) * (FULL_TURN / PI), FULL_TURN / 2);
}

#endif
