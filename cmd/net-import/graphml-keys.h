/* graphml-keys - the attributes that a GraphML file declares. */
#ifndef GRAPHML_KEYS_H
#define GRAPHML_KEYS_H

#include "core/names.h"

typedef enum { FOR_GRAPH, FOR_NODE, FOR_EDGE, FOR_ALL, FOR_OTHER, DOMAINS } Domain;

typedef struct {
	char *name, *fallback; /* the latter is its default, or NULL */
	Domain domain;
	bool numeric;
} Key;

typedef struct {
	Key *all;
	int count;
	Names ids;
	int (*of_id)[DOMAINS];  /* for each id, its key in each domain, or -1 */
	int *defaults[FOR_ALL]; /* the keys that have a default for graphs, nodes and edges */
	size_t default_count[FOR_ALL];
} Keys;

Domain domain_named(Span name);
/* These two return a place in `all`; or -1, if the id is taken and if it is unknown. */
int keys_add(Keys *keys, Span id, Domain domain);
int keys_find(const Keys *keys, Span id, Domain domain);
void keys_set_default(Keys *keys, int place, Span value);
void keys_free(Keys *keys);

#endif
