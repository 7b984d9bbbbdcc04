/* generate - what the generators share: sweeping parameters, seeds, and writing records. */
#ifndef GENERATE_H
#define GENERATE_H

#include "core/number.h"
#include "stream/stream.h"

enum { MOST_PARAMETERS = 8 };

/* One combination of parameters. */
typedef struct {
	Tags tags;
	double size; /* roughly, the nodes and links of one network */
	void *model;
} Cell;

typedef struct {
	const List *parameters[MOST_PARAMETERS + 1]; /* the last varies fastest */
	double reps, seed;
	/* Checks one value of each parameter, and fills in the cell. */
	void (*prepare)(Cell *cell, const double *values);
	/* Writes one network's node and link tables. */
	void (*write)(const void *model, uint64_t seed, Output *out);
} Generator;

int generate(Cli *cli, const Generator *generator);

/* Coordinates are rounded before they are used, so that 15 digits write them exactly. */
static inline double
rounded_angle(double theta)
{
	return (double)(int64_t)(theta * 1e14) / 1e14;
}

/* Nodes are named from 1.  Names are most of the text, so the eight digits of one are split within
 * a word, into fours, pairs and ones, where text_integer would branch on their number. */
static inline void
write_name(Text *text, Node node, char separator)
{
	uint64_t name = (uint64_t)node + 1, high;

	if (name >= 100000000) {
		text_integer(text, name);
		text_char(text, separator);
		return;
	}
	uint64_t word = name / 10000 | name % 10000 << 32;

	high = word * 10486 >> 20 & 0x0000007F0000007F; /* 10486 / 2^20 is near enough 1 / 100 */
	word = high | (word - 100 * high) << 16;
	high = word * 103 >> 10 & 0x000F000F000F000F; /* and 103 / 2^10 near enough 1 / 10 */
	word = high | (word - 10 * high) << 8;

	size_t zeros = (size_t)__builtin_ctzll(word) / 8;
	char *out = text_room(text, 9);

	word = (word | 0x3030303030303030) >> 8 * zeros; /* 0x30 is the character 0 */
	text->size += 9 - zeros;
	memcpy(out, &word, 8);
	out[8 - zeros] = separator;
}

static inline void
write_link(Text *text, Node src, Node dst)
{
	write_name(text, src, '\t');
	write_name(text, dst, '\n');
}

#endif
