/* tab-mean - the mean, standard deviation and count of each column of numbers, by group.
 * One pass, by Welford's method; holds a few numbers for each group and column. */
#include <math.h>

#include "core/number.h"
#include "reports/report.h"
#include "tables/moments.h"
#include "tables/reader.h"

#define NO_MEASURES "|net|rep|seed|perturb_rep|perturb_seed|fit_sample"

enum { LEFT_OUT = -1, NAMESAKE = -2 }; /* in place of a place in the summary */

static const char *by_list, *value_list;

static const Option options[] = {
	{"by", 0, "COLS", "make a row for each combination of these columns", .text = &by_list},
	{"value", 'v', "COLS", "the columns to average (default: all that are numbers)",
         .text = &value_list},
	{0}};

static const Program program = {"tab-mean", "[TABLE...]",
                                "Average the columns of a report or table, by group.", options};

typedef struct {
	Moments *of; /* each group, up to the last that has a number here */
	size_t groups;
	long word_line; /* of its first cell that is no number, or 0 */
} Column;

typedef struct {
	Names keys, names; /* of the groups, as reader_key makes them, and of the columns */
	long *rows;        /* of each group */
	Column *columns;
	Text by; /* the names of the columns that make a key, in the same form */
} Summary;

static void
add_value(Column *column, size_t group, double value)
{
	for (; column->groups <= group; column->groups++) {
		column->of = grow(column->of, column->groups, sizeof *column->of);
		column->of[column->groups] = (Moments){0};
	}
	moments_add(&column->of[group], value);
}

/* For each of the table's columns, its place in the summary. */
static int *
choose_columns(Summary *s, const Reader *reader, const int *by, size_t by_count)
{
	size_t width = reader->sheet.width, count = width;
	int *places = allocate(width, sizeof *places),
	    *chosen = value_list ? reader_columns(reader, value_list, &count) : NULL;
	Names met = {0};

	for (size_t c = 0; c < width; c++)
		places[c] = LEFT_OUT;
	for (size_t i = 0; i < count; i++) {
		int c = chosen ? chosen[i] : (int)i;
		bool wanted =
			chosen || !span_is_word(span_of(reader->sheet.columns[c]), NO_MEASURES);
		Text name = {0};

		for (size_t k = 0; k < by_count && !chosen; k++)
			wanted &= by[k] != c;
		text_recode(&name, span_of(reader->sheet.columns[c]));
		if (wanted && names_find(&s->names, text_span(&name)) < 0) {
			s->columns = grow(s->columns, (size_t)s->names.count, sizeof *s->columns);
			s->columns[names_add(&s->names, text_span(&name))] = (Column){0};
		}
		if (wanted && places[c] == LEFT_OUT) {
			places[c] = names_find(&met, text_span(&name)) < 0
			                    ? names_find(&s->names, text_span(&name))
			                    : NAMESAKE;
			names_add(&met, text_span(&name));
		}
		text_free(&name);
	}
	names_free(&met);
	free(chosen);
	return places;
}

static void
read_table(Summary *s, Reader *reader)
{
	const Sheet *sheet = &reader->sheet;
	size_t by_count = 0;
	int *by = by_list ? reader_columns(reader, by_list, &by_count) : NULL,
	    *places = choose_columns(s, reader, by, by_count);

	if (!s->by.size) {
		for (size_t i = 0; i < by_count; i++) {
			text_recode(&s->by, span_of(sheet->columns[by[i]]));
			text_char(&s->by, '\t');
		}
	}
	while (reader_next_row(reader)) {
		int32_t known = s->keys.count,
			place = names_add(&s->keys, reader_key(reader, by, by_count));

		if (place == known) {
			s->rows = grow(s->rows, (size_t)known, sizeof *s->rows);
			s->rows[place] = 0;
		}
		s->rows[place]++;
		for (size_t c = 0; c < sheet->width; c++) {
			Column *column = places[c] < 0 ? NULL : &s->columns[places[c]];
			double value;

			if (places[c] == NAMESAKE &&
			    sheet_is_number(sheet, sheet->cells[c], &value))
				input_fail(sheet->in, "two columns are named \"%s\"; rename one",
				           shown(span_of(sheet->columns[c])));
			if (column && sheet_is_number(sheet, sheet->cells[c], &value)) {
				add_value(column, (size_t)place, value);
			} else if (column && value_list) {
				reader_number(reader, (int)c); /* an error, unless it is missing */
			} else if (column && !column->word_line &&
			           !sheet_is_missing(sheet, sheet->cells[c])) {
				column->word_line = sheet->in->line;
			}
		}
	}
	free(by);
	free(places);
}

static void
write_group(Report *report, const Summary *s, int32_t group)
{
	Network head = {0}; /* its tags are the group's values */
	Text row = {0};

	for (Span by = text_span(&s->by), key = names_get(&s->keys, group); by.size;)
		tags_set(&head.tags, span_cut(&by, '\t'), span_cut(&key, '\t'));
	text_result(&row, (double)s->rows[group]);
	for (const Column *column = s->columns; column && column < s->columns + s->names.count;
	     column++) {
		Moments m = (size_t)group < column->groups ? column->of[group] : (Moments){0};

		if (column->word_line)
			continue;
		text_result(&row, moments_mean(&m));
		text_result(&row, moments_sd(&m));
		text_result(&row, m.count);
	}
	text_char(&row, '\n');
	report_add(report, &head, text_span(&row));
	tags_free(&head.tags);
	text_free(&row);
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	Reader reader = reader_open(cli, (const char *[]){"net", by_list, value_list}, 3);
	static Summary s;
	static Text columns;
	Output out;

	while (reader_next_table(&reader))
		read_table(&s, &reader);
	if (!s.keys.count)
		fail("the table has no rows");
	text_put(&columns, "count");
	for (int32_t c = 0; c < s.names.count; c++) {
		char *name = span_copy(names_get(&s.names, c));

		if (!s.columns[c].word_line)
			text_format(&columns, "\t%s_mean\t%s_sd\t%s_n", name, name, name);
		else if (s.columns[c].groups)
			note("left out column %s, as line %ld has no number in it", name,
			     s.columns[c].word_line);
		free(name);
	}
	cli_output(&out, WRITES_TEXT);

	Report report = {.out = &out, .columns = text_string(&columns), .streaming = true};

	for (int32_t g = 0; g < s.keys.count; g++)
		write_group(&report, &s, g);
	report_finish(&report);
	return 0;
}
