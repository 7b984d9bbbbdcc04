/* rows - one way to read any table.  Holds one row. */
#include "rows.h"

#include <stdio.h>

Rows
rows_open(const Cli *cli, const char *const *columns, size_t count)
{
	Rows rows = {.stream = stream_open(cli)};

	for (size_t i = 0; i < count; i++)
		if (columns[i])
			text_format(&rows.known, "%s%s", rows.known.size ? "|" : "", columns[i]);
	for (size_t i = 0; i < rows.known.size; i++)
		if (rows.known.at[i] == ',')
			rows.known.at[i] = '|';
	return rows;
}

/* The cells behind those of the pair table hold the tags, and stay put from row to row. */
static void
start_pair_table(Rows *rows)
{
	const Network *net = &rows->net;
	Sheet *sheet = &rows->sheet;
	size_t own = (size_t)net->pair_columns.count, tags = (size_t)net->tags.keys.count;

	if (!own)
		fail_at(net->file, net->line,
		        "the network has no pair table; make one with hdist or tsp-all, or a "
		        "report with gc-score");
	sheet->width = sheet->count = sheet->room = own + tags + 1;
	sheet->cells = allocate(sheet->room, sizeof *sheet->cells);
	for (size_t i = 0; i < own + tags; i++)
		sheet->cells[i] = i < own ? names_get(&net->pair_columns, (int32_t)i)
		                          : names_get(&net->tags.keys, (int32_t)(i - own));
	sheet->cells[own + tags] = span_of("net");
	sheet_take_header(sheet);
	for (size_t i = 0; i < tags; i++)
		sheet->cells[own + i] = span_of(net->tags.values[i]);
	snprintf(rows->place, sizeof rows->place, "%ld", net->place);
	sheet->cells[own + tags] = span_of(rows->place);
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
rows_table(Rows *rows)
{
	Input *in = &rows->stream.in;
	Sheet *sheet = &rows->sheet;

	if (rows->header_ahead) {
		rows->header_ahead = false;
		sheet->width = sheet->count;
		sheet_take_header(sheet);
		return true;
	}
	sheet_free(sheet);
	network_free(&rows->net);
	*sheet = (Sheet){.in = in};
	if (!rows->in_stream) {
		input_close(in);
		if (rows->stream.file_count > 0) {
			input_open(in, *rows->stream.files++);
			rows->stream.file_count--;
			rows->in_stream = span_starts(input_peek(in, 8), "#hypnet");
		}
	}
	if (!in->source || (rows->in_stream && !stream_read(&rows->stream, &rows->net))) {
		text_free(&rows->known);
		text_free(&rows->label);
		text_free(&rows->key);
		return false;
	}
	if (rows->in_stream) {
		start_pair_table(rows);
		return true;
	}
	sheet->known = rows->known.size ? text_string(&rows->known) : NULL;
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
rows_next(Rows *rows)
{
	Sheet *sheet = &rows->sheet;
	Span line;

	if (rows->in_stream) {
		size_t width = (size_t)rows->net.pair_columns.count, count;

		if (!stream_pair_row(&rows->stream, &line))
			return false;
		if ((count = span_split(line, sheet->cells, width)) != width)
			input_fail(sheet->in, "expected %zu tab-separated fields, got %zu", width,
			           count);
		return true;
	}
	if (!sheet_any_row(sheet))
		return false;
	rows->header_ahead = is_new_header(sheet);
	if (!rows->header_ahead)
		sheet_check_width(sheet);
	return !rows->header_ahead;
}

int
rows_column(const Rows *rows, const char *name)
{
	const Sheet *sheet = &rows->sheet;
	int column = sheet_column(sheet, name);
	Text all = {0};

	if (column < 0) {
		char *encoded = span_encoded(span_of(name));

		column = sheet_column(sheet, encoded);
		free(encoded);
	}
	if (column >= 0)
		return column;
	for (size_t i = 0; sheet->columns && i < MIN(sheet->width, 40); i++)
		text_format(&all, " %s", shown(span_of(sheet->columns[i])));
	input_fail(sheet->in, "no column is named \"%s\"; there are:%s", name, text_string(&all));
}

int *
rows_columns(const Rows *rows, const char *list, size_t *count)
{
	int *columns = NULL;

	*count = 0;
	for (Span rest = span_of(list); rest.at; ++*count) {
		char *name = span_copy(span_cut(&rest, ','));

		columns = grow(columns, *count, sizeof *columns);
		columns[*count] = rows_column(rows, name);
		free(name);
	}
	return columns;
}

double
rows_number(const Rows *rows, int column)
{
	const Sheet *sheet = &rows->sheet;

	return sheet_number(sheet, sheet->cells[column],
	                    sheet->columns ? sheet->columns[column] : "value");
}

Span
rows_label(Rows *rows, int column)
{
	Span cell = rows->sheet.cells[column];

	rows->label.size = 0;
	if (memchr(cell.at, '%', cell.size))
		text_recode(&rows->label, cell);
	else
		sheet_value(&rows->sheet, cell, &rows->label);
	return text_span(&rows->label);
}

Span
rows_key(Rows *rows, const int *columns, size_t count)
{
	rows->key.size = 0;
	for (size_t i = 0; i < count; i++) {
		text_add(&rows->key, rows_label(rows, columns[i]));
		text_char(&rows->key, '\t');
	}
	return text_span(&rows->key);
}

Tags
rows_tags(Rows *rows, const int *columns, size_t count)
{
	Tags tags = {0};

	for (size_t i = 0; i < count; i++) {
		rows->key.size = 0;
		text_recode(&rows->key, span_of(rows->sheet.columns[columns[i]]));
		tags_set(&tags, text_span(&rows->key), rows_label(rows, columns[i]));
	}
	return tags;
}
