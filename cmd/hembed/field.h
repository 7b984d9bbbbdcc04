/* field - all the linked nodes, in bands of like pull, each band sorted by angle. */
#ifndef FIELD_H
#define FIELD_H

#include "map.h"

enum {
	PULL_BANDS = 32,
	MOST_CELLS = 16,
	CELL_GROWTH = 4 /* each cell of far nodes reaches so many times as far */
};

#define BAND_WIDTH 2.0F /* in pull */

typedef struct {
	Place place;
	Node node;
} Entry;

typedef struct {
	const Map *map;
	Entry *entries, *spare;
	size_t start[PULL_BANDS + 1];
	float least_pull;
	bool *moved;
	/* For cells of far nodes: the pull that stands for a band's, the share of the way through a
	 * cell at which its nodes are taken to be, and how many cells are worth taking. */
	float far_pull[PULL_BANDS], middle;
	int most_cells;
} Field;

/* The map's temperature and centre must not change while its field is open. */
void field_open(Field *field, const Map *map);
/* Takes in the new places of some nodes. */
void field_update(Field *field, const Node *nodes, size_t count);
void field_close(Field *field);

#endif
