/* meta - give each network an id, and the tags of its path and of its rows in the --meta tables. */
#include "meta.h"

#include "draft.h"
#include "files.h"
#include "ids.h"
#include "roll.h"
#include "roster.h"

/* The BIDS entities that become tags.  Its space is left out: that word has a meaning here. */
#define ENTITIES "ses|task|acq|ce|rec|dir|run|echo|atlas|seg|parc|meas|desc"

typedef struct {
	Input in;
	Sheet sheet;
	Grid grid;
} MetaTable;

static void
open_table(MetaTable *table, const char *path)
{
	table->sheet = (Sheet){.in = &table->in,
	                       .known = ID_WORDS "|" FILE_WORDS "|session_id",
	                       .header_rule = HEADER_YES};
	open_text(&table->in, path);
	sheet_start(&table->sheet);
	table->grid = grid_read(&table->sheet);
	if (!table->grid.count)
		fail_at(path, 0, "the table has no rows");
}

static void
close_table(MetaTable *table)
{
	grid_free(&table->grid);
	sheet_close(&table->sheet);
}

/* The tag of each column, or "" for none; all to free.  Only the participant is called id. */
static char **
name_tags(const Grid *grid, int id_column)
{
	char **names = allocate(grid->width, sizeof *names);
	Names seen = {0};

	for (size_t c = 0; c < grid->width; c++) {
		Span heading = span_of(grid->sheet->columns[c]);
		int32_t before = seen.count;

		names[c] =
			tag_name(span_is(heading, "id") && (int)c != id_column ? span_of("meta_id")
		                                                               : heading);
		if (*names[c] && (span_is_word(heading, "space|zeta") ||
		                  names_add(&seen, span_of(names[c])) != before))
			fail_at(grid->file, 0,
			        "the column name \"%s\" is repeated or reserved; rename it",
			        names[c]);
	}
	names_free(&seen);
	return names;
}

static bool
same_value(Span a, Span b)
{
	double x, y;

	return span_equal(a, b) || (number_read(a, &x) && number_read(b, &y) && x == y);
}

/* Adds each network's row to its tags.  A value fills a gap that an earlier table left, but may
 * not contradict it; only ids and sessions that were `matched` may be spelled in two ways. */
static void
add_rows(Tags *tags, size_t count, const Grid *grid, const Matches *m, char *const *matched)
{
	char **names = name_tags(grid, m->id_column);
	Text value = {0};

	for (size_t i = 0; i < count; i++) {
		for (size_t c = 0; m->row[i] >= 0 && c < grid->width; c++) {
			const char *old = tags_get(&tags[i], names[c]);

			value.size = 0;
			sheet_value(grid->sheet, grid_cell(grid, (size_t)m->row[i], c), &value);
			if (*names[c] && (!old || !strcmp(old, "NA")))
				tags_set(&tags[i], span_of(names[c]), text_span(&value));
			else if (old && !span_is(text_span(&value), "NA") &&
			         !same_value(span_of(old), text_span(&value)) &&
			         !(matched && ((int)c == m->id_column ||
			                       span_is_word(span_of(names[c]), SESSION_WORDS))))
				input_fail(grid->sheet->in,
				           "%s of %s is %s here, but %s in an earlier table",
				           names[c],
				           matched ? matched[i] : tags_get(&tags[i], "id"),
				           shown_decoded(text_span(&value)),
				           shown_decoded(span_of(old)));
		}
	}
	for (size_t c = 0; c < grid->width; c++)
		free(names[c]);
	free(names);
	text_free(&value);
}

static void
report_matches(const Grid *grid, const Matches *m, char *const *files, size_t count)
{
	bool *used = allocate(grid->count, sizeof *used), any = false;
	int session = sheet_column(grid->sheet, SESSION_WORDS);
	int named_by = m->id_column >= 0 ? m->id_column : sheet_column(grid->sheet, FILE_WORDS);
	Roll lost = {0}, unused = {0};
	Text name = {0};

	for (size_t i = 0; i < count; i++) {
		any |= m->row[i] >= 0;
		if (m->row[i] >= 0)
			used[m->row[i]] = true;
		else if (m->row[i] == NO_ROW)
			roll_add(&lost, span_of(files[i]));
	}
	for (size_t row = 0; row < grid->count; row++) {
		name.size = 0;
		if (named_by >= 0)
			text_put(&name, shown(grid_cell(grid, row, (size_t)named_by)));
		if (session >= 0)
			text_format(&name, "%s%s", name.size ? " " : "",
			            shown(grid_cell(grid, row, (size_t)session)));
		if (!used[row])
			roll_add(&unused, text_span(&name));
	}
	if (!any && lost.count)
		fail_at(grid->file, 0,
		        "none of its ids%s is in the name of any file; files: %s; rows: %s",
		        session >= 0 ? ", with its session," : "", roll_finish(&lost),
		        roll_finish(&unused));
	if (lost.count)
		note("%s has no row for these files: %s", grid->file, roll_finish(&lost));
	if (unused.count)
		note("%s: no file matches these rows: %s", grid->file, roll_finish(&unused));
	text_free(&lost.text);
	text_free(&unused.text);
	text_free(&name);
	free(used);
}

/* Adds a table's tags, and gives an id to each file that it matches and that has none yet. */
static void
join_table(Tags *tags, char **ids, char *const *files, size_t count, const char *path)
{
	MetaTable table;

	open_table(&table, path);

	Matches m = match_files(&table.grid, files, ids, count);

	report_matches(&table.grid, &m, files, count);
	add_rows(tags, count, &table.grid, &m, files);
	for (size_t i = 0; m.id_column >= 0 && i < count; i++) {
		Span id = m.row[i] < 0
		                  ? span_of("")
		                  : grid_cell(&table.grid, (size_t)m.row[i], (size_t)m.id_column);

		if (!ids[i] && id.size)
			ids[i] = span_copy(id);
	}
	free(m.row);
	close_table(&table);
}

static void
set_plain(Tags *tags, const char *key, Span value)
{
	char *encoded = span_encoded(value);

	tags_set(tags, span_of(key), span_of(encoded));
	free(encoded);
}

/* Adds the entities of a path that no table has given.  Returns whether it has any. */
static bool
add_entities(Tags *tags, const char *file)
{
	bool any = false;

	for (Span rest = span_of(ENTITIES); rest.at;) {
		char *entity = span_copy(span_cut(&rest, '|'));
		Span label = bids_entity(file, entity);

		if (label.size && !tags_get(tags, entity))
			set_plain(tags, entity, label);
		any |= label.size > 0;
		free(entity);
	}
	return any;
}

Tags *
tag_files(char *const *files, size_t count)
{
	Tags *tags = allocate(count, sizeof *tags);
	char **ids = allocate(count, sizeof *ids);
	bool whole_paths = stems_repeat(files, count), file_tells = false;
	Names seen = {0};

	/* The id is to be the first tag, though a table may yet change it. */
	for (size_t i = 0; i < count; i++)
		if (strcmp(files[i], "-") != 0)
			set_plain(&tags[i], "id", id_from_path(files[i], whole_paths));
	for (size_t t = 0; t < settings.meta_count; t++)
		join_table(tags, ids, files, count, settings.meta_paths[t]);
	for (size_t i = 0; i < count; i++) {
		Span id = ids[i] ? span_of(ids[i]) : id_from_path(files[i], whole_paths);

		if (ids[i])
			set_plain(&tags[i], "id", id);
		file_tells |= add_entities(&tags[i], files[i]);
		file_tells |= (size_t)names_add(&seen, id) != i;
		free(ids[i]);
	}
	for (size_t i = 0; file_tells && i < count; i++)
		if (!tags_get(&tags[i], "file"))
			set_plain(&tags[i], "file", span_of(files[i]));
	names_free(&seen);
	free(ids);
	return tags;
}

Tags *
tag_slices(const char *file, size_t count)
{
	Tags *tags = allocate(count, sizeof *tags);
	Matches in_order = {-1, allocate(count, sizeof *in_order.row)};

	for (size_t i = 0; i < count; i++) {
		tags_set_number(&tags[i], "id", (double)i + 1);
		in_order.row[i] = (int32_t)i;
	}
	for (size_t t = 0; t < settings.meta_count; t++) {
		MetaTable table;

		open_table(&table, settings.meta_paths[t]);
		if (table.grid.count != count)
			fail_at(table.grid.file, 0, "%zu rows, but %s has %zu networks",
			        table.grid.count, file, count);
		add_rows(tags, count, &table.grid, &in_order, NULL);
		close_table(&table);
	}
	free(in_order.row);
	return tags;
}
