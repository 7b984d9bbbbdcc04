/* ids - who and what a file is about, by its path. */
#include "ids.h"

#include <ctype.h>

char *
lower_case(Span text)
{
	char *copy = span_copy(text);

	for (char *c = copy; *c; c++)
		*c = (char)tolower((unsigned char)*c);
	return copy;
}

Span
loose_id(Text *scratch, Span id)
{
	bool in_number = false;

	scratch->size = 0;
	for (size_t i = 0; i < id.size; i++) {
		if (id.at[i] == '0' && !in_number && i + 1 < id.size &&
		    isdigit((unsigned char)id.at[i + 1]))
			continue;
		/* The zeros of 1.05 count. */
		in_number = isdigit((unsigned char)id.at[i]) || (in_number && id.at[i] == '.');
		text_char(scratch, (char)tolower((unsigned char)id.at[i]));
	}
	text_string(scratch);
	return text_span(scratch);
}

/* Is there a break between words just before path[at]? */
static bool
is_boundary(const char *path, size_t at)
{
	return !at || !isalnum((unsigned char)path[at - 1]) || !isalnum((unsigned char)path[at]);
}

/* The last "KEY-LABEL" in a path from some place on; or nothing. */
static Span
last_pair(const char *path, const char *from, const char *key)
{
	Span found = {path, 0};
	size_t skip = strlen(key) + 1;

	for (const char *at = from; (at = strstr(at, key)); at++) {
		size_t size = skip;

		while (at[skip - 1] == '-' && isalnum((unsigned char)at[size]))
			size++;
		if (size > skip && is_boundary(path, (size_t)(at - path)))
			found = (Span){at, size};
	}
	return found;
}

static const char *
base_name(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash ? slash + 1 : path;
}

Span
bids_subject(const char *path)
{
	return last_pair(path, path, "sub");
}

/* A folder far above the data may be called task-7 or run-2, so only a session is sought there. */
Span
bids_entity(const char *path, const char *entity)
{
	Span subject = bids_subject(path);
	const char *from = base_name(path);

	if (!strcmp(entity, "ses"))
		from = path;
	else if (subject.size)
		from = MIN(from,
		           (const char *)memmem(path, strlen(path), subject.at, subject.size));

	Span pair = last_pair(path, from, entity);

	return pair.size ? span_after(pair, strlen(entity) + 1) : pair;
}

/* The 1 of ses-1 is no participant. */
static bool
may_start_id(const char *path, size_t at)
{
	return is_boundary(path, at) && !(at >= 4 && is_boundary(path, at - 4) &&
	                                  span_is_word((Span){path + at - 4, 4}, "ses-|run-"));
}

/* The row whose id stands in one part of a path as whole words, or -1.  A longer id wins over
 * one inside it; two that stand apart are an error. */
static int32_t
find_in_part(const Names *ids, const char *file, const char *path, size_t from, size_t to)
{
	int32_t found = -1;

	for (size_t start = from, covered = from; start < to; start++) {
		for (size_t end = to; end > MAX(start, covered) && may_start_id(path, start);
		     end--) {
			int32_t row = is_boundary(path, end)
			                      ? names_find(ids, (Span){path + start, end - start})
			                      : -1;

			if (row >= 0 && found >= 0 && row != found)
				fail_at(file, 0, "the name fits two ids, %s and %s",
				        shown(names_get(ids, found)), shown(names_get(ids, row)));
			if (row >= 0) {
				found = row;
				covered = end;
			}
		}
	}
	return found;
}

/* The id may go on past the label, or lack its "sub-". */
static int32_t
find_subject(const Names *ids, const char *path, Span subject)
{
	size_t start = (size_t)(subject.at - path);
	int32_t row = -1;

	for (size_t size = strcspn(subject.at, "/"); row < 0 && size >= subject.size; size--)
		if (is_boundary(path, start + size))
			row = names_find(ids, (Span){subject.at, size});
	return row >= 0 ? row : names_find(ids, span_after(subject, strlen("sub-")));
}

int32_t
word_in_path(const Names *words, const char *path, const char *file)
{
	int32_t row = -1;

	for (size_t end = strlen(path); row < 0 && end > 0;) {
		size_t start = end;

		while (start > 0 && path[start - 1] != '/')
			start--;
		row = find_in_part(words, file, path, start, end);
		end = start > 0 ? start - 1 : 0;
	}
	return row;
}

int32_t
id_in_path(const Names *ids, const char *file, bool loose)
{
	Text scratch = {0};
	char *path = lower_case(loose ? loose_id(&scratch, span_of(file)) : span_of(file));
	Span subject = bids_subject(path);
	int32_t row = names_index(ids, path);

	if (row < 0)
		row = subject.size ? find_subject(ids, path, subject)
		                   : word_in_path(ids, path, file);
	text_free(&scratch);
	free(path);
	return row;
}

Span
file_stem(const char *path)
{
	Span name = span_of(base_name(path));

	for (int endings = 1 + (name.size > 3 && span_is(span_after(name, name.size - 3), ".gz"));
	     endings > 0; endings--) {
		size_t dot = name.size;

		while (dot > 0 && name.at[dot - 1] != '.')
			dot--;
		name.size = dot > 1 ? dot - 1 : name.size;
	}
	return name;
}

Span
id_from_path(const char *path, bool whole)
{
	Span subject = bids_subject(path);

	return subject.size ? subject : whole ? span_of(path) : file_stem(path);
}

bool
stems_repeat(char *const *files, size_t count)
{
	Names seen = {0};
	bool repeat = false;

	for (size_t i = 0; !repeat && i < count; i++) {
		int32_t before = seen.count;

		repeat = !bids_subject(files[i]).size &&
		         names_add(&seen, file_stem(files[i])) != before;
	}
	names_free(&seen);
	return repeat;
}
