/* graphml-keys - the attributes that a GraphML file declares.  One id may serve several domains. */
#include "graphml-keys.h"

Domain
domain_named(Span name)
{
	int domain = name.size ? span_place(name, "graph|node|edge|all") : FOR_ALL;

	return domain < 0 ? FOR_OTHER : (Domain)domain;
}

int
keys_add(Keys *keys, Span id, Domain domain)
{
	int32_t count = keys->ids.count, place = names_add(&keys->ids, id);

	if (place == count) {
		keys->of_id = grow(keys->of_id, (size_t)count, sizeof *keys->of_id);
		memset(keys->of_id[place], -1, sizeof *keys->of_id);
	}
	if (keys->of_id[place][domain] >= 0 && domain != FOR_OTHER)
		return -1;
	keys->all = grow(keys->all, (size_t)keys->count, sizeof *keys->all);
	keys->all[keys->count] = (Key){.domain = domain};
	keys->of_id[place][domain] = keys->count;
	return keys->count++;
}

/* A key of another domain will do if there is no better: hand-written files mix them up. */
int
keys_find(const Keys *keys, Span id, Domain domain)
{
	int32_t place = names_find(&keys->ids, id);

	if (place < 0)
		return -1;

	const int *in = keys->of_id[place];
	int found = in[domain] >= 0 ? in[domain] : in[FOR_ALL];

	for (int other = 0; found < 0 && other < DOMAINS; other++)
		found = in[other];
	return found;
}

void
keys_set_default(Keys *keys, int place, Span value)
{
	Key *key = &keys->all[place];

	for (Domain d = FOR_GRAPH; !key->fallback && d < FOR_ALL; d++) {
		if (key->domain != d && key->domain != FOR_ALL)
			continue;
		keys->defaults[d] = grow(keys->defaults[d], keys->default_count[d], sizeof(int));
		keys->defaults[d][keys->default_count[d]++] = place;
	}
	free(key->fallback);
	key->fallback = span_copy(value);
}

void
keys_free(Keys *keys)
{
	for (int i = 0; i < keys->count; i++) {
		free(keys->all[i].name);
		free(keys->all[i].fallback);
	}
	for (Domain d = FOR_GRAPH; d < FOR_ALL; d++)
		free(keys->defaults[d]);
	free(keys->all);
	free(keys->of_id);
	names_free(&keys->ids);
}
