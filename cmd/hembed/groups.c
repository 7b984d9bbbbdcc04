/* groups - a hierarchy of groups, by the Louvain method (Blondel et al., 2008).
 * The resolution starts high and falls step by step, through that of plain modularity, until few
 * groups are left.  Small steps make a hierarchy that orders far better. */
#include "groups.h"

#include "core/sort.h"
#include "graph/shuffle.h"

enum { MOST_PASSES = 4, FEW_GROUPS = 4 };
/* Round a hub, each level may merge just one more group, and levels would be as many as nodes. */
enum { MOST_SMALL_MERGES = 3 };

#define FIRST_SCALE 100 /* at first, a link joins two nodes if their degrees' product is less */

/* Sums a node's or a group's weights by the group at their other end. */
typedef struct {
	float *weight;
	Node *met, count;
} Tally;

static void
tally_links(Tally *t, const Level *level, Node v)
{
	for (Arc a = level->first[v]; a < level->first[v + 1]; a++) {
		Node group = level->parent[level->to[a]];

		t->met[t->count] = group;
		t->count += t->weight[group] == 0;
		t->weight[group] += level->weight[a];
	}
}

/* Moves a node to the group that it has the most links to, beyond those expected by chance. */
static bool
move_node(Level *level, Node v, double *volume, double chance, Tally *t)
{
	Node old = level->parent[v], best = old;

	tally_links(t, level, v);
	volume[old] -= level->volume[v];

	double rate = chance * level->volume[v], most = t->weight[old] - rate * volume[old];

	for (; t->count > 0; t->count--) {
		Node group = t->met[t->count - 1];
		double gain = t->weight[group] - rate * volume[group];

		t->weight[group] = 0;
		best = gain > most ? group : best;
		most = MAX(most, gain);
	}
	volume[level->parent[v] = best] += level->volume[v];
	return best != old;
}

/* Sets each node's parent, and returns how many there are. */
static Node
find_groups(Level *level, double chance, Tally *t, Random *random)
{
	size_t n = (size_t)level->count, moved = n;
	uint32_t *order = random_order((Random){random_bits(random)}, n, n);
	double *volume = allocate(n, sizeof *volume);
	Node *number = allocate(n, sizeof *number), count = 0;

	for (Node v = 0; v < level->count; v++)
		volume[level->parent[v] = v] = level->volume[v];
	for (int pass = 0; pass < MOST_PASSES && moved > n / 100; pass++) {
		moved = 0;
		for (size_t i = 0; i < n; i++)
			moved += move_node(level, (Node)order[i], volume, chance, t);
	}
	for (Node v = 0; v < level->count; v++) {
		if (!number[level->parent[v]])
			number[level->parent[v]] = ++count;
		level->parent[v] = number[level->parent[v]] - 1;
	}
	free(order);
	free(volume);
	free(number);
	return count;
}

static Level *
merge_groups(const Level *fine, Node count, Tally *t)
{
	Level *level = allocate(1, sizeof *level);
	size_t n = (size_t)count;
	uint32_t *members = allocate((size_t)fine->count, sizeof *members);
	Arc arcs = 0;

	*level = (Level){count,
	                 allocate(n + 1, sizeof(Arc)),
	                 allocate(fine->first[fine->count] + LEVEL_PADDING, sizeof(Node)),
	                 allocate(fine->first[fine->count] + LEVEL_PADDING, sizeof(float)),
	                 allocate(n, sizeof(Node)),
	                 allocate(n, sizeof(double))};
	sort_by_rank((const uint32_t *)fine->parent, (size_t)fine->count, members);
	for (Node group = 0, i = 0; group < count; group++) {
		for (; i < fine->count && fine->parent[members[i]] == group; i++) {
			tally_links(t, fine, (Node)members[i]);
			level->size[group] += fine->size[members[i]];
			level->volume[group] += fine->volume[members[i]];
		}
		for (; t->count > 0; t->count--) {
			Node other = t->met[t->count - 1];

			if (other != group) {
				level->to[arcs] = other;
				level->weight[arcs++] = t->weight[other];
			}
			t->weight[other] = 0;
		}
		level->first[group + 1] = arcs;
	}
	level->to = reallocate(level->to, arcs + LEVEL_PADDING, sizeof *level->to);
	level->weight = reallocate(level->weight, arcs + LEVEL_PADDING, sizeof *level->weight);
	free(members);
	return level;
}

void
build_levels(Level *finest, Random *random)
{
	size_t n = (size_t)finest->count;
	Tally t = {allocate(n, sizeof(float)), allocate(n + 1, sizeof(Node))};
	double total = finest->first[n], resolution = MAX(total / FIRST_SCALE, 1);
	bool modular = true;
	int small_merges = 0;

	for (Level *level = finest; level->count > 1 && (modular || level->count > FEW_GROUPS);) {
		if (!level->parent)
			level->parent = allocate((size_t)level->count, sizeof *level->parent);

		Node count = find_groups(level, resolution / total, &t, random);

		if (count < level->count &&
		    (count < 0.8 * level->count ||
		     (modular && resolution == 1 && small_merges++ < MOST_SMALL_MERGES))) {
			level = level->coarser = merge_groups(level, count, &t);
		} else if (resolution <= 1) {
			level->communities |= modular;
			modular = false;
		}
		resolution = modular ? MAX(resolution / 3, 1) : resolution * 0.7;
	}
	free(t.weight);
	free(t.met);
}

void
free_levels(Level *level)
{
	while (level) {
		Level *coarser = level->coarser;

		free(level->first);
		free(level->to);
		free(level->weight);
		free(level->size);
		free(level->volume);
		free(level->parent);
		free(level);
		level = coarser;
	}
}
