/* results - what the user is told of the fits. */
#ifndef RESULTS_H
#define RESULTS_H

#include "fits.h"

/* Notes what was left out and why.  Without strata, it is an error if nothing could be fitted. */
void explain_fits(const Fits *fits, const Data *data);
void write_fits(const Fits *fits, const Data *data, bool permuted);

#endif
