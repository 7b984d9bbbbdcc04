/* ends - which two columns of a list hold its links' ends, where no word such as "source" says. */
#ifndef ENDS_H
#define ENDS_H

#include "evidence.h"

typedef struct {
	int src, dst;
} Ends;

/* Makes the comment above a table its header, if it has a name for each column and two are
 * alike. */
void take_commented_header(Sheet *sheet);
/* An error unless just one pair of columns fits.  May gather the evidence anew, from all rows. */
Ends choose_ends(Sheet *sheet, Evidence *evidence);

#endif
