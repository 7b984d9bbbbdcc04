/* npso - what the parts of npso-gen share. */
#ifndef NPSO_H
#define NPSO_H

#include "core/random.h"

typedef struct {
	size_t count, links_each;
	double temperature, beta;
	size_t communities;
} Model;

/* How angles are distributed: a mixture of components, or a density given at points. */
typedef struct {
	double at;     /* a component's mean, or a point's angle */
	double value;  /* its standard deviation, or the density there */
	double so_far; /* the weight of it, or of the stretch behind it, and of all before */
	int skew;      /* 1 or -1 for a Gamma component, by the side of its tail */
} Piece;

typedef struct {
	double at;
	int community;
} Centre;

typedef struct {
	bool tabulated;
	Piece *pieces; /* none for uniform angles */
	size_t count;
	Centre *centres; /* sorted by angle */
	size_t centre_count;
} AngleLaw;

AngleLaw law_of_communities(size_t communities, bool skewed, uint64_t seed);
AngleLaw law_read_mixture(const char *path);
AngleLaw law_read_density(const char *path);
double law_draw(const AngleLaw *law, Random *random);
int law_community(const AngleLaw *law, double theta);
void law_free(AngleLaw *law);

/* For each node from m + 1 on, counted from 0, the m older nodes that it links to, in
 * rising order; to free. */
Node *grow_links(const Model *model, const double *theta, uint64_t seed);

/* What the random numbers are for. */
enum { FOR_ANGLES = 1, FOR_SKEW, FOR_LINKS };

#endif
