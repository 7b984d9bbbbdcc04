/* draft - what one file says, faults and all.
 * A reader fills a draft.  It is then tidied, joined with coordinates and participants, and
 * written. */
#ifndef DRAFT_H
#define DRAFT_H

#include <math.h>

#include "core/input.h"
#include "core/number.h"
#include "stream/network.h"

#include "attributes.h"
#include "settings.h"

typedef struct Draft Draft;

/* Makes what it will of one network of a file; the draft stays the reader's. */
typedef void TakeDraft(void *context, Draft *draft);

struct Draft {
	Input in;
	TakeDraft *take;
	void *context;
	Names ids;     /* the nodes, by the names that the file's links use */
	bool listed;   /* the file lists its nodes, so their order means something */
	bool numbered; /* and it has no names for them but their places */
	Attributes nodes, links;
	Link *ends;
	double *weights; /* NULL if no link has one */
	size_t count;
	double default_weight; /* of a link that states none, where others do */
	bool ids_are_names;    /* so a label does not replace them */
	bool both_ways;        /* the format gives each link twice */
	bool ones_mean_links;  /* weights that are all 1 are no weights */
	bool zeros_implied;    /* a weight given in one direction only is 0 in the other */
	bool entries_add_up;   /* weights given twice in one direction are terms of a sum */
	bool weight_found;     /* the weights are from the column that --weight asks for */
	Tags tags;
	Text scratch;
};

Span draft_encode(Draft *draft, Span raw); /* good until the next call */
Node draft_node(Draft *draft, Span raw_name);
void draft_number_nodes(Draft *draft, int64_t first, int64_t count);
/* These take plain text.  The last link is the one most recently added. */
void draft_set(Draft *draft, Attributes *attributes, Span column, size_t row, Span value);
void draft_link(Draft *draft, Node src, Node dst);
void draft_weigh_last(Draft *draft, double weight);
void draft_weigh(Draft *draft, size_t link, double weight);
void draft_tag(Draft *draft, Span key, Span value);
/* Renumbers the nodes: node v becomes number[v]. */
void draft_renumber(Draft *draft, const Node *number);
/* A cell of the present line, as a whole number in a range. */
int64_t draft_integer(const Draft *draft, Span cell, const char *what, int64_t least, int64_t most);
/* Hands the network over, and clears the draft for the file's next one.  A reader calls this
 * between networks; read_file does so after the last. */
void draft_finish(Draft *draft);
void draft_clear(Draft *draft); /* frees nothing: for a reader that has kept a copy */

char *tag_name(Span column); /* encoded, = too; to free */

/* For a message, as the user's own file has it. */
static inline const char *
shown_decoded(Span encoded)
{
	Text raw = {0};

	text_decode(&raw, encoded);
	const char *copy = shown(text_span(&raw));

	text_free(&raw);
	return copy;
}

/* For a message: by its cell in the nodes' column `label`, or by its id if that is -1. */
static inline const char *
shown_node(const Draft *draft, int label, Node v)
{
	return shown_decoded(label < 0 ? names_get(&draft->ids, v)
	                               : attribute_get(&draft->nodes, label, (size_t)v));
}

#endif
