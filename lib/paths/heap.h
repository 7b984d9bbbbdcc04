/* heap - nodes by distance, nearest first. */
#ifndef HEAP_H
#define HEAP_H

#include <math.h>

#include "core/base.h"

typedef struct {
	double distance;
	Node node;
} Waiting;

/* A binary heap counted from 1; `place` is 0 for a node outside it. */
typedef struct {
	Waiting *at;
	Node *place, count;
} Heap;

static inline void
heap_lift(Heap *heap, Node i, Waiting item)
{
	for (; i > 1 && heap->at[i / 2].distance > item.distance; i /= 2)
		heap->place[(heap->at[i] = heap->at[i / 2]).node] = i;
	heap->place[(heap->at[i] = item).node] = i;
}

static inline void
heap_offer(Heap *heap, Node v, double distance)
{
	if (!heap->place[v])
		heap_lift(heap, ++heap->count, (Waiting){distance, v});
	else if (distance < heap->at[heap->place[v]].distance)
		heap_lift(heap, heap->place[v], (Waiting){distance, v});
}

/* The hole sinks to the bottom, and the last item rises from there. */
static inline Node
heap_take(Heap *heap)
{
	Node nearest = heap->at[1].node, i = 1;
	Waiting last = heap->at[heap->count--];

	heap->at[heap->count + 1].distance = INFINITY;
	for (Node child = 2; child <= heap->count; i = child, child *= 2) {
		child += heap->at[child + 1].distance < heap->at[child].distance;
		heap->place[(heap->at[i] = heap->at[child]).node] = i;
	}
	heap_lift(heap, i, last);
	heap->place[nearest] = 0;
	return nearest;
}

#endif
