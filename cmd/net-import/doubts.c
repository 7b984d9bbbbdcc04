/* doubts - a header in unknown words looks like a link, and a name that starts with # like a
 * comment.  Once all the links are read, it shows whether such a row belongs among them. */
#include "doubts.h"

#include <ctype.h>

#include "evidence.h"

/* Words for the two ends that could as well be names, and so only raise a doubt. */
#define ROLE_WORDS                                                                                 \
	"sender|recipient|receiver|parent|child|head|tail|ego|alter|citing|cited|follower|"        \
	"followee|"                                                                                \
	"bait|prey|predator|regulator|start|end|subject|object|user|item|name|node|" SOURCE_WORDS  \
	"|" TARGET_WORDS

static uint32_t *
degrees_of(const Draft *draft)
{
	uint32_t *degrees = allocate((size_t)draft->ids.count, sizeof *degrees);

	for (size_t i = 0; i < draft->count; i++) {
		degrees[draft->ends[i].src]++;
		degrees[draft->ends[i].dst]++;
	}
	return degrees;
}

static bool
stands_alone(const uint32_t *degrees, Link link)
{
	return degrees[link.src] == 1 && degrees[link.dst] == 1;
}

/* Which of digits, capitals and small letters an encoded name has, a bit for each. */
static unsigned
style_of(Span name)
{
	unsigned style = 0;

	for (size_t i = 0; i < name.size; i += name.at[i] == '%' ? 3 : 1) {
		unsigned char c = (unsigned char)name.at[i];

		style |= isdigit(c) ? 1 : isupper(c) ? 2 : islower(c) ? 4 : 0;
	}
	return style;
}

/* The first link joins two nodes that appear nowhere else.  Are their names unlike the others? */
static bool
first_names_are_odd(const Draft *draft, const uint32_t *degrees)
{
	Span a = names_get(&draft->ids, 0), b = names_get(&draft->ids, 1),
	     other = names_get(&draft->ids, 2);
	bool style_recurs = false, others_alone = false;

	if (span_is(a, "0") && span_is(b, "1")) /* pandas numbers columns that have no names */
		return draft->weights ? draft->weights[0] == 2
		                      : !integer_read(other, &(int64_t){0});
	if (draft->weights || (style_of(a) | style_of(b)) == 1)
		return false;
	if (are_like_names(a, b))
		return other.size < a.size - 1 || memcmp(other.at, a.at, a.size - 1) != 0;
	for (Node v = 2; v < draft->ids.count; v++) {
		unsigned style = style_of(names_get(&draft->ids, v));

		style_recurs |= style == style_of(a) || style == style_of(b);
	}
	for (size_t i = 1; i < draft->count; i++)
		others_alone |= stands_alone(degrees, draft->ends[i]);
	return !style_recurs || (span_is_word(a, ROLE_WORDS) && span_is_word(b, ROLE_WORDS)) ||
	       (!others_alone && MIN(a.size, b.size) > 3 && !((style_of(a) | style_of(b)) & 1));
}

static bool
is_node(Draft *draft, const char *name)
{
	return names_find(&draft->ids, draft_encode(draft, span_of(name))) >= 0;
}

void
check_header(Draft *draft, const Sheet *sheet, Reading reading, long first_line)
{
	bool doubt = false;

	if (!sheet->columns && sheet->header_rule == HEADER_GUESS && draft->weights &&
	    draft->count > 1 && draft->ends[0].src == draft->ends[0].dst &&
	    draft->weights[0] == (double)draft->count - 1)
		fail_at(draft->in.name, first_line,
		        "this row could be a loop or the size of a sparse matrix; put Matrix "
		        "Market's banner above a matrix, or use --header no for a list");
	if (sheet->header_rule != HEADER_GUESS ||
	    (sheet->columns && (!*sheet->columns[0] || settings.ends)))
		return;
	if (sheet->columns) {
		doubt = is_node(draft, sheet->columns[reading.src]) ||
		        is_node(draft, sheet->columns[reading.dst]);
	} else if (draft->count >= 2 && draft->ids.count > 2) {
		uint32_t *degrees = degrees_of(draft);

		doubt = stands_alone(degrees, draft->ends[0]) &&
		        first_names_are_odd(draft, degrees);
		free(degrees);
	}
	if (doubt)
		fail_at(draft->in.name, sheet->columns ? MAX(first_line - 1, 1) : first_line,
		        "this row could be a header or a link; say which with --header yes or "
		        "--header no");
}

static bool
is_marked(Span name)
{
	return span_starts(name, "%23") || span_starts(name, "%25");
}

/* A row that was taken as a link may be one that was commented out, if its first name without the
 * mark is a node; or a remark, if it has nothing to do with the rest.  And one that was passed over
 * may be a link, if other names start so. */
void
check_comments(const Draft *draft, const Sheet *sheet)
{
	long line = 0;

	if (sheet->comment_rule != COMMENTS_GUESS || (!sheet->marked_row && !sheet->bare_comment))
		return;

	uint32_t *degrees = degrees_of(draft);
	bool marked_ends = false, strays = false;

	for (const Link *link = draft->ends; link && link < draft->ends + draft->count; link++) {
		Span name = names_get(&draft->ids, link->src);

		marked_ends |= is_marked(names_get(&draft->ids, link->dst));
		strays |= is_marked(name) &&
		          (stands_alone(degrees, *link) ||
		           names_find(&draft->ids, span_after(name, strlen("%23"))) >= 0);
	}
	free(degrees);
	if (marked_ends ? sheet->bare_comment : strays)
		line = marked_ends ? sheet->bare_comment : sheet->marked_row;
	if (line)
		fail_at(draft->in.name, line,
		        "rows that start with # or %%, as this one does, could be comments or "
		        "links; say which with --comments yes or --comments no");
}
