/* job - do numbered items of work on all threads.
 * What an item is never depends on the number of threads, and so no result does. */
#ifndef JOB_H
#define JOB_H

#include "core/base.h"

typedef void Work(void *context, size_t item, int worker);

typedef struct {
	size_t count;
	Work *work;
	Work *finish; /* optional: follows `work` on the same worker, one at a time, in order */
	void *context;
	const char *task;    /* optional: what to call the job when showing progress */
	size_t worker_bytes; /* optional: memory that each worker will need */
} Job;

extern int thread_count;

/* Sets that; 0 means one for each CPU allowed, also by the cgroups in `list`, under `mount`. */
void use_machine(int threads, const char *list, const char *mount);
/* Workers are numbered from 0 to below this.  A job inside another's item has one. */
int job_workers(const Job *job);
void job_run(const Job *job);

#endif
