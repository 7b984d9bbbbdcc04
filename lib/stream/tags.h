/* tags - the keys and values that describe a network.  Both are held encoded. */
#ifndef TAGS_H
#define TAGS_H

#include "core/names.h"

typedef struct {
	Names keys;
	char **values;
} Tags;

const char *tags_get(const Tags *tags, const char *key); /* NULL if absent */
void tags_set(Tags *tags, Span key, Span value);
void tags_set_number(Tags *tags, const char *key, double value);
void tags_copy(Tags *to, const Tags *from);
void tags_free(Tags *tags);

#endif
