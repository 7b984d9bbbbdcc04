/* arrival - a new node, and the best choices that it has seen so far.
 *
 * Drawing m nodes one by one in proportion to p is the same as taking the m smallest keys
 * E / p, with each E from Exp(1).  A key is below a bar tau only if E < tau p, which is the form
 * that sieve.h skips through.  The bar starts from a guess, and falls to the worst key kept once
 * there are m.  If fewer pass the guess they are still the first draws, and the rest are drawn
 * anew with no bar.  So the guess affects only the speed.
 *
 * Keys are held as T ln(E / p), which no temperature underflows. */
#ifndef ARRIVAL_H
#define ARRIVAL_H

#include "models/sieve.h"

#include "npso.h"

typedef struct {
	double key;
	Node node;
} Choice;

typedef struct {
	const Model *model;
	const Band *bands;
	const double *first_fade;
	const Member *self;
	double own_fade, drift_fade; /* by now the older have drifted out, by 2 (1 - beta) ln t */
	double offset, reach;        /* what ln x and the sieve owe to the arrival alone */
	Sieve *sieve;
	int lane;
	int turn; /* bands searched in this round */
	bool second_round;
	double bar, per_tau; /* T ln tau, and a little less than 1 / tau */
	Choice *chosen;      /* a heap, the worst on top */
	size_t count, wanted;
	size_t settled; /* choices of an earlier round, which lie before the heap */
} Arrival;

static inline bool
is_worse(Choice a, Choice b)
{
	return a.key > b.key || (a.key == b.key && a.node > b.node);
}

static inline void
keep(Arrival *a, Choice choice)
{
	size_t m = a->wanted, at = 0;

	if (a->count < m) {
		for (at = a->count++; at > 0 && is_worse(choice, a->chosen[(at - 1) / 2]);
		     at = (at - 1) / 2)
			a->chosen[at] = a->chosen[(at - 1) / 2];
	} else {
		for (size_t child = 1; child < m; at = child, child = 2 * at + 1) {
			child += child + 1 < m && is_worse(a->chosen[child + 1], a->chosen[child]);
			if (!is_worse(a->chosen[child], choice))
				break;
			a->chosen[at] = a->chosen[child];
		}
	}
	a->chosen[at] = choice;
}

/* tau p is at most (x / tau^T)^(-1/T), and at most tau. */
static inline void
set_bar(Arrival *a, double bar)
{
	double tau = a->sieve->certain ? INFINITY : exp(bar / a->model->temperature);

	a->bar = bar;
	a->per_tau = (1 - 1e-9) / tau;
	a->sieve->cap.lane[a->lane] = bar < 0 ? tau : INFINITY;
	a->sieve->reach.lane[a->lane] = a->reach + bar / LN2;
}

/* The band's bound let a member through.  With its own bound h, tau p is at most
 * 1 / (1 / tau + 1 / h), which spares most of those that would fail the cost of a key. */
static inline bool
may_pass(const Arrival *a, const Member *old, double draw)
{
	double h = sieve_bound(a->sieve, a->lane, old->level,
	                       angle_between(a->self->theta, old->theta));

	return (old->node < a->self->node) & (draw * (h * a->per_tau + 1) < h);
}

static inline bool
is_settled(const Arrival *a, Node node)
{
	for (const Choice *earlier = a->chosen - a->settled; earlier < a->chosen; earlier++)
		if (earlier->node == node)
			return true;
	return false;
}

static inline double
log_remoteness(const Arrival *a, const Member *old)
{
	double angle = angle_between(a->self->theta, old->theta);

	return a->offset +
	       (old->r + log(shortcut(a->own_fade, old->fade * a->drift_fade, angle))) / 2;
}

/* T ln(E (1 + x^(1/T))) */
static inline double
key_of(double ln_x, double draw, double T)
{
	double lesser_term = fabs(ln_x) < 40 * T ? exp(-fabs(ln_x) / T) : 0;

	return MAX(ln_x, 0) + T * log(draw * (1 + lesser_term));
}

static inline void
consider(Arrival *a, Choice choice)
{
	if ((a->count < a->wanted ? choice.key < a->bar : is_worse(a->chosen[0], choice)) &&
	    !is_settled(a, choice.node)) {
		keep(a, choice);
		if (a->count == a->wanted)
			set_bar(a, a->chosen[0].key);
	}
}

#endif
