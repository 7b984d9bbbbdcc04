/* sheet - a table of text as people save it: any separator, quotes, comments, empty rows,
 * titles above it, decimal commas.  What could be read in two ways is an error. */
#ifndef SHEET_H
#define SHEET_H

#include "core/input.h"
#include "tables/spelling.h"

/* What people call the two ends of a link. */
#define SOURCE_WORDS "src|source|from|FromNodeId|node1|node_1|node_a|origin|pre|resource|u|i"
#define TARGET_WORDS "dst|target|to|ToNodeId|node2|node_2|node_b|destination|dest|post|consumer|v|j"

typedef enum { HEADER_GUESS, HEADER_YES, HEADER_NO } HeaderRule;
/* For rows that have a name right behind their # or %. */
typedef enum { COMMENTS_GUESS, COMMENTS_YES, COMMENTS_NO } CommentRule;

typedef struct {
	Input *in;
	/* The caller may set these before sheet_start. */
	const char *known;  /* words "a|b|c" by which to recognise a header */
	size_t least_known; /* how many it must have, if more than one */
	HeaderRule header_rule;
	CommentRule comment_rule;
	bool of_measures; /* so a row of words below the header is one of units, and refused */
	bool of_links;    /* so a column may mix names that are words and names that are numbers */
	char separator;   /* ' ' stands for any run of blanks */
	bool percent_comments; /* % starts a comment, as # does */
	bool exact;            /* hypnet wrote it: it has no comments, and only NA is missing */
			       /* Found by sheet_start. */
	size_t width, margin;  /* columns in use, and empty ones to their left */
	bool padded;           /* there are empty ones on either side */
	char **columns;        /* NULL without a header */
	bool decimal_commas, decimal_points;
	bool *numbers; /* which columns, margin included, hold numbers */
	char *comment; /* the last one above the rows, without its mark; or NULL */
	/* The present row; its cells are trimmed and unquoted, and good until the next row. */
	Span *cells;
	size_t count, room;
	Text scratch, joined;
	/* Of the lines that have no blank behind their # or %: the first passed over, and the first
	 * taken as a row. */
	long bare_comment, marked_row;
} Sheet;

/* Opens a file of UTF-8 as sheet->in, and starts it; and closes and frees both. */
void sheet_open(Sheet *sheet, const char *path);
void sheet_close(Sheet *sheet);
/* Works out the table's form, and moves past any titles and the header. */
void sheet_start(Sheet *sheet);
/* Reads a row of any length; and one of `width` cells, or else an error. */
bool sheet_any_row(Sheet *sheet);
bool sheet_row(Sheet *sheet);
void sheet_check_width(Sheet *sheet);
void sheet_take_header(Sheet *sheet);      /* from the present row */
bool sheet_split_comment(Sheet *sheet);    /* true if that gives a cell for each column */
void sheet_note_marks(const Sheet *sheet); /* says what became of those lines */
void sheet_free(Sheet *sheet);

/* The column with one of the names "a|b|c", letter case mattering only between two; or -1. */
int sheet_column(const Sheet *sheet, const char *names);
/* False for what is no number.  A comma or point that may group thousands is an error. */
bool sheet_is_number(const Sheet *sheet, Span cell, double *value);
/* NaN if missing, and an error that starts with `what` if no number. */
double sheet_number(const Sheet *sheet, Span cell, const char *what);
/* Appends a cell as a stream would hold it: encoded, NA if missing, a point for a comma. */
void sheet_value(const Sheet *sheet, Span cell, Text *text);
bool sheet_is_missing(const Sheet *sheet, Span cell);
bool is_missing(Span cell); /* in a person's table */

/* For those who peek ahead: splits a line into cells; false if a quote is left open. */
bool sheet_split(Sheet *sheet, Span line);
bool sheet_split_row(Sheet *sheet, Span line);                      /* and leaves the margin out */
bool sheet_peek_row(const Sheet *sheet, size_t *ahead, Span *line); /* past comments and gaps */
bool sheet_is_comment(const Sheet *sheet, Span line);
bool sheet_is_empty(Span line);            /* but for separators */
bool any_number(Span cell, double *value); /* with a decimal point or comma */
bool is_truth_value(Span cell);
bool groups_thousands(Span cell, char mark);

#endif
