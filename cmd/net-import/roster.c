/* roster - match files with the rows of a table: by a column that names files, or else by the
 * participant in each path and, where the table has them, by session, run and the like.
 * Time is linear in the files and in the table. */
#include "roster.h"

#include "core/number.h"

#include "ids.h"
#include "named-files.h"

enum { SAMPLED_FILES = 64 };

/* The BIDS entities that may tell a participant's rows apart, and the headings of each. */
static const struct {
	const char *entity, *headings;
} qualifiers[] = {{"ses", SESSION_WORDS},
                  {"run", "run|run_id"},
                  {"task", "task|task_id"},
                  {"acq", "acq|acquisition"}};

#define QUALIFIERS LENGTH(qualifiers)

typedef struct {
	const Grid *grid;
	char *const *files;
	size_t count;
	Span subject;            /* of the table itself, as in sub-01_sessions.tsv; or nothing */
	int column[QUALIFIERS];  /* -1 for one that is not in use */
	Names words[QUALIFIERS]; /* its labels that are no numbers */
	Names ids;               /* in lower case */
	Names keys;              /* of each row: its participant and qualifiers */
	Text key, scratch;
} Roster;

/* ses-01, 01 and 1 are one session. */
static Span
plain_label(Roster *r, size_t q, Span label)
{
	size_t size = strlen(qualifiers[q].entity);

	label = loose_id(&r->scratch, is_missing(label) ? span_of("") : label);
	if (span_starts(label, qualifiers[q].entity) && label.size > size + 1 &&
	    label.at[size] == '-')
		return span_after(label, size + 1);
	return label;
}

static Span
row_label(Roster *r, size_t q, size_t row)
{
	return plain_label(r, q, grid_cell(r->grid, row, (size_t)r->column[q]));
}

/* Without the entity, a label may stand in the path as a word, as in P1_before.csv. */
static Span
file_label(Roster *r, size_t q, const char *file)
{
	Span label = bids_entity(file, qualifiers[q].entity);

	if (label.size)
		return plain_label(r, q, label);

	int32_t word = word_in_path(&r->words[q], loose_id(&r->scratch, span_of(file)).at, file);

	return word < 0 ? span_of("") : names_get(&r->words[q], word);
}

/* The key of a participant's file, or if that is NULL, of a row. */
static Span
make_key(Roster *r, int32_t id, const char *file, size_t row)
{
	r->key.size = 0;
	text_integer(&r->key, (uint64_t)id);
	for (size_t q = 0; q < QUALIFIERS; q++) {
		if (r->column[q] < 0)
			continue;
		text_char(&r->key, '\t');
		text_add(&r->key, file ? file_label(r, q, file) : row_label(r, q, row));
	}
	return text_span(&r->key);
}

static Span
id_cell(const Roster *r, int column, size_t row)
{
	return column < 0 ? r->subject : grid_cell(r->grid, row, (size_t)column);
}

/* Takes the ids from a column.  Returns how many rows come before an empty or repeated one. */
static size_t
index_by(Roster *r, int column)
{
	names_free(&r->ids);
	names_free(&r->keys);
	for (size_t row = 0; row < r->grid->count; row++) {
		char *id = lower_case(id_cell(r, column, row));
		bool fresh = *id && (size_t)names_add(&r->keys,
		                                      make_key(r, names_add(&r->ids, span_of(id)),
		                                               NULL, row)) == row;

		free(id);
		if (!fresh)
			return row;
	}
	return r->grid->count;
}

static void
find_qualifiers(Roster *r)
{
	for (size_t q = 0; q < QUALIFIERS; q++) {
		r->column[q] = sheet_column(r->grid->sheet, qualifiers[q].headings);
		for (size_t row = 0; r->column[q] >= 0 && row < r->grid->count; row++) {
			Span label = row_label(r, q, row);

			if (label.size && !integer_read(label, &(int64_t){0}))
				names_add(&r->words[q], label);
		}
	}
}

/* A column such as task may only describe the rows.  It is left aside if they differ without it,
 * and no file has one of its labels. */
static void
drop_idle_qualifiers(Roster *r, int id_column)
{
	for (size_t q = QUALIFIERS; q-- > 0;) {
		int column = r->column[q];
		Names labels = {0};
		bool met = false;

		for (size_t row = 0; column >= 0 && row < r->grid->count; row++)
			names_add(&labels, row_label(r, q, row));
		for (size_t i = 0; column >= 0 && !met && i < r->count; i++) {
			Span label = bids_entity(r->files[i], qualifiers[q].entity);

			met = label.size && names_find(&labels, plain_label(r, q, label)) >= 0;
		}
		names_free(&labels);
		if (column < 0 || met)
			continue;
		r->column[q] = -1;
		if (index_by(r, id_column) < r->grid->count)
			r->column[q] = column;
	}
}

/* Finds each file's participant among the ids, or -1: first as they are written, and then, for
 * the ids that no file has, without leading zeros.  Returns how many it finds. */
static size_t
find_ids(Roster *r, char *const *paths, size_t count, int32_t *id)
{
	size_t size = (size_t)r->ids.count, found = 0;
	bool *taken = allocate(size, sizeof *taken);
	int32_t *exact = allocate(size, sizeof *exact); /* of each loose id */
	Names loose = {0};

	for (size_t i = 0; i < count; i++)
		if ((id[i] = paths[i] ? id_in_path(&r->ids, paths[i], false) : -1) >= 0)
			taken[id[i]] = true;
	for (int32_t k = 0; k < r->ids.count; k++) {
		int32_t before = loose.count;
		int32_t place = names_add(&loose, loose_id(&r->scratch, names_get(&r->ids, k)));

		exact[place] = place == before && !taken[k] ? k : -1;
	}
	for (size_t i = 0; i < count; i++) {
		int32_t place = id[i] < 0 && paths[i] ? id_in_path(&loose, paths[i], true) : -1;

		id[i] = place >= 0 ? exact[place] : id[i];
		found += id[i] >= 0;
	}
	names_free(&loose);
	free(exact);
	free(taken);
	return found;
}

static bool
is_qualifier(const Roster *r, int column)
{
	for (size_t q = 0; q < QUALIFIERS; q++)
		if (r->column[q] == column)
			return true;
	return false;
}

/* Row numbers fit sub-1, sub-2, ... by accident, so a column of words that fits as many files
 * wins over the column that its name or place would pick.  A sample of the files decides. */
static int
choose_id_column(Roster *r, int usual)
{
	char *sample[SAMPLED_FILES];
	int32_t id[SAMPLED_FILES];
	size_t count = MIN(r->count, SAMPLED_FILES), most = 0;
	int best = usual;

	for (size_t i = 0; i < count; i++)
		sample[i] = r->files[i * r->count / count];
	for (int turn = -1; turn < (int)r->grid->width && most <= 2 * count; turn++) {
		int column = turn < 0 ? usual : turn;
		bool numbers = number_read(id_cell(r, column, 0), &(double){0});

		if (turn >= 0 && (numbers || is_qualifier(r, column)))
			continue;
		if (index_by(r, column) < r->grid->count && turn >= 0)
			continue;

		size_t score = 2 * find_ids(r, sample, count, id);

		if (score && score + !numbers > most) {
			best = column;
			most = score + !numbers;
		}
	}
	return best;
}

static void
match_participants(Roster *r, char *const *earlier, Matches *m)
{
	const Grid *grid = r->grid;
	int32_t *given = allocate(r->count, sizeof *given);

	find_qualifiers(r);
	if (!r->subject.size)
		m->id_column = choose_id_column(r, MAX(m->id_column, 0));
	drop_idle_qualifiers(r, m->id_column);

	size_t good = index_by(r, m->id_column);

	if (good < grid->count)
		fail_at(grid->file, grid->line[good],
		        "the id \"%s\" is empty or repeated; a participant's rows must differ in a "
		        "column session, run or file",
		        shown(id_cell(r, m->id_column, good)));
	find_ids(r, r->files, r->count, m->row);
	find_ids(r, earlier, r->count, given);
	for (size_t i = 0; i < r->count; i++) {
		int32_t id = given[i] >= 0 ? given[i] : m->row[i];

		m->row[i] = id >= 0 ? names_find(&r->keys, make_key(r, id, r->files[i], 0))
		            : r->subject.size ? OTHER_SUBJECT
		                              : NO_ROW;
	}
	free(given);
}

Matches
match_files(const Grid *grid, char *const *files, char *const *ids, size_t count)
{
	Roster r = {grid, files, count};
	Matches m = {sheet_column(grid->sheet, ID_WORDS), allocate(count, sizeof *m.row)};
	int file_column = sheet_column(grid->sheet, FILE_WORDS);

	if (file_column >= 0 && match_file_names(grid, (size_t)file_column, files, count, m.row))
		return m;
	if (m.id_column < 0 && sheet_column(grid->sheet, SESSION_WORDS) >= 0)
		r.subject = bids_subject(grid->file);
	if (m.id_column < 0 && !r.subject.size)
		m.id_column = file_column;
	match_participants(&r, ids, &m);
	for (size_t q = 0; q < QUALIFIERS; q++)
		names_free(&r.words[q]);
	names_free(&r.ids);
	names_free(&r.keys);
	text_free(&r.key);
	text_free(&r.scratch);
	return m;
}
