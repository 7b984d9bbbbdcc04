/* weights - which of a link's attributes is its weight, in every format. */
#ifndef WEIGHTS_H
#define WEIGHTS_H

#include "draft.h"

bool weights_unwanted(void); /* by --weight none */
/* Gives a link an attribute, in plain text.  That which has just the weight's name weighs it. */
void set_on_link(Draft *draft, size_t link, Span column, Span value);
/* Makes a column of the links their weight, if it holds nothing but numbers. */
void weigh_if_numbers(Draft *draft, const char *column);
/* Obeys --weight, once the network is read. */
void settle_weights(Draft *draft);

#endif
