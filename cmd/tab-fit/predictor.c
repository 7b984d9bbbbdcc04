/* predictor - tell amounts from labels.  Holds each distinct cell once. */
#include "predictor.h"

#include <math.h>

#include "tables/labels.h"

/* Words in the name of a column whose whole numbers are, as a rule, codes. */
#define CODE_WORDS                                                                                 \
	"id|code|label|group|class|category|type|site|center|centre|scanner|batch|cohort|study|"   \
	"dataset|subject|participant|family|litter|cage|strain|genotype|race|ethnicity|sex|"       \
	"gender|diagnosis|dx|condition|treatment|arm|region|system|community"

enum { MOST_LABELS = 1000, FEW_VALUES = 9 };

static void
sight(Sighting *first, const Input *in, int32_t code)
{
	if (!first->file)
		*first = (Sighting){span_copy(span_of(in->name)), in->line, code};
}

double
predictor_read(Predictor *p, Reader *reader, int column)
{
	const Sheet *sheet = &reader->sheet;
	double number = NAN;

	if (sheet_is_missing(sheet, sheet->cells[column]))
		return NAN;

	int32_t known = p->spellings.count;
	int32_t code = names_add(&p->spellings, reader_label(reader, column));

	if (code < known)
		return code;
	if (p->kind == NUMBERS)
		number = reader_number(reader, column);
	else if (p->kind == UNDECIDED)
		sight(sheet_is_number(sheet, sheet->cells[column], &number) ? &p->number : &p->word,
		      sheet->in, code);
	if (isinf(number))
		sight(&p->infinite, sheet->in, code);
	p->meaning = grow(p->meaning, (size_t)known, sizeof *p->meaning);
	p->meaning[code] = number;
	return code;
}

static bool
is_named_like_codes(const Predictor *p)
{
	for (const char *word = p->name; *word; word += strspn(word, "_-. ")) {
		size_t size = strcspn(word, "_-. ");

		if (span_is_word((Span){word, size}, CODE_WORDS))
			return true;
		word += size;
	}
	return false;
}

/* Two values give the same test as numbers or as labels; three or more whole ones need not. */
static void
check_for_codes(const Predictor *p)
{
	double least = INFINITY, most = -INFINITY;
	int32_t count = p->spellings.count;

	for (int32_t code = 0; code < count; code++) {
		if (p->meaning[code] != floor(p->meaning[code]))
			return;
		least = fmin(least, p->meaning[code]);
		most = fmax(most, p->meaning[code]);
	}
	if (count < 3)
		return;
	if (is_named_like_codes(p))
		fail_at(p->number.file, p->number.line,
		        "the whole numbers in %s may be codes; give --labels %s if they name "
		        "groups, or --numbers %s to fit a slope",
		        p->name, p->name, p->name);
	if (count <= FEW_VALUES && least <= 1 && most - least == count - 1)
		note("fitting a slope to %s; if %g to %g only name groups, give --labels %s",
		     p->name, least, most, p->name);
}

/* The place of the label that this one counts as, which may be new. */
static int32_t
add_label(Predictor *p, Span label, CaseRule letter_case)
{
	for (int32_t i = 0; letter_case != CASE_KEEP && i < p->labels.count; i++) {
		if (!span_alike(label, names_get(&p->labels, i)))
			continue;
		if (letter_case == CASE_ASK)
			fail("\"%s\" and \"%s\" in %s differ only in letter case; --case fold "
			     "makes them one group, --case keep two",
			     shown(names_get(&p->labels, i)), shown(label), p->name);
		return i;
	}
	return names_add(&p->labels, label);
}

static void
sort_labels(Predictor *p, CaseRule letter_case)
{
	if (p->spellings.count > MOST_LABELS)
		fail("%s has %d labels, and the limit is %d", p->name, p->spellings.count,
		     MOST_LABELS);

	int32_t *order = labels_in_order(&p->spellings);

	for (int32_t i = 0; i < p->spellings.count; i++)
		p->meaning[order[i]] =
			add_label(p, names_get(&p->spellings, order[i]), letter_case);
	free(order);
}

void
predictor_settle(Predictor *p, CaseRule letter_case, bool ranked)
{
	if (p->word.file && p->number.file)
		fail_at(p->word.file, p->word.line,
		        "%s has the word \"%s\" among numbers such as %s; mend it, write NA if it "
		        "is missing, or give --labels %s if all of them name groups",
		        p->name, shown(names_get(&p->spellings, p->word.code)),
		        shown(names_get(&p->spellings, p->number.code)), p->name);
	if (p->infinite.file && !ranked)
		fail_at(p->infinite.file, p->infinite.line,
		        "%s is infinite, which only --rank can fit", p->name);
	if (p->number.file)
		check_for_codes(p);
	if (p->kind == UNDECIDED)
		p->kind = p->word.file ? LABELS : NUMBERS;
	if (p->kind == LABELS)
		sort_labels(p, letter_case);
}
