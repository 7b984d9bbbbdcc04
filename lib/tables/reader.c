/* reader - one way to read any table.  Holds one row.
 * What hypnet wrote itself, pair tables and reports, is taken as it stands.  Only people's tables
 * go to sheet_start, which has to work out their form. */
#include "tables/reader.h"

#include <stdio.h>

#include "tables/encoding.h"

Reader
reader_open(const Cli *cli, const char *const *columns, size_t count)
{
	Reader reader = {.stream = stream_open(cli)};

	for (size_t i = 0; i < count; i++)
		if (columns[i])
			text_format(&reader.known, "%s%s", reader.known.size ? "|" : "",
			            columns[i]);
	for (size_t i = 0; i < reader.known.size; i++)
		if (reader.known.at[i] == ',')
			reader.known.at[i] = '|';
	return reader;
}

/* The cells behind those of the pair table hold the tags, and stay put from row to row. */
static void
start_pair_table(Reader *reader)
{
	const Network *net = &reader->net;
	Sheet *sheet = &reader->sheet;
	size_t own = (size_t)net->pair_columns.count, tags = (size_t)net->tags.keys.count;

	if (!own)
		fail_at(net->file, net->line,
		        "the network has no pair table; make one with hdist or tsp-all, or a "
		        "report with gc-score");
	sheet->exact = true;
	sheet->width = sheet->count = sheet->room = own + tags + 1;
	sheet->cells = allocate(sheet->room, sizeof *sheet->cells);
	for (size_t i = 0; i < own + tags; i++)
		sheet->cells[i] = i < own ? names_get(&net->pair_columns, (int32_t)i)
		                          : names_get(&net->tags.keys, (int32_t)(i - own));
	sheet->cells[own + tags] = span_of("net");
	sheet_take_header(sheet);
	for (size_t i = 0; i < tags; i++)
		sheet->cells[own + i] = span_of(net->tags.values[i]);
	snprintf(reader->place, sizeof reader->place, "%ld", net->place);
	sheet->cells[own + tags] = span_of(reader->place);
}

static bool
holds(Span line, const char *part)
{
	return memmem(line.at, line.size, part, strlen(part)) != NULL;
}

/* A report's header starts with net, or has the columns of a program that sums up rows.  It has
 * nothing that hypnet would have encoded, and no empty name; so one that a spreadsheet has saved
 * anew counts as a person's table. */
static bool
is_report(Input *in)
{
	size_t size = 0;
	Span line;

	if (!input_peek_line(in, &size, &line) || size != line.size + 1)
		return false;
	for (Span rest = line; rest.size;) {
		Span name = span_cut(&rest, '\t');

		for (size_t i = 0; i < name.size; i++)
			if (strchr(" \"#,;\r", name.at[i]))
				return false;
		if (!name.size)
			return false;
	}
	return span_starts(line, "net\t") || holds(line, "\tn_a\tn_b\tmedian_a\t") ||
	       holds(line, "value\tterm\tn\testimate\tse\t") ||
	       (holds(line, "count\t") && holds(line, "_mean\t") && holds(line, "_sd\t"));
}

static void
start_report(Sheet *sheet)
{
	sheet->separator = '\t';
	sheet->exact = true;
	sheet_any_row(sheet);
	sheet->width = sheet->count;
	sheet_take_header(sheet);
}

static bool
all_numbers(const Sheet *sheet)
{
	size_t c = 0;

	while (c < sheet->width && sheet_is_number(sheet, span_of(sheet->columns[c]), &(double){0}))
		c++;
	return c == sheet->width;
}

bool
reader_next_table(Reader *reader)
{
	Input *in = &reader->stream.in;
	Sheet *sheet = &reader->sheet;

	if (reader->header_ahead) {
		reader->header_ahead = false;
		sheet->width = sheet->count;
		sheet_take_header(sheet);
		return true;
	}
	sheet_free(sheet);
	network_free(&reader->net);
	*sheet = (Sheet){.in = in};
	if (!reader->in_stream) {
		input_close(in);
		if (reader->stream.file_count > 0) {
			input_open(in, *reader->stream.files++);
			reader->stream.file_count--;
			reader->in_stream = span_starts(input_peek(in, 8), "#hypnet");
		}
	}
	if (!in->source || (reader->in_stream && !stream_read(&reader->stream, &reader->net))) {
		text_free(&reader->known);
		text_free(&reader->label);
		text_free(&reader->key);
		return false;
	}
	if (reader->in_stream) {
		start_pair_table(reader);
		return true;
	}
	if (is_report(in)) {
		start_report(sheet);
		return true;
	}
	sheet->known = reader->known.size ? text_string(&reader->known) : NULL;
	sheet->of_measures = true;
	sheet->header_rule = sheet->known ? HEADER_YES : HEADER_GUESS;
	input_convert(in, NULL);
	sheet_start(sheet);
	if (sheet->known && sheet->columns && all_numbers(sheet))
		input_fail(in, "expected a header row that names the columns, got numbers");
	return true;
}

/* A first cell alone is too little, as a column "treatment" may have the value "treatment". */
static bool
is_new_header(const Sheet *sheet)
{
	if (!sheet->columns || !*sheet->columns[0] || !span_is(sheet->cells[0], sheet->columns[0]))
		return false;
	for (size_t i = 1; i < sheet->count; i++)
		for (size_t c = 1; sheet->cells[i].size && c < sheet->width; c++)
			if (span_is(sheet->cells[i], sheet->columns[c]) &&
			    !any_number(sheet->cells[i], &(double){0}))
				return true;
	return sheet->width == 1 || span_is(sheet->cells[0], "net");
}

bool
reader_next_row(Reader *reader)
{
	Sheet *sheet = &reader->sheet;
	Span line;

	if (reader->in_stream) {
		size_t width = (size_t)reader->net.pair_columns.count, count;

		if (!stream_pair_row(&reader->stream, &line))
			return false;
		if ((count = span_split(line, sheet->cells, width)) != width)
			input_fail(sheet->in, "expected %zu tab-separated fields, got %zu", width,
			           count);
		return true;
	}
	if (!sheet_any_row(sheet)) {
		sheet_note_marks(sheet);
		return false;
	}
	reader->header_ahead = is_new_header(sheet);
	if (!reader->header_ahead)
		sheet_check_width(sheet);
	return !reader->header_ahead;
}

int
reader_column(const Reader *reader, const char *name)
{
	const Sheet *sheet = &reader->sheet;
	int column = sheet_column(sheet, name);
	Text all = {0};

	if (column < 0) {
		char *encoded = span_encoded(span_of(name));
		Text guarded = {0}; /* as a report writes it */

		column = sheet_column(sheet, encoded);
		if (column < 0 && starts_formula(*encoded)) {
			text_format(&guarded, "%%%02X%s", (unsigned)*encoded, encoded + 1);
			column = sheet_column(sheet, text_string(&guarded));
		}
		text_free(&guarded);
		free(encoded);
	}
	if (column >= 0)
		return column;
	for (size_t i = 0; sheet->columns && i < MIN(sheet->width, 40); i++)
		text_format(&all, " %s", shown(span_of(sheet->columns[i])));
	input_fail(sheet->in, "no column is named \"%s\"; there are:%s", name, text_string(&all));
}

int *
reader_columns(const Reader *reader, const char *list, size_t *count)
{
	int *columns = NULL;

	*count = 0;
	for (Span rest = span_of(list); rest.at; ++*count) {
		char *name = span_copy(span_cut(&rest, ','));

		columns = grow(columns, *count, sizeof *columns);
		columns[*count] = reader_column(reader, name);
		free(name);
	}
	return columns;
}

double
reader_number(const Reader *reader, int column)
{
	const Sheet *sheet = &reader->sheet;

	return sheet_number(sheet, sheet->cells[column],
	                    sheet->columns ? sheet->columns[column] : "value");
}

Span
reader_label(Reader *reader, int column)
{
	Span cell = reader->sheet.cells[column];

	reader->label.size = 0;
	if (memchr(cell.at, '%', cell.size))
		text_recode(&reader->label, cell);
	else
		sheet_value(&reader->sheet, cell, &reader->label);
	return text_span(&reader->label);
}

Span
reader_key(Reader *reader, const int *columns, size_t count)
{
	reader->key.size = 0;
	for (size_t i = 0; i < count; i++) {
		text_add(&reader->key, reader_label(reader, columns[i]));
		text_char(&reader->key, '\t');
	}
	return text_span(&reader->key);
}

Tags
reader_tags(Reader *reader, const int *columns, size_t count)
{
	Tags tags = {0};

	for (size_t i = 0; i < count; i++) {
		reader->key.size = 0;
		text_recode(&reader->key, span_of(reader->sheet.columns[columns[i]]));
		tags_set(&tags, text_span(&reader->key), reader_label(reader, columns[i]));
	}
	return tags;
}
