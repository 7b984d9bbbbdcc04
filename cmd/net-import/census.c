/* census - note matrices of unlike sizes, and nodes that were left out, by their subjects.
 * Entries are sorted before they are reported, so the notes are the same at any -j. */
#include "census.h"

#include <pthread.h>

#include "roll.h"

typedef struct {
	char *who;
	Node size;
	size_t left_out;
} Entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Entry *entries;
static size_t count;

void
census_add(const Network *net, Node matrix_size, size_t left_out)
{
	const char *file = tags_get(&net->tags, "file"), *id = tags_get(&net->tags, "id");

	if (!matrix_size && !left_out)
		return;
	pthread_mutex_lock(&lock);
	entries = grow(entries, count, sizeof *entries);
	entries[count++] = (Entry){span_copy(span_of(file ? file
	                                             : id ? id
	                                                  : net->file)),
	                           matrix_size, left_out};
	pthread_mutex_unlock(&lock);
}

static int
by_size(const void *one, const void *other)
{
	const Entry *a = one, *b = other;

	return a->size != b->size ? a->size - b->size : strverscmp(a->who, b->who);
}

/* Returns how many matrices have the commonest size. */
static size_t
commonest_size(Node *size)
{
	size_t most = 0;

	for (size_t i = 0, run = 0; i < count; i++) {
		run = i && entries[i].size == entries[i - 1].size ? run + 1 : 1;
		if (entries[i].size && run >= most) {
			most = run;
			*size = entries[i].size;
		}
	}
	return most;
}

void
census_report(void)
{
	Roll odd = {0}, thinned = {0};
	Text item = {0};
	Node usual = 0;
	size_t left_out = 0;

	if (count)
		qsort(entries, count, sizeof *entries, by_size);

	size_t most = commonest_size(&usual);

	for (size_t i = 0; i < count; i++) {
		item.size = 0;
		text_format(&item, "%s (%d)", entries[i].who, entries[i].size);
		if (entries[i].size && entries[i].size != usual)
			roll_add(&odd, text_span(&item));
		if (entries[i].left_out)
			roll_add(&thinned, span_of(entries[i].who));
		left_out += entries[i].left_out;
		free(entries[i].who);
	}
	if (odd.count)
		note("the matrices differ in size: %zu of %zu have %d nodes, but not %s", most,
		     most + odd.count, usual, roll_finish(&odd));
	if (left_out)
		note("left out %zu nodes that have neither links nor coordinates, from %s",
		     left_out, roll_finish(&thinned));
	text_free(&odd.text);
	text_free(&thinned.text);
	text_free(&item);
	free(entries);
}
