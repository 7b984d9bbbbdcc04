/* meta - give each file an id, and the tags of its row in a table of participants. */
#include "meta.h"

#include "tables/sheet.h"

#include "draft.h"
#include "files.h"
#include "ids.h"

#define ID_WORDS "participant_id|subject_id|participant|subject|sub|id|name|file|filename"

typedef struct {
	Tags tags;
	char **cells;
	long line, uses;
} Row;

typedef struct {
	Row *rows;
	size_t count, width, key;
	Names ids; /* in lower case */
} Participants;

static void
add_participant(Participants *all, const Sheet *sheet)
{
	Text value = {0};
	Row *row;

	all->rows = grow(all->rows, all->count, sizeof *all->rows);
	*(row = &all->rows[all->count++]) =
		(Row){.cells = allocate(all->width, sizeof(char *)), .line = sheet->in->line};
	for (size_t c = 0; c < all->width; c++) {
		char *name = tag_name(span_of(sheet->columns[c]));

		row->cells[c] = span_copy(sheet->cells[c]);
		if (span_is_word(span_of(name), "space|zeta") || tags_get(&row->tags, name))
			fail_at(sheet->in->name, 0,
			        "the column name \"%s\" is repeated or reserved; rename it", name);
		value.size = 0;
		sheet_value(sheet, sheet->cells[c], &value);
		if (*name)
			tags_set(&row->tags, span_of(name), text_span(&value));
		free(name);
	}
	text_free(&value);
}

/* Takes the ids from a column.  Returns how many rows come before an empty or repeated one. */
static size_t
index_by(Participants *all, size_t column)
{
	names_free(&all->ids);
	all->key = column;
	for (size_t i = 0; i < all->count; i++) {
		char *id = lower_case(span_of(all->rows[i].cells[column]));
		bool fresh = *id && (size_t)names_add(&all->ids, span_of(id)) == i;

		free(id);
		if (!fresh)
			return i;
	}
	return all->count;
}

static const char *
id_of(const Participants *all, size_t row)
{
	return all->rows[row].cells[all->key];
}

/* Row numbers fit sub-1, sub-2, ... by accident, so a column of words that fits as many files
 * wins over the column that its name or place would pick. */
static void
choose_key(Participants *all, size_t usual, char *const *files, size_t count, const char *path)
{
	size_t best = usual, most = 0;

	for (size_t turn = 0; turn <= all->width && all->count; turn++) {
		size_t column = turn ? turn - 1 : usual, matched = 0;
		bool numbers = number_read(span_of(all->rows[0].cells[column]), &(double){0});

		if ((turn && numbers) || index_by(all, column) < all->count)
			continue;
		for (size_t i = 0; i < count; i++)
			matched += 2 * (size_t)(id_in_path(&all->ids, files[i]) >= 0);
		if (matched && matched + !numbers > most) {
			best = column;
			most = matched + !numbers;
		}
		if (most > 2 * count)
			break;
	}
	size_t good = index_by(all, best);

	if (good < all->count)
		fail_at(path, all->rows[good].line, "the id \"%s\" is empty or repeated",
		        shown(span_of(id_of(all, good))));
}

static Participants
read_participants(const char *path, char *const *files, size_t count)
{
	Input in;
	Sheet sheet = {.in = &in, .known = ID_WORDS, .header_rule = HEADER_YES};

	open_text(&in, path);
	sheet_start(&sheet);

	Participants all = {.width = sheet.width};
	int key = sheet_column(&sheet, ID_WORDS);

	while (sheet_row(&sheet))
		add_participant(&all, &sheet);
	choose_key(&all, (size_t)MAX(key, 0), files, count, path);
	sheet_close(&sheet);
	return all;
}

static void
report_matches(Participants *all, const char *path, Text *lost_files, size_t matched)
{
	Text lost_rows = {0}, shared = {0};

	for (size_t i = 0; i < all->count; i++) {
		Row *row = &all->rows[i];

		if (row->uses != 1)
			text_format(row->uses ? &shared : &lost_rows, " %s", id_of(all, i));
		for (size_t c = 0; c < all->width; c++)
			free(row->cells[c]);
		free(row->cells);
		tags_free(&row->tags);
	}
	if (!matched)
		fail_at(path, 0,
		        "none of its ids is in the name of any file; files:%.500s; ids:%.500s",
		        text_string(lost_files), text_string(&lost_rows));
	if (lost_files->size)
		note("%s has no row for these files:%s", path, text_string(lost_files));
	if (lost_rows.size)
		note("%s: no file matches these rows:%s", path, text_string(&lost_rows));
	if (shared.size)
		note("%s: several files match each of these rows:%s", path, text_string(&shared));
	text_free(&lost_rows);
	text_free(&shared);
}

Tags *
tag_files(char *const *files, size_t count)
{
	const char *path = settings.meta_count ? settings.meta_paths[0] : NULL;
	Tags *tags = allocate(count, sizeof *tags);
	Participants all = path ? read_participants(path, files, count) : (Participants){0};
	Text lost = {0};
	size_t matched = 0;
	int style = id_style(files, count);

	for (size_t i = 0; i < count; i++) {
		int32_t row = path ? id_in_path(&all.ids, files[i]) : -1;
		char *id = span_encoded(row >= 0 ? span_of(id_of(&all, (size_t)row))
		                                 : id_from_path(files[i], style));

		if (strcmp(files[i], "-") != 0)
			tags_set(&tags[i], span_of("id"), span_of(id));
		if (row >= 0) {
			tags_copy(&tags[i], &all.rows[row].tags);
			all.rows[row].uses++;
			matched++;
		} else {
			text_format(&lost, " %s", files[i]);
		}
		free(id);
	}
	if (path)
		report_matches(&all, path, &lost, matched);
	text_free(&lost);
	names_free(&all.ids);
	free(all.rows);
	return tags;
}

Tags *
tag_slices(const char *file, size_t count)
{
	Tags *tags = allocate(count, sizeof *tags);

	for (size_t t = 0; t < settings.meta_count; t++) {
		Participants all = read_participants(settings.meta_paths[t], NULL, 0);

		if (all.count != count)
			fail_at(settings.meta_paths[t], 0, "%zu rows, but %s has %zu networks",
			        all.count, file, count);
		for (size_t i = 0; i < count; i++) {
			tags_set_number(&tags[i], "id", (double)i + 1);
			tags_copy(&tags[i], &all.rows[i].tags);
			all.rows[i].uses++;
		}
		report_matches(&all, settings.meta_paths[t], &(Text){0}, count);
		names_free(&all.ids);
		free(all.rows);
	}
	for (size_t i = 0; i < count; i++)
		tags_set_number(&tags[i], "id", (double)i + 1);
	return tags;
}
