/* literal - random small networks, and their answers straight from the definitions: every path
 * is listed and every packet walked.  It shares no code with the programs.
 * "literal SEED COUNT" writes the files networks, pairs, paths, scores and scores-all.
 * With a third word, "table", distances are listed instead of following from coordinates. */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 45 };
enum { H2, S1, EUCLID, SPHERE, TABLE };

static int n, space;
static bool own_lengths, linked[MOST][MOST];
static double zeta, at[MOST][3], length[MOST][MOST], tsp[MOST][MOST], gsp[MOST][MOST];
static double listed[MOST][MOST];
static FILE *networks, *pairs, *paths, *scores[2];

static int
below(int count)
{
	return (int)(drand48() * count);
}

static double
geo(int i, int j)
{
	const long double pi = acosl(-1), degree = pi / 180;
	long double a = at[i][0], b = at[j][0], turn = (long double)at[i][1] - at[j][1];

	if (space == TABLE)
		return listed[i][j];
	if (space == H2) {
		long double sum = powl(sinhl(zeta * (a - b) / 2), 2) +
		                  sinhl(zeta * a) * sinhl(zeta * b) * powl(sinl(turn / 2), 2);

		return (double)(2 * asinhl(sqrtl(sum)) / zeta);
	}
	if (space == S1)
		return (double)(n * (pi - fabsl(pi - fabsl(turn))) / (2 * pi));
	if (space == EUCLID)
		return (double)sqrtl((a - b) * (a - b) + turn * turn +
		                     powl(at[i][2] - at[j][2], 2));
	a *= degree, b *= degree, turn *= degree; /* Vincenty's formula */
	return (double)atan2l(
		hypotl(cosl(b) * sinl(turn), cosl(a) * sinl(b) - sinl(a) * cosl(b) * cosl(turn)),
		sinl(a) * sinl(b) + cosl(a) * cosl(b) * cosl(turn));
}

/* Coarse coordinates make ties, and copied ones make links of length 0. */
static void
place_nodes(void)
{
	static const double low[4][2] = {{0, 0}, {0, 0}, {-1, -1}, {-80, -170}};
	static const double range[4][2] = {{12, 6}, {0, 6}, {2, 2}, {160, 340}};
	bool coarse = !below(3), copies = !below(3), flat = below(2);

	for (int i = 0; i < n; i++) {
		for (int axis = 0; axis < 3; axis++) {
			double share = coarse ? below(10) / 10.0 : drand48();

			at[i][axis] = axis < 2 ? low[space][axis] + range[space][axis] * share
			              : flat   ? 0
			                       : share;
		}
		if (copies && i > 0 && !below(3))
			memcpy(at[i], at[below(i)], sizeof at[i]);
	}
}

/* These obey no triangle inequality, and coarse ones have ties.  Some nodes are twins. */
static void
list_distances(void)
{
	bool coarse = below(2), twins = below(2);

	for (int i = 0; i < n; i++)
		for (int j = 0; j < i; j++)
			listed[i][j] = listed[j][i] = coarse ? 1 + below(6) : exp(6 * drand48());
	for (int i = 1; twins && i < n; i += 1 + below(9)) {
		int twin = below(i);

		for (int j = 0; j < n; j++)
			listed[i][j] = listed[j][i] = j == i ? 0 : listed[twin][j];
	}
}

/* The table's rows run against the order of the nodes. */
static void
write_distances(int i)
{
	fprintf(networks, "#\t%d\t", n - i);
	for (int j = n - 1; j > i; j--)
		fprintf(networks, "%.17g;", listed[i][j]);
	fprintf(networks, "0\tv%d\t0\n", i);
}

static void
link_nodes(void)
{
	int shape = below(6);
	double chance = shape == 0   ? 1
	                : shape == 1 ? 1.2 / n
	                : shape == 2 ? drand48() * 0.4
	                : shape == 3 ? 0
	                             : 0.5 / n;

	for (int i = 0; i < n; i++) {
		int parent = shape < 3 || i == 0 ? -1 : shape == 5 ? i - 1 : below(i);

		linked[i][i] = false;
		for (int j = 0; j < i; j++) {
			linked[i][j] = linked[j][i] = j == parent || drand48() < chance;
			length[i][j] = length[j][i] = !own_lengths ? geo(i, j)
			                              : below(5)   ? exp(8 * drand48())
			                                           : 0;
		}
	}
}

static void
write_network(bool last)
{
	static const char *const names[] = {"h2", "s1", "euclid", "sphere", "table"};
	static const char *const columns[] = {"r\ttheta", "unused\ttheta", "x\ty", "lat\tlon",
	                                      "distance_index\tdistances"};

	fprintf(networks, "#hypnet\t1\n#tags\tspace=%s\tzeta=%g\n#nodes\t%s\tname\tz\n",
	        names[space], zeta, columns[space]);
	for (int i = 0; i < n; i++)
		if (space == TABLE)
			write_distances(i);
		else
			fprintf(networks, "#\t%.17g\t%.17g\tv%d\t%.17g\n", at[i][0], at[i][1], i,
			        at[i][2]);
	fprintf(networks, "#links\tsrc\tdst\t%s\n", own_lengths ? "length" : "weight");
	for (int i = n; i-- > 0;)
		for (int j = 0; j < i; j++)
			if (linked[i][j])
				fprintf(networks, "v%d\tv%d\t%.17g\n", i, j,
				        own_lengths ? length[i][j] : 7);
	fputs(last ? "#end\n" : "#more\n", networks);
}

static void
floyd_warshall(void)
{
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			tsp[i][j] = i == j ? 0 : linked[i][j] ? 1 : INFINITY;
			gsp[i][j] = i == j ? 0 : linked[i][j] ? length[i][j] : INFINITY;
		}
	}
	for (int k = 0; k < n; k++) {
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				tsp[i][j] = fmin(tsp[i][j], tsp[i][k] + tsp[k][j]);
				gsp[i][j] = fmin(gsp[i][j], gsp[i][k] + gsp[k][j]);
			}
		}
	}
}

static void
list_paths(int *trail, int hops, int to, double *count, double *total)
{
	int v = trail[hops];

	for (int i = 0; v == to && i <= hops; i++) {
		*total += i ? length[trail[i - 1]][trail[i]] : 0;
		fprintf(paths, i < hops ? "v%d " : "v%d\n", trail[i]);
	}
	*count += v == to;
	for (int u = 0; u < n; u++) {
		if (linked[v][u] && tsp[u][to] < tsp[v][to]) {
			trail[hops + 1] = u;
			list_paths(trail, hops + 1, to, count, total);
		}
	}
}

static void
walk(int v, int to, double *hops, double *pgrp)
{
	*hops = *pgrp = 0;
	for (int before = -1; v != to;) {
		int next = -1;

		for (int u = 0; u < n; u++)
			if (linked[v][u] && (next < 0 || geo(u, to) < geo(next, to) - 1e-10))
				next = u;
		if (linked[v][to])
			next = to;
		if (next == before || next < 0) {
			*hops = *pgrp = INFINITY;
			return;
		}
		*hops += 1;
		*pgrp += length[v][next];
		before = v;
		v = next;
	}
}

static double
ratio(double a, double b)
{
	return a == 0 && b == 0 ? 1 : a / b;
}

/* Sums of pairs, unreachable, and then the seven measures. */
static void
score_pair(int i, int j, double sums[9])
{
	double count = 0, total = 0, hops[2], pgrp[2];
	int trail[MOST] = {i};

	list_paths(trail, 0, j, &count, &total);
	walk(i, j, &hops[0], &pgrp[0]);
	walk(j, i, &hops[1], &pgrp[1]);
	fprintf(pairs, "v%d v%d %.17g %g %g %.17g %.17g %g %.17g %g %.17g\n", i, j, geo(i, j),
	        tsp[i][j], count, count > 0 ? total / count : INFINITY, gsp[i][j], hops[0], pgrp[0],
	        hops[1], pgrp[1]);
	sums[count == 0] = 1;
	if (count == 0)
		return;
	sums[2] = ratio(geo(i, j), total / count);
	sums[3] = ratio(gsp[i][j], total / count);
	for (int way = 0; way < 2; way++) {
		if (isinf(hops[way]))
			continue;
		sums[4] += ratio(geo(i, j), pgrp[way]) / 2;
		sums[5] += ratio(gsp[i][j], pgrp[way]) / 2;
		sums[6] += tsp[i][j] / hops[way] / 2;
		sums[7] += 0.5;
		sums[8] += hops[way] / tsp[i][j] / 2;
	}
}

static void
write_answers(void)
{
	double sums[2][9] = {0}; /* over nonadjacent pairs, and over all */

	for (int i = 0; i < n; i++) {
		for (int j = i + 1; j < n; j++) {
			double own[9] = {0};

			score_pair(i, j, own);
			for (int m = 0; m < 9; m++) {
				sums[0][m] += linked[i][j] ? 0 : own[m];
				sums[1][m] += own[m];
			}
		}
	}
	for (int all = 0; all < 2; all++) {
		fprintf(scores[all], "%g %g", sums[all][0], sums[all][1]);
		for (int m = 2; m < 9; m++) {
			double count = sums[all][m == 8 ? 7 : 0];

			if (count == 0 || (own_lengths && (m == 2 || m == 4)))
				fputs(" NA", scores[all]);
			else
				fprintf(scores[all], " %.17g", sums[all][m] / count);
		}
		fputc('\n', scores[all]);
	}
}

int
main(int argc, char **argv)
{
	if (argc != 3 && argc != 4)
		return 2;
	networks = fopen("networks", "w");
	pairs = fopen("pairs", "w");
	paths = fopen("paths", "w");
	scores[0] = fopen("scores", "w");
	scores[1] = fopen("scores-all", "w");
	if (!networks || !pairs || !paths || !scores[0] || !scores[1])
		return 1;
	srand48(strtol(argv[1], NULL, 10));
	for (long left = strtol(argv[2], NULL, 10); left-- > 0;) {
		n = 1 + (int)(left % MOST);
		space = argc == 4 ? TABLE : below(4);
		zeta = below(2) ? 1 : 0.5 * (1 + below(4));
		own_lengths = !below(4);
		if (space == TABLE)
			list_distances();
		else
			place_nodes();
		link_nodes();
		write_network(left == 0);
		floyd_warshall();
		write_answers();
	}
	return fflush(NULL) != 0;
}
