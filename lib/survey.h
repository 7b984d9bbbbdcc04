/* survey - visit each network of a stream, small ones side by side, keeping their order. */
#ifndef SURVEY_H
#define SURVEY_H

#include "report.h"
#include "stream.h"

typedef struct {
	Stream *stream;
	/* Writes a network's records, or its rows for the report. */
	void (*visit)(void *context, Network *net, Output *out);
	void *context;
	Output *out;       /* either this, */
	Report *report;    /* or this */
	size_t small;      /* a network with more nodes is visited alone, and has all threads */
	bool writes_pairs; /* so what a visit writes may be the square of its network */
} Survey;

void survey_run(const Survey *survey);

#endif
