/* ids - who a file is about, by its path. */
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

/* Is there a break between words just before path[at]? */
static bool
is_boundary(const char *path, size_t at)
{
	return !at || !isalnum((unsigned char)path[at - 1]) || !isalnum((unsigned char)path[at]);
}

/* The last "sub-LABEL" in a path, as BIDS names a participant; or nothing. */
static Span
bids_subject(const char *path)
{
	Span found = {path, 0};

	for (const char *at = path; (at = strstr(at, "sub-")); at++) {
		size_t size = 4;

		while (isalnum((unsigned char)at[size]))
			size++;
		if (size > 4 && is_boundary(path, (size_t)(at - path)))
			found = (Span){at, size};
	}
	return found;
}

/* The row whose id stands in one part of a path as whole words, or -1.  A longer id wins over
 * one inside it; two that stand apart are an error. */
static int32_t
find_in_part(const Names *ids, const char *file, const char *path, size_t from, size_t to)
{
	int32_t found = -1;

	for (size_t start = from, covered = from; start < to; start++) {
		for (size_t end = to; end > MAX(start, covered) && is_boundary(path, start);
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

/* The id may go on past the label, or lack its "sub-" and, after a spreadsheet, its zeros. */
static int32_t
find_subject(const Names *ids, const char *path, Span subject)
{
	size_t start = (size_t)(subject.at - path);
	int32_t row = -1;

	for (size_t size = strcspn(subject.at, "/"); row < 0 && size >= subject.size; size--)
		if (is_boundary(path, start + size))
			row = names_find(ids, (Span){subject.at, size});
	for (size_t skip = 4;
	     row < 0 && skip < subject.size && (skip == 4 || subject.at[skip - 1] == '0'); skip++)
		row = names_find(ids, span_after(subject, skip));
	return row;
}

int32_t
id_in_path(const Names *ids, const char *file)
{
	char *path = lower_case(span_of(file));
	Span subject = bids_subject(path);
	int32_t row = names_index(ids, path);

	if (row < 0 && subject.size)
		row = find_subject(ids, path, subject);
	/* Without a BIDS subject, try the file's name and then each folder above it. */
	for (size_t end = strlen(path); row < 0 && !subject.size && end > 0;) {
		size_t start = end;

		while (start > 0 && path[start - 1] != '/')
			start--;
		row = find_in_part(ids, file, path, start, end);
		end = start > 0 ? start - 1 : 0;
	}
	free(path);
	return row;
}

Span
id_from_path(const char *path, int style)
{
	const char *slash = strrchr(path, '/');
	Span name = span_of(slash ? slash + 1 : path);

	if (style == 0 && bids_subject(path).size)
		return bids_subject(path);
	for (int endings = 1 + (name.size > 3 && span_is(span_after(name, name.size - 3), ".gz"));
	     style < 2 && endings > 0; endings--) {
		size_t dot = name.size;

		while (dot > 0 && name.at[dot - 1] != '.')
			dot--;
		name.size = dot > 1 ? dot - 1 : name.size;
	}
	return style < 2 ? name : span_of(path);
}

int
id_style(char *const *files, size_t count)
{
	int style = 0;

	for (bool distinct = false; !distinct && style < 2; style += !distinct) {
		Names seen = {0};

		for (size_t i = 0; i < count; i++)
			names_add(&seen, id_from_path(files[i], style));
		distinct = (size_t)seen.count == count;
		names_free(&seen);
	}
	return style;
}
