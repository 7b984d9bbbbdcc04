/* names - a list of distinct strings, with the place of each found in constant time. */
#ifndef NAMES_H
#define NAMES_H

#include <assert.h>

#include "core/text.h"

typedef struct {
	int32_t count;
	Text text;
	size_t *end;
	int32_t counted; /* the first so many are the numbers from `origin` up, and need no slot */
	int64_t origin;
	struct Slot *slots;
	size_t slot_count;
} Names;

int32_t names_find(const Names *names, Span name); /* -1 if absent */
int32_t names_add(Names *names, Span name);        /* finds it, or else appends it */
/* Adds each field of a header; a repeated one is an error at that file and line. */
void names_add_header(Names *names, Span header, const char *file, long line);
void names_write(Text *text, const Names *names); /* each behind a tab */
void names_free(Names *names);

static inline Span
names_get(const Names *names, int32_t i)
{
	assert(names->end);

	size_t start = i ? names->end[i - 1] : 0;

	return (Span){names->text.at + start, names->end[i] - start};
}

static inline int32_t
names_index(const Names *names, const char *name)
{
	return names_find(names, span_of(name));
}

#endif
