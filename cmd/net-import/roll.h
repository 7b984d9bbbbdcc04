/* roll - a list of names for a message: the first few, and how many more there are. */
#ifndef ROLL_H
#define ROLL_H

#include "core/text.h"

enum { ROLL_SHOWN = 4 };

typedef struct {
	size_t count;
	Text text; /* to free */
} Roll;

static inline void
roll_add(Roll *roll, Span name)
{
	if (roll->count++ >= ROLL_SHOWN)
		return;
	text_put(&roll->text, roll->count > 1 ? ", " : "");
	text_add(&roll->text, name);
}

/* Call it once, after the last name. */
static inline const char *
roll_finish(Roll *roll)
{
	if (roll->count > ROLL_SHOWN)
		text_format(&roll->text, " and %zu more", roll->count - ROLL_SHOWN);
	return text_string(&roll->text);
}

#endif
