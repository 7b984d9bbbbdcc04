/* steps - the main loop of a program whose options are steps, applied in the order given.
 * Steps with a list of values sweep every combination, and tag each result with its own. */
#ifndef STEPS_H
#define STEPS_H

#include "core/cli.h"
#include "edit/modify.h"

typedef struct {
	const Given *given;
	Random *random;
	double value;
	/* Then a step that cannot reach its value may put the one that it reached in its place.
	 * That is so past the least value of a sweep, as long as no other network is to be
	 * compared. */
	bool may_fall_short;
} Step;

typedef struct {
	void (*apply)(Network *net, Step *step);
	const char *not_steps; /* the other options, as "a|b" */
	bool random; /* then each result has a seed of its own, and is made `reps` times */
	size_t reps;
	uint64_t seed;
} Steps;

int run_steps(const Cli *cli, const Steps *steps);

#endif
