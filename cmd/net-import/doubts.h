/* doubts - check the guesses about a list's first row and its comments against the whole list. */
#ifndef DOUBTS_H
#define DOUBTS_H

#include "draft.h"
#include "reading.h"

/* `first_line` is that of the first link. */
void check_header(Draft *draft, const Sheet *sheet, Reading reading, long first_line);
void check_comments(const Draft *draft, const Sheet *sheet);

#endif
