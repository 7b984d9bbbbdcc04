/* rows - write a study's tests as a report. */
#ifndef ROWS_H
#define ROWS_H

#include "study.h"

void write_report(const Study *study);

#endif
