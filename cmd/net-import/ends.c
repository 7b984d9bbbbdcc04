/* ends - list the pairs of columns that could be a link's ends, and take one only if it is alone.
 *
 * A pair fits if the header gives its columns like names; or if they are the first two, and neither
 * looks like a row's number; or if they share far more of their values than the first two do, or
 * fit a list of layers better. */
#include "ends.h"

#include <math.h>

enum { MOST_SHOWN = 4, FEWEST_ROWS = 3 /* that can show a pattern */, MANY_TIMES = 10 };

#define WELL_SHARED 0.25
#define MOSTLY 0.5
#define NEARLY 0.8
#define ROW_NUMBER_WORDS "|Unnamed: 0|...1|X|index|row|no|nr|edge|edge_id"

typedef struct {
	Ends pair[JUDGED_COLUMNS];
	int count;
	bool certain; /* if there is just one: nothing speaks against it */
} Fitting;

static void
add_pair(Fitting *fitting, int src, int dst)
{
	if (fitting->count < JUDGED_COLUMNS)
		fitting->pair[fitting->count++] = (Ends){src, dst};
}

static bool
is_taken(const Fitting *fitting, int column)
{
	for (int i = 0; i < fitting->count; i++)
		if (fitting->pair[i].src == column || fitting->pair[i].dst == column)
			return true;
	return false;
}

/* Fractions are hardly names, and two columns that always agree would make nothing but loops. */
static bool
could_be_ends(const Evidence *e, int a, int b)
{
	const Column *one = &e->columns[a], *other = &e->columns[b];

	return one->words + one->wholes > one->fractions &&
	       other->words + other->wholes > other->fractions &&
	       (e->rows < FEWEST_ROWS || e->columns[MAX(a, b)].equals[MIN(a, b)] < e->rows);
}

/* V1 and V2 are no pair if a V3 follows. */
static bool
is_series(const Sheet *sheet, const char *second)
{
	char *third = span_copy(span_of(second)), *digit = strrchr(third, '2');

	if (digit)
		*digit = '3';

	bool series = digit && sheet_column(sheet, third) >= 0;

	free(third);
	return series;
}

static void
add_like_named(Fitting *fitting, const Sheet *sheet, const Evidence *e)
{
	for (int a = 0; sheet->columns && a < (int)e->count; a++)
		for (int b = 0; b < (int)e->count; b++)
			if (are_like_names(span_of(sheet->columns[a]),
			                   span_of(sheet->columns[b])) &&
			    !is_series(sheet, sheet->columns[b]) && could_be_ends(e, a, b))
				add_pair(fitting, a, b);
}

/* 1 if the header says, as pandas, R and people do, that the first column only numbers the rows. */
static int
leading_columns(const Sheet *sheet, const Evidence *e)
{
	return sheet->columns && span_is_word(span_of(sheet->columns[0]), ROW_NUMBER_WORDS) &&
	       (size_t)e->columns[0].values.count == e->rows && sheet_column(sheet, "y") != 1;
}

static bool
is_constant_word(const Evidence *e, int column)
{
	return e->rows > 1 && e->columns[column].values.count == 1 && e->columns[column].words;
}

/* Numbers that only rise, and are no names in the next column, count the rows. */
static bool
counts_rows(const Evidence *e, int first)
{
	const Column *column = &e->columns[first];

	return e->rows >= FEWEST_ROWS && shared_values(e, first, first + 1) == 0 &&
	       (column->running || (column->rising && is_wordy(&e->columns[first + 1])));
}

/* Two unrelated columns with the same values would agree in many rows by chance.  Ends never do. */
static bool
avoid_each_other(const Evidence *e, int a, int b)
{
	return shared_values(e, a, b) >= MOSTLY && !e->columns[b].equals[a] &&
	       e->rows >= MANY_TIMES * (size_t)e->columns[b].values.count;
}

/* A layer or a year has far fewer values than the ends behind it. */
static bool
is_category(const Column *column, const Column *a, const Column *b)
{
	return MANY_TIMES * (int64_t)column->values.count <= MIN(a->values.count, b->values.count);
}

/* Could the third column be an end, and `a` the other, with a layer before both or behind each? */
static bool
fits_layers(const Evidence *e, int first, int a)
{
	const Column *column = e->columns;
	int b = first + 2, layer = a == first ? first + 1 : first;
	double shared = shared_values(e, a, b);
	bool fewer_loops = column[first + 1].equals[first] && !column[b].equals[a];

	if (a == first &&
	    ((size_t)b + 1 == e->count || shared_values(e, layer, b + 1) < WELL_SHARED))
		return false;
	return (shared > shared_values(e, first, first + 1) || fewer_loops) &&
	       (shared >= WELL_SHARED || is_category(&column[layer], &column[a], &column[b]));
}

/* In a wide table the ends may stand anywhere, perhaps each with a column about it.  They show by
 * sharing more names than one of the first two columns has, while those two share next to none. */
static void
add_far_rivals(Fitting *fitting, const Evidence *e, int first)
{
	const Column *column = e->columns;
	int32_t fewest = MIN(column[first].values.count, column[first + 1].values.count);
	double bar = fmax(MOSTLY, MANY_TIMES * shared_values(e, first, first + 1));

	for (int b = first + 3; e->rows >= FEWEST_ROWS && b < (int)e->count; b++)
		for (int a = b - 2; a < b; a++)
			if (!is_taken(fitting, a) && could_be_ends(e, a, b) &&
			    column[a].values.count > fewest && shared_values(e, a, b) >= bar)
				add_pair(fitting, a, b);
}

/* Other ordinary layouts have one or two columns before the ends, or a word between them, such as
 * the kind of link.  The two ends are as a rule of one kind, and have many names in common.
 * Returns true if what it finds leaves the usual pair no ordinary reading. */
static bool
add_rivals(Fitting *fitting, const Evidence *e, int first, bool may_have_layers)
{
	static const Ends layouts[] = {{1, 2}, {2, 3}, {0, 2}};
	const Column *column = e->columns + first;
	double usual = shared_values(e, first, first + 1);
	/* A row number shares names with the ends by chance, so beside it a rival need only be
	 * equal. */
	double bar = column[0].running ? NEARLY * usual : fmax(WELL_SHARED, 2 * usual);
	bool constant = is_constant_word(e, first) || is_constant_word(e, first + 1);
	bool decisive = false;

	for (const Ends *layout = layouts; layout < layouts + LENGTH(layouts); layout++) {
		int a = first + layout->src, b = first + layout->dst;

		if (b >= (int)e->count || !could_be_ends(e, a, b))
			continue;

		bool layered = may_have_layers && b == first + 2 && fits_layers(e, first, a);

		if (a == first && !is_wordy(&column[1]) && !layered)
			continue;

		double shared = shared_values(e, a, b);
		bool words_after_number = !is_wordy(&column[0]) && is_wordy(&e->columns[a]) &&
		                          is_wordy(&e->columns[b]) && !is_constant_word(e, a) &&
		                          !is_constant_word(e, b);
		bool clear = usual == 0 && shared > 0 &&
		             (constant || words_after_number ||
		              (layout == layouts && avoid_each_other(e, a, b)));

		if (clear || words_after_number || layered ||
		    (shared > 0 && shared >= bar && e->rows >= FEWEST_ROWS))
			add_pair(fitting, a, b);
		decisive |= clear;
	}
	if (!decisive)
		add_far_rivals(fitting, e, first);
	return decisive;
}

static Fitting
fitting_pairs(const Sheet *sheet, const Evidence *e)
{
	Fitting fitting = {.certain = true};
	int first = leading_columns(sheet, e);

	if ((size_t)first + 2 == sheet->width) {
		add_pair(&fitting, first, first + 1);
		return fitting;
	}
	add_like_named(&fitting, sheet, e);

	/* Lists of layers come bare, as "layer a b weight" or "a layer b layer weight". */
	bool may_have_layers = !sheet->columns && sheet->width >= 4;
	bool named = fitting.count > 0,
	     outdone = !named && add_rivals(&fitting, e, first, may_have_layers);
	bool halved = named && (is_taken(&fitting, first) || is_taken(&fitting, first + 1));

	if (!outdone && !halved && could_be_ends(e, first, first + 1) && !counts_rows(e, first))
		add_pair(&fitting, first, first + 1);
	else
		fitting.certain = named || outdone;
	return fitting;
}

static const char *
column_name(const Sheet *sheet, int column, Text *text)
{
	text->size = 0;
	if (sheet->columns && *sheet->columns[column])
		text_format(text, " (%s)", shown(span_of(sheet->columns[column])));
	return text_string(text);
}

static _Noreturn void
ask(Sheet *sheet, const Fitting *fitting)
{
	Text readings = {0}, names[2] = {0};

	sheet_row(sheet);
	if (!fitting->count)
		input_fail(sheet->in,
		           "no two columns look like the ends of links; if two are, name them with "
		           "--ends A,B");
	for (int i = 0; i < MIN(fitting->count, MOST_SHOWN); i++) {
		Ends ends = fitting->pair[i];

		text_format(&readings, "\n  --ends %d,%d links \"%s\"%s with \"%s\"%s",
		            ends.src + 1, ends.dst + 1, shown(sheet->cells[ends.src]),
		            column_name(sheet, ends.src, &names[0]), shown(sheet->cells[ends.dst]),
		            column_name(sheet, ends.dst, &names[1]));
	}
	input_fail(sheet->in,
	           "it is unclear which columns are the ends of links; say so with --ends A,B.  In "
	           "this row%s",
	           text_string(&readings));
}

/* The first rows of a sorted list may all have one end, so a doubt is settled by all rows. */
Ends
choose_ends(Sheet *sheet, Evidence *evidence)
{
	if (sheet->width < 2 || !evidence->rows)
		return (Ends){0, 1};
	/* Two columns have one reading, unless they are a name and a measurement. */
	if (sheet->width == 2 &&
	    (could_be_ends(evidence, 0, 1) ||
	     is_wordy(&evidence->columns[0]) == is_wordy(&evidence->columns[1])))
		return (Ends){0, 1};
	if (sheet->width == 2)
		ask(sheet, &(Fitting){0});

	Fitting fitting = fitting_pairs(sheet, evidence);
	bool usual = fitting.count == 1 && fitting.certain && fitting.pair[0].src == 0 &&
	             fitting.pair[0].dst == 1;

	if (!usual && !evidence->all_rows &&
	    !(sheet->columns && fitting.count == 1 && fitting.certain)) {
		evidence_free(evidence);
		*evidence = evidence_of(sheet, SIZE_MAX);
		fitting = fitting_pairs(sheet, evidence);
	}
	if (fitting.count != 1 || !fitting.certain)
		ask(sheet, &fitting);
	return fitting.pair[0];
}

void
take_commented_header(Sheet *sheet)
{
	if (sheet->columns || sheet->header_rule != HEADER_GUESS || !sheet_split_comment(sheet))
		return;
	for (size_t a = 0; a < MIN(sheet->count, JUDGED_COLUMNS); a++) {
		for (size_t b = 0; b < MIN(sheet->count, JUDGED_COLUMNS); b++) {
			if (are_like_names(sheet->cells[a], sheet->cells[b])) {
				sheet_take_header(sheet);
				return;
			}
		}
	}
}
