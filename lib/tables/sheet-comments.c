/* sheet-comments - tell comments from rows whose first name starts with # or %.
 * A mark with a blank behind it always starts a comment.  One with a name behind it, as in #ff0000,
 * starts a row if the line has the form of the table's other rows. */
#include "tables/sheet-sample.h"

char
comment_mark(const Sheet *sheet, Span line)
{
	while (line.size && *line.at == ' ')
		line = span_after(line, 1);
	if (sheet->exact || !line.size)
		return 0;
	if ((*line.at == '#' && !span_starts(line, "#N/A")) ||
	    (*line.at == '%' && sheet->percent_comments) ||
	    (*line.at == '`' && span_starts(line, "```")))
		return *line.at;
	return 0;
}

bool
has_bare_mark(const Sheet *sheet, Span line)
{
	char mark = comment_mark(sheet, line);

	line = span_trim(line);
	return mark && line.size > 1 && line.at[1] != mark && !strchr(" \t,;|", line.at[1]);
}

/* Splits a line beside the sheet's own row.  True if it has the table's width, and numbers where
 * the table has them.  In a list of numbered nodes, #3 is a link that was commented out. */
static bool
splits_as_row(const Sheet *sheet, Span line, Sheet *row)
{
	row->separator = sheet->separator;
	if (!sheet_split(row, line) || row->count < sheet->width || sheet->margin)
		return false;
	for (size_t c = sheet->width; c < row->count; c++)
		if (row->cells[c].size)
			return false;
	for (size_t c = !sheet->of_links; c < sheet->width; c++)
		if (sheet->numbers[c] && !is_numeral(row->cells[c]) && !is_missing(row->cells[c]))
			return false;
	return sheet->width > 1;
}

static void
free_row(Sheet *row)
{
	free(row->cells);
	text_free(&row->scratch);
}

bool
sheet_is_comment(const Sheet *sheet, Span line)
{
	if (!comment_mark(sheet, line))
		return false;
	if (!has_bare_mark(sheet, line) || sheet->comment_rule != COMMENTS_GUESS || !sheet->numbers)
		return !has_bare_mark(sheet, line) || sheet->comment_rule != COMMENTS_NO;

	Sheet row = {0};
	bool comment = !splits_as_row(sheet, line, &row);

	free_row(&row);
	return comment;
}

static bool
sample_has_cell(Sheet *sheet, const Sample *sample, Span cell)
{
	for (size_t i = 0; i < sample->count; i++)
		for (size_t c = 0; (c || sheet_split(sheet, sample->line[i])) && c < sheet->count;
		     c++)
			if (span_equal(sheet->cells[c], cell))
				return true;
	return false;
}

/* Above the table, comments and commented headers are the rule.  So there a row must show more: a
 * second name that starts with a mark, or that other rows have too. */
static bool
starts_table(Sheet *sheet, const Sample *unmarked, Span line)
{
	if (sheet_is_comment(sheet, line) || !comment_mark(sheet, line) ||
	    sheet->comment_rule == COMMENTS_NO)
		return !sheet_is_comment(sheet, line) && !sheet_is_empty(line);

	Sheet row = {0};
	bool starts = sheet->of_links && splits_as_row(sheet, line, &row) &&
	              !is_numeral(row.cells[1]) &&
	              (comment_mark(sheet, row.cells[1]) ||
	               sample_has_cell(sheet, unmarked, row.cells[1]));

	free_row(&row);
	return starts || (unmarked->count && line.at == unmarked->line[0].at);
}

void
skip_top_comments(Sheet *sheet, const Sample *unmarked)
{
	Span line;

	for (size_t ahead = 0;
	     input_peek_line(sheet->in, &ahead, &line) && !starts_table(sheet, unmarked, line);
	     ahead = 0) {
		input_line(sheet->in, &line);
		if (!comment_mark(sheet, line))
			continue;
		if (!sheet->bare_comment && has_bare_mark(sheet, line))
			sheet->bare_comment = sheet->in->line;
		free(sheet->comment);
		sheet->comment = span_copy(span_trim(span_after(span_trim(line), 1)));
	}
}

/* A comment may have spaces between its words, whatever the rows have. */
bool
sheet_split_comment(Sheet *sheet)
{
	char separator = sheet->separator;

	if (!sheet->comment)
		return false;
	if (!sheet_split(sheet, span_of(sheet->comment)) || sheet->count != sheet->width) {
		sheet->separator = ' ';
		sheet_split(sheet, span_of(sheet->comment));
		sheet->separator = separator;
	}
	return sheet->count == sheet->width;
}

void
sheet_note_marks(const Sheet *sheet)
{
	if (sheet->marked_row && sheet->comment_rule == COMMENTS_GUESS)
		note("%s:%ld: taking this row for data, though it starts like a comment; a space "
		     "behind the mark would make it one",
		     sheet->in->name, sheet->marked_row);
}
