/* spelling - a name as a user gives it, which may be plain or copied from hypnet's output. */
#ifndef SPELLING_H
#define SPELLING_H

#include "stream/network.h"

/* Encodes text, unless it is just what text_encode would make of some other.
 * A first character that a report has encoded, lest it start a formula, is given back. */
void text_recode(Text *text, Span either);
/* The two nodes that a user means by two names: plain, or as a stream or a report has them.
 * Anything else is an error at that line. */
Link network_between(const Network *net, Span a, Span b, const char *file, long line);

#endif
