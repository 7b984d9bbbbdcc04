/* rows - turn sums into the rows of the report. */
#ifndef ROWS_H
#define ROWS_H

#include "score.h"

void write_columns(Text *text, const Settings *settings);
void write_score(Text *text, const Score *score, const Settings *settings);

#endif
