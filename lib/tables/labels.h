/* labels - the one rule by which the values of a column name groups, and are put in order.
 * Two labels are the same only if their text is: 1.1 and 1.10 are two, and so are F and f. */
#ifndef LABELS_H
#define LABELS_H

#include "core/names.h"

/* Numbers come first, by value; then words, byte by byte but with the numbers in them by value,
 * so that m2 comes before m10; and NA last. */
int labels_compare(Span a, Span b);
int32_t *labels_in_order(const Names *labels); /* their places; to free */

#endif
