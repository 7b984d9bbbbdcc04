/* random - SplitMix64 (Steele, Lea and Flood, 2014), keyed by a seed and a purpose.
 * Each node or block draws from a sequence of its own, so threads cannot change a result. */
#ifndef RANDOM_H
#define RANDOM_H

#include "core/base.h"

#define MAX_SEED 9007199254740991 /* 2^53 - 1: awk and R hold it exactly */

typedef struct {
	uint64_t state;
} Random;

/* A bijection in which every bit in affects every bit out. */
static inline uint64_t
scramble(uint64_t x)
{
	x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
	x = (x ^ x >> 27) * 0x94D049BB133111EB;
	return x ^ x >> 31;
}

static inline uint64_t
random_bits(Random *random)
{
	return scramble(random->state += 0x9E3779B97F4A7C15);
}

static inline Random
random_start(uint64_t seed, uint64_t purpose, uint64_t item)
{
	Random random = {seed};

	random.state = random_bits(&random) ^ purpose;
	random.state = random_bits(&random) ^ item;
	random.state = random_bits(&random);
	return random;
}

/* Uniform, and never 0 or 1. */
static inline double
random_unit(Random *random)
{
	return ((double)(int64_t)(random_bits(random) >> 12) + 0.5) * 0x1p-52;
}

/* Uniform on 0 .. count - 1, with a bias below count / 2^64. */
static inline uint64_t
random_below(Random *random, uint64_t count)
{
	return (uint64_t)(__extension__(unsigned __int128) random_bits(random) * count >> 64);
}

/* The seed of a run's i-th network.  The first has the run's own, so each can be made alone. */
static inline uint64_t
seed_for(uint64_t seed, uint64_t i)
{
	return i ? random_start(seed, 0, i).state & MAX_SEED : seed;
}

#endif
