/* data - read the columns of a model.  Holds eight bytes a cell. */
#include "data.h"

#include <math.h>

#include "tables/labels.h"

/* Where one table has what the model needs. */
typedef struct {
	int *model, *per; /* `model` is in the order of a stratum's cells */
	size_t per_count;
	SubjectColumns subject;
	int match; /* rows are matched by id or, in a report without ids, by network */
} Columns;

static void
add_predictors(Data *data, const char *list)
{
	for (Span rest = span_of(list); rest.at; data->predictor_count++) {
		data->predictors =
			grow(data->predictors, data->predictor_count, sizeof *data->predictors);
		data->predictors[data->predictor_count] =
			(Predictor){.name = span_copy(span_cut(&rest, ','))};
	}
}

void
data_start(Data *data)
{
	if (data->settings.given_list)
		add_predictors(data, data->settings.given_list);
	add_predictors(data, data->settings.term_name);
	for (Span rest = span_of(data->settings.value_list); rest.at;)
		names_add(&data->values, span_cut(&rest, ','));
	data->width = data->predictor_count + (size_t)data->values.count;
}

static Columns
find_columns(const Data *data, const Reader *reader)
{
	Columns at = {.model = allocate(data->width, sizeof(int)),
	              .subject = subjects_columns(reader)};

	at.match = at.subject.id >= 0 ? at.subject.id : sheet_column(&reader->sheet, "net");
	for (size_t c = 0; c < data->width; c++) {
		char *name = span_copy(
			c < data->predictor_count
				? span_of(data->predictors[c].name)
				: names_get(&data->values, (int32_t)(c - data->predictor_count)));

		at.model[c] = reader_column(reader, name);
		for (size_t other = 0; other < c; other++)
			if (at.model[other] == at.model[c])
				fail_usage("%s is named twice among -v, --on and --given", name);
		free(name);
	}
	if (data->settings.per_list)
		at.per = reader_columns(reader, data->settings.per_list, &at.per_count);
	return at;
}

static Stratum *
stratum_of_row(Data *data, Reader *reader, const Columns *at)
{
	int32_t known = data->keys.count;
	int32_t place = names_add(&data->keys, reader_key(reader, at->per, at->per_count));

	if (place == known) {
		data->strata = grow(data->strata, (size_t)known, sizeof *data->strata);
		data->strata[place] =
			(Stratum){.head.tags = reader_tags(reader, at->per, at->per_count)};
	}
	return &data->strata[place];
}

/* Fills a row's cells, and tells whether any fit can use it. */
static bool
read_cells(Data *data, Reader *reader, const Columns *at, double *cells)
{
	bool complete = true, has_value = false;

	for (size_t c = 0; c < data->predictor_count; c++) {
		cells[c] = predictor_read(&data->predictors[c], reader, at->model[c]);
		complete &= !isnan(cells[c]);
	}
	for (size_t c = data->predictor_count; c < data->width; c++) {
		cells[c] = reader_number(reader, at->model[c]);
		has_value |= !isnan(cells[c]);
		if (isinf(cells[c]) && !data->settings.rank)
			input_fail(reader->sheet.in, "%s is infinite, which only --rank can fit",
			           reader->sheet.columns[at->model[c]]);
	}
	return complete && has_value;
}

void
data_read(Data *data, Reader *reader)
{
	const Sheet *sheet = &reader->sheet;
	Columns at = find_columns(data, reader);

	while (reader_next_row(reader)) {
		Stratum *s = stratum_of_row(data, reader, &at);
		bool has_id = at.match >= 0 && !sheet_is_missing(sheet, sheet->cells[at.match]);

		s->cells = grow(s->cells, s->count, data->width * sizeof *s->cells);
		s->subject = grow(s->subject, s->count, sizeof *s->subject);
		if (read_cells(data, reader, &at, s->cells + s->count * data->width) &&
		    !data->settings.pool)
			subjects_add(&s->met, reader, at.subject, 0, false);
		s->subject[s->count++] =
			has_id ? names_add(&data->ids, reader_label(reader, at.match)) : -1;
		data->lacks_ids |= !has_id;
	}
	free(at.model);
	free(at.per);
}

/* An id's second row in one stratum is matched with its second row in another, and so on:
 * next[s] is the subject that stands for the row after that of subject s, or 0. */
static void
number_subjects(Data *data)
{
	size_t ids = (size_t)data->ids.count, rows = 0;

	for (int32_t k = 0; k < data->keys.count; k++)
		rows += data->strata[k].count;

	int32_t *order = labels_in_order(&data->ids), *first = allocate(ids, sizeof *first);
	int32_t *latest = allocate(ids, sizeof *latest), *next = allocate(rows, sizeof *next);
	const Stratum **seen_in = allocate(ids, sizeof(Stratum *));

	for (size_t i = 0; i < ids; i++)
		first[order[i]] = data->subject_count++;
	for (Stratum *s = data->strata; s < data->strata + data->keys.count; s++)
		for (size_t row = 0; row < s->count; row++) {
			int32_t id = s->subject[row];

			if (id < 0) {
				s->subject[row] = data->subject_count++;
				continue;
			}
			if (seen_in[id] == s && !next[latest[id]])
				next[latest[id]] = data->subject_count++;
			latest[id] = seen_in[id] == s ? next[latest[id]] : first[id];
			seen_in[id] = s;
			s->subject[row] = latest[id];
		}
	free(order);
	free(first);
	free(latest);
	free(next);
	free(seen_in);
}

void
data_finish(Data *data, CaseRule letter_case)
{
	if (!data->keys.count)
		fail("the table has no rows");
	for (size_t c = 0; c < data->predictor_count; c++)
		predictor_settle(&data->predictors[c], letter_case, data->settings.rank);
	for (Stratum *s = data->strata; s < data->strata + data->keys.count; s++) {
		subjects_free(&s->met);
		for (size_t row = 0; row < s->count; row++)
			for (size_t c = 0; c < data->predictor_count; c++) {
				double *cell = &s->cells[row * data->width + c];

				if (!isnan(*cell))
					*cell = data->predictors[c].meaning[(size_t)*cell];
			}
	}
	number_subjects(data);
}
