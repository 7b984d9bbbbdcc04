/* names - a list of distinct strings, with an open-addressed hash table over it.
 * Generated networks name their nodes 1, 2, 3, ...; such a run is found by arithmetic. */
#include "core/names.h"

#include "core/number.h"
#include "core/random.h"

/* A short name is its own key, so that finding it touches nothing but its slot. */
typedef struct Slot {
	uint64_t key;
	uint32_t size;
	int32_t place; /* counted from 1; 0 is a free slot */
} Slot;

static uint64_t
key_of(Span name)
{
	uint64_t key = 0;

	for (; name.size > 8; name = span_after(name, 8))
		key = scramble(key ^ span_word((Span){name.at, 8}));
	return key ^ span_word(name);
}

static Slot *
find_slot(const Names *names, Span name, uint64_t key)
{
	for (size_t i = scramble(key);; i++) {
		Slot *slot = &names->slots[i & (names->slot_count - 1)];

		if (!slot->place)
			return slot;
		if (slot->key == key && slot->size == name.size &&
		    (name.size <= sizeof key ||
		     span_equal(name, names_get(names, slot->place - 1))))
			return slot;
	}
}

static void
double_slots(Names *names)
{
	size_t count = MAX(2 * names->slot_count, 16);
	Slot *slots = allocate(count, sizeof *slots);

	for (size_t old = 0; old < names->slot_count; old++) {
		size_t i = scramble(names->slots[old].key);

		if (!names->slots[old].place)
			continue;
		while (slots[i & (count - 1)].place)
			i++;
		slots[i & (count - 1)] = names->slots[old];
	}
	free(names->slots);
	names->slots = slots;
	names->slot_count = count;
}

/* 007 is a name of its own, not the number 7. */
static bool
is_number(Span name, int64_t *number)
{
	return integer_read(name, number) && (*name.at != '0' || name.size == 1);
}

int32_t
names_find(const Names *names, Span name)
{
	int64_t number;

	if (names->counted && is_number(name, &number) && number >= names->origin &&
	    number - names->origin < names->counted)
		return (int32_t)(number - names->origin);
	return names->slots ? find_slot(names, name, key_of(name))->place - 1 : -1;
}

int32_t
names_add(Names *names, Span name)
{
	int32_t found = names_find(names, name);
	int64_t number;

	if (found >= 0)
		return found;
	if (names->count == MAX_NODES)
		fail("more than %d nodes or names, which is the limit", MAX_NODES);
	if (!names->slots && is_number(name, &number) &&
	    (!names->count || number == names->origin + names->count)) {
		names->origin = number - names->counted++;
	} else {
		uint64_t key = key_of(name);

		if (!names->slots ||
		    2 * (size_t)(names->count - names->counted) >= names->slot_count)
			double_slots(names);
		*find_slot(names, name, key) = (Slot){key, (uint32_t)name.size, names->count + 1};
	}
	text_room(&names->text, name.size);
	text_add(&names->text, name);
	names->end = grow(names->end, (size_t)names->count, sizeof *names->end);
	names->end[names->count] = names->text.size;
	return names->count++;
}

void
names_add_header(Names *names, Span header, const char *file, long line)
{
	while (header.at) {
		Span name = span_cut(&header, '\t');

		if (names_find(names, name) >= 0)
			fail_at(file, line, "two columns are named \"%s\"", shown(name));
		names_add(names, name);
	}
}

void
names_write(Text *text, const Names *names)
{
	for (int32_t i = 0; i < names->count; i++) {
		text_char(text, '\t');
		text_add(text, names_get(names, i));
	}
}

void
names_free(Names *names)
{
	text_free(&names->text);
	free(names->end);
	free(names->slots);
	*names = (Names){0};
}
