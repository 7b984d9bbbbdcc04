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
} Markup;

Markup markup_open(Draft *draft);
void markup_advance(Markup *markup, const char *to); /* counts the lines on the way */
void markup_unescape(Text *text, Span escaped);
Node markup_declare(Markup *markup, Span id);
Node markup_mention(Markup *markup, Span id);
void markup_close(Markup *markup);

#endif
