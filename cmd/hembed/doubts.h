/* doubts - say when a fit means little.  Each doubt gets one note, however many networks raise
 * it. */
#ifndef DOUBTS_H
#define DOUBTS_H

#include "map.h"

typedef enum { NO_CLUSTERING, TOO_COLD, TOO_HOT, LENGTHS_RENAMED, LENGTHS_KEPT, DOUBTS } Doubt;

void raise_doubt(Doubt doubt, const Network *net);
/* Raises those that a fit deserves; `temperature` is the mean over its maps. */
void judge_fit(const Network *net, const Subject *subject, double temperature);
void note_doubts(long networks);

#endif
