/* svg-order - the order in which legends and axes list their labels. */
#include <math.h>

#include "number.h"
#include "svg.h"

/* A label is a stem and perhaps a number behind it, so that m=2 comes before m=10. */
typedef struct {
	Span text, stem;
	double value;
	int32_t place;
} Label;

static Label
label_of(Span text, int32_t place)
{
	Label label = {text, {text.at, 0}, 0, place};

	while (label.stem.size < text.size &&
	       (label.stem.size + 30 < text.size ||
	        (label.stem.size && text.at[label.stem.size] == '-' &&
	         text.at[label.stem.size - 1] != '=') ||
	        !number_read(span_after(text, label.stem.size), &label.value)))
		label.stem.size++;
	if (label.stem.size == text.size)
		label.value = -INFINITY;
	return label;
}

static int
compare_labels(const void *a, const void *b)
{
	const Label *p = a, *q = b;
	int missing = span_is(p->text, "NA") - span_is(q->text, "NA");
	int letters = memcmp(p->stem.at, q->stem.at, MIN(p->stem.size, q->stem.size));

	if (missing || letters)
		return missing ? missing : letters;
	if (p->stem.size != q->stem.size)
		return p->stem.size < q->stem.size ? -1 : 1;
	return p->value != q->value ? (p->value < q->value ? -1 : 1) : p->place - q->place;
}

int32_t *
labels_in_order(const Names *labels)
{
	size_t count = (size_t)labels->count;
	Label *sorted = allocate(count, sizeof *sorted);
	int32_t *order = allocate(count, sizeof *order);

	for (int32_t i = 0; i < labels->count; i++)
		sorted[i] = label_of(names_get(labels, i), i);
	qsort(sorted, count, sizeof *sorted, compare_labels);
	for (size_t i = 0; i < count; i++)
		order[i] = sorted[i].place;
	free(sorted);
	return order;
}
