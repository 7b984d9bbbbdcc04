/* markup - what the readers of GML and GraphML share. */
#ifndef MARKUP_H
#define MARKUP_H

#include "draft.h"

enum { MAX_NESTING = 64 };

typedef struct {
	Draft *draft;
	const char *at, *end;
	Names mentioned; /* the names that links use, which may come before their nodes */
	long *mentioned_at;
	Text text;
	int graphs; /* begun so far */
} Markup;

Markup markup_open(Draft *draft);
void markup_advance(Markup *markup, const char *to); /* counts the lines on the way */
void markup_unescape(Text *text, Span escaped);
Node markup_declare(Markup *markup, Span id);
Node markup_mention(Markup *markup, Span id);
/* A number as a stream would hold it: inf for INF, and nothing for NaN. */
Span markup_number(Span number);
/* These stand around each graph of the file.  The reader frees `text` after the last. */
void markup_start_graph(Markup *markup);
void markup_end_graph(Markup *markup);

#endif
