/* weigh - the terms of the log-likelihood, in single precision, for all trials at once. */
#include "weigh.h"

#include "floats.h"

enum { GROUPS = TRIALS / FLOATS, CHUNK = 32 };

/* Two short loops overlap better in the processor than one long one. */
static inline __attribute__((always_inline)) Floats
sum_of_terms(const Trials *trials, int group, const Source *sources, size_t count, Terms terms)
{
	Turns angle = ((const Turns *)trials->angle)[group];
	Floats pull = ((const Floats *)trials->pull)[group],
	       coldness = ((const Floats *)trials->coldness)[group];
	Floats fade = falling_power(magnitude(4 * (trials->centre - pull)));
	Floats own = (pull + ((const Floats *)trials->lift)[group]) * coldness, z[CHUNK], sum = {0};

	for (size_t i = 0; i < count; i++) {
		Place other = sources[i].place;
		Floats gap = squared_sine(angle - other.angle) * (1 - fade) + fade;

		gap = gap * (1 - other.fade) + other.fade;
		z[i] = logarithm(gap) * (coldness / 2) - (other.pull * coldness + own);
	}
	for (size_t i = 0; i < count; i++) {
		if (terms == LINKS)
			sum += z[i];
		else
			sum += sources[i].count * soft_ramp(terms == OTHERS ? -z[i] : z[i]);
	}
	return sum;
}

static inline __attribute__((always_inline)) void
weigh_terms(Trials *trials, const Sources *sources, Terms terms)
{
	for (size_t done = 0; done < sources->count; done += CHUNK)
		for (int g = 0; g < GROUPS; g++)
			((Floats *)trials->score)[g] -=
				sum_of_terms(trials, g, sources->at + done,
			                     MIN(sources->count - done, CHUNK), terms);
}

void
TUNED(weigh)(Trials *trials, const Sources *sources, Terms terms)
{
	if (terms == OTHERS) /* so that each loop is compiled for its own terms */
		weigh_terms(trials, sources, OTHERS);
	else if (terms == LINKS)
		weigh_terms(trials, sources, LINKS);
	else
		weigh_terms(trials, sources, LINKS_ALONE);
}

float
TUNED(to_chances)(Trials *trials, const Prior *prior)
{
	Floats *score = (Floats *)trials->score;

	for (int g = 0; prior && g < GROUPS; g++) {
		Floats steps = (((const Floats *)trials->pull)[g] - prior->floor) / prior->softness;

		score[g] -= soft_ramp(-steps) + prior->slope * prior->softness * soft_ramp(steps);
	}
	float best = trials->score[best_trial(trials)];

	for (int g = 0; g < GROUPS; g++)
		score[g] = falling_power(best - score[g]);
	return best;
}
