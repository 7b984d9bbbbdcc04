/* weights - which of a link's attributes is its weight, in every format.
 * It is the one that --weight names, or else "weight".  A name in another letter case counts only
 * where the exact one is absent. */
#include "weights.h"

#include "tables/sheet.h"

bool
weights_unwanted(void)
{
	return settings.weight_column && !strcmp(settings.weight_column, "none");
}

static const char *
weight_name(void)
{
	return settings.weight_column && !weights_unwanted() ? settings.weight_column : "weight";
}

static bool
read_weight(Span cell, double *weight)
{
	*weight = NAN;
	return number_read(span_trim(cell), weight) || is_missing(span_trim(cell));
}

void
set_on_link(Draft *draft, size_t link, Span column, Span value)
{
	double weight;

	if (!span_is(column, weight_name())) {
		draft_set(draft, &draft->links, column, link, value);
	} else if (!weights_unwanted()) {
		if (!read_weight(value, &weight))
			input_fail(&draft->in,
			           "%s: expected a number, got \"%s\"; --weight none leaves it out",
			           shown(column), shown(value));
		draft_weigh(draft, link, weight);
		draft->weight_found = true;
	}
}

/* Returns the first cell that is no number, with nothing changed; or else nothing. */
static Span
weigh_by(Draft *draft, int column)
{
	double weight;

	for (size_t i = 0; i < draft->count; i++)
		if (!read_weight(attribute_get(&draft->links, column, i), &weight))
			return attribute_get(&draft->links, column, i);
	for (size_t i = 0; i < draft->count; i++) {
		read_weight(attribute_get(&draft->links, column, i), &weight);
		draft_weigh(draft, i, weight);
	}
	attribute_drop(&draft->links, column);
	draft->weight_found = true;
	draft->ones_mean_links = false;
	return span_of("");
}

void
weigh_if_numbers(Draft *draft, const char *column)
{
	int place = attribute_find(&draft->links, span_of(column));

	if (place >= 0 && !draft->weights && !settings.weight_column &&
	    attribute_find(&draft->links, span_of("weight")) < 0)
		weigh_by(draft, place);
}

void
settle_weights(Draft *draft)
{
	if (weights_unwanted()) {
		free(draft->weights);
		draft->weights = NULL;
		return;
	}
	Span name = span_of(weight_name());

	/* Where a weight is known by its place in a row, its name is "weight". */
	if (draft->weight_found || !draft->count ||
	    (draft->weights && span_is_word(name, "weight")))
		return;

	int column = attribute_find(&draft->links, draft_encode(draft, name));

	if (column < 0 && settings.weight_column)
		fail_at(draft->in.name, 0, "--weight: the links have no column named \"%s\"",
		        shown(name));

	Span word = column < 0 ? span_of("") : weigh_by(draft, column);

	if (word.size)
		fail_at(draft->in.name, 0, "%s: expected a number, got \"%s\"; see --weight",
		        shown_decoded(names_get(&draft->links.names, column)), shown(word));
}
