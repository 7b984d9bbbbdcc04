/* weigh - one node's log-likelihood at sixteen trial places at once.
 *
 * With z = log2(x) / T it is, in bits,
 *     - sum over the node's links of z  -  sum over all other nodes of log2(1 + 2^-z). */
#ifndef WEIGH_H
#define WEIGH_H

#include "map.h"

enum { TRIALS = 16 };

typedef struct {
	_Alignas(32) Turn angle[TRIALS];
	float pull[TRIALS], coldness[TRIALS]; /* 1 / T */
	float lift[TRIALS];                   /* added to the sum of a pair's pulls */
	float score[TRIALS];
	float centre;
} Trials;

/* Another node, or `count` far ones that it stands for. */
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

/* Adds the logarithm of a prior, if there is one, and turns the scores into chances, the largest
 * of which is 1.  Returns that one's score. */
typedef float ToChances(Trials *trials, const Prior *prior);
ToChances to_chances_plain, to_chances_avx2;

/* All trials at one place, with no score yet. */
static inline Trials
trials_at(const Map *map, Place place)
{
	Trials trials = {.centre = map->centre};

	for (int i = 0; i < TRIALS; i++) {
		trials.angle[i] = place.angle;
		trials.pull[i] = place.pull;
		trials.coldness[i] = (float)(1 / map->temperature);
	}
	return trials;
}

static inline int
best_trial(const Trials *trials)
{
	int best = 0;

	for (int i = 1; i < TRIALS; i++)
		best = trials->score[i] > trials->score[best] ? i : best;
	return best;
}

static inline float
sum_of_chances(const Trials *trials)
{
	float sum = 0;

	for (int i = 0; i < TRIALS; i++)
		sum += trials->score[i];
	return sum;
}

/* One of the trials, in proportion to their chances. */
static inline int
draw_trial(const Trials *trials, Random *random)
{
	float left = (float)random_unit(random) * sum_of_chances(trials);

	for (int i = 0; i < TRIALS; i++)
		if ((left -= trials->score[i]) < 0)
			return i;
	return best_trial(trials);
}

#endif
