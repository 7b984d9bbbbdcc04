/* cells - a k-d tree in the coordinates of any space but a table.
 * Each box is cut at the middle of its longest side.  Memory is linear in the nodes. */
#include "cells.h"

enum { LEAF = 3 };

#define ROUNDING 1e-9 /* bounds are wider by this share, as a proxy has several formulas */

static double
along(const Point *p, int axis)
{
	return axis == CELL_X ? p->x : axis == CELL_Y ? p->y : axis == CELL_Z ? p->z : p->h;
}

static Cell
cell_round(const Point *points, uint32_t first, uint32_t count)
{
	Cell cell = {.first = first, .count = count};

	for (int axis = 0; axis < CELL_AXES; axis++)
		cell.low[axis] = cell.high[axis] = along(&points[first], axis);
	for (uint32_t i = first; i < first + count; i++) {
		for (int axis = 0; axis < CELL_AXES; axis++) {
			cell.low[axis] = MIN(cell.low[axis], along(&points[i], axis));
			cell.high[axis] = MAX(cell.high[axis], along(&points[i], axis));
		}
	}
	return cell;
}

/* In a curved space an arc is h times its angle.  It counts for 1 at most, so that the disk is
 * first cut into rings, within which h varies little. */
static int
longest_side(const Space *space, const Cell *cell, double *length)
{
	double x = cell->high[CELL_X] - cell->low[CELL_X],
	       y = cell->high[CELL_Y] - cell->low[CELL_Y],
	       z = cell->high[CELL_Z] - cell->low[CELL_Z];

	if (space->kind == SPACE_H2 || space->kind == SPACE_SPHERE)
		y = MIN(y * cell->high[CELL_H], 1);
	*length = MAX(MAX(x, y), z);
	return z > MAX(x, y) ? CELL_Z : x > y ? CELL_X : CELL_Y;
}

/* Moves the points of the lower half to the front, and returns their number. */
static uint32_t
divide(Space *space, const Cell *cell, int axis)
{
	double middle = (cell->low[axis] + cell->high[axis]) / 2;
	Point *points = space->points + cell->first;
	uint32_t lower = 0;

	/* Halving could leave rings half as wide as they need be, and four times the pairs of
	 * them. */
	if (space->kind == SPACE_H2 && axis == CELL_X && cell->high[axis] - cell->low[axis] > 1)
		middle = round(middle);
	for (uint32_t i = 0; i < cell->count; i++) {
		Point point = points[i];

		if (along(&point, axis) < middle) {
			points[i] = points[lower];
			points[lower++] = point;
		}
	}
	return lower ? lower : cell->count / 2; /* they are all in one place */
}

Cell *
cells_of(Space *space, Node nodes)
{
	Cell *cells = grow(NULL, 0, sizeof *cells);

	cells[0] = cell_round(space->points, 0, (uint32_t)nodes);
	for (uint32_t i = 0, count = 1; i < count; i++) {
		if (cells[i].count <= LEAF)
			continue;

		int axis = longest_side(space, &cells[i], &cells[i].width);
		uint32_t first = cells[i].first, lower = divide(space, &cells[i], axis);

		/* Between rings, distance goes by the angle, however long the arc. */
		if (space->kind == SPACE_H2 && axis == CELL_Y)
			cells[i].width = (cells[i].high[axis] - cells[i].low[axis]) / (2 * PI);
		cells[i].halves = count;
		cells = grow(cells, count, sizeof *cells);
		cells[count++] = cell_round(space->points, first, lower);
		cells = grow(cells, count, sizeof *cells);
		cells[count++] = cell_round(space->points, first + lower, cells[i].count - lower);
	}
	return cells;
}

/* The proxy of two points that differ by so much on each axis.  It rises with every argument. */
static double
proxy_across(const Space *space, const double *apart, double h, double other_h)
{
	Point p = {.h = h}, q = {apart[CELL_X], apart[CELL_Y], apart[CELL_Z], .h = other_h};

	return space->kind == SPACE_H2 || space->kind == SPACE_SPHERE
	               ? space_careful_proxy(space, &p, &q)
	               : space_proxy(space, &p, &q);
}

static double
gap(const Cell *a, const Cell *b, int axis)
{
	return MAX(MAX(a->low[axis] - b->high[axis], b->low[axis] - a->high[axis]), 0);
}

static double
span(const Cell *a, const Cell *b, int axis)
{
	return MAX(a->high[axis] - b->low[axis], b->high[axis] - a->low[axis]);
}

double
cells_nearest(const Space *space, const Cell *a, const Cell *b)
{
	double apart[] = {gap(a, b, CELL_X), gap(a, b, CELL_Y), gap(a, b, CELL_Z)};

	if (space->kind != SPACE_EUCLID) /* y is an angle, and the other way round may be shorter */
		apart[CELL_Y] = MIN(apart[CELL_Y], 2 * PI - span(a, b, CELL_Y));
	return proxy_across(space, apart, a->low[CELL_H], b->low[CELL_H]) * (1 - ROUNDING);
}

double
cells_farthest(const Space *space, const Cell *a, const Cell *b)
{
	double apart[] = {span(a, b, CELL_X), span(a, b, CELL_Y), span(a, b, CELL_Z)};

	if (space->kind != SPACE_EUCLID)
		apart[CELL_Y] = MIN(MIN(apart[CELL_Y], 2 * PI - gap(a, b, CELL_Y)), PI);
	return proxy_across(space, apart, a->high[CELL_H], b->high[CELL_H]) * (1 + ROUNDING);
}
