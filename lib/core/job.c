/* job - do numbered items of work on all threads. */
#include "core/job.h"

#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define THREAD_SPACE (72U << 20) /* addresses that glibc reserves for a stack and a heap */

typedef struct {
	const Job *job;
	double started;
	atomic_size_t taken, done;
	atomic_int workers;
	size_t turn; /* the item that may finish next */
	pthread_mutex_t lock;
	pthread_cond_t turn_passed;
} Run;

int thread_count = 1;

static double memory;
static _Thread_local bool in_team;

/* A number in a cgroup's file.  No file, "max" or -1 gives NaN, which fmin passes over. */
static double
setting(const char *group, const char *name, int place)
{
	char path[1 << 14], words[2][32];

	snprintf(path, sizeof path, "%s/%s", group, name);
	FILE *file = fopen(path, "r");
	bool found = file && fscanf(file, "%31[0-9] %31[0-9]", words[0], words[1]) > place;

	if (file)
		fclose(file);
	return found ? strtod(words[place], NULL) : NAN;
}

void
use_machine(int threads, const char *list, const char *mount)
{
	FILE *file = fopen(list, "r");
	struct rlimit limit;
	double cpus = (double)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);

	memory = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
#ifdef CPU_COUNT
	cpu_set_t allowed;

	cpus = sched_getaffinity(0, sizeof allowed, &allowed) ? cpus : CPU_COUNT(&allowed);
#endif
	/* Lines are ID:CONTROLLERS:PATH; v2 names no controller, and v1 has a folder for each.
	 * The ancestors' limits hold too, and a container may see only the topmost. */
	for (char line[1 << 13], at[1 << 13]; file && fgets(line, sizeof line, file);) {
		char *rest = line + strcspn(line, ":") + 1, *names = strsep(&rest, ":");

		snprintf(at, sizeof at, "%s/%s%s", mount, strsep(&names, ","), strsep(&rest, "\n"));
		for (; strlen(at) > strlen(mount); *strrchr(at, '/') = 0) {
			cpus = fmin(cpus, setting(at, "cpu.max", 0) / setting(at, "cpu.max", 1));
			cpus = fmin(cpus, setting(at, "cpu.cfs_quota_us", 0) /
			                          setting(at, "cpu.cfs_period_us", 0));
			memory = fmin(memory, setting(at, "memory.max", 0));
			memory = fmin(memory, setting(at, "memory.high", 0));
			memory = fmin(memory, setting(at, "memory.limit_in_bytes", 0));
		}
	}
	if (file)
		fclose(file);
	thread_count = threads ? threads : (int)ceil(cpus);
	if (!getrlimit(RLIMIT_AS, &limit) && limit.rlim_cur != RLIM_INFINITY) {
		thread_count =
			(int)MIN((size_t)thread_count, 1 + limit.rlim_cur / 4 / THREAD_SPACE);
		memory = fmin(memory, 0.75 * (double)limit.rlim_cur);
	}
}

int
job_workers(const Job *job)
{
	size_t workers = in_team ? 1 : MIN(job->count, (size_t)thread_count);

	if (job->worker_bytes)
		workers = MIN(workers, (size_t)memory / 4 * 3 / job->worker_bytes);
	return (int)MAX(workers, 1);
}

static void
take_items(Run *run)
{
	const Job *job = run->job;
	int worker = run->workers++;

	for (size_t item; (item = run->taken++) < job->count;) {
		job->work(job->context, item, worker);
		if (job->finish) {
			pthread_mutex_lock(&run->lock);
			while (run->turn != item)
				pthread_cond_wait(&run->turn_passed, &run->lock);
			job->finish(job->context, item, worker);
			run->turn++;
			pthread_cond_broadcast(&run->turn_passed);
			pthread_mutex_unlock(&run->lock);
		}
		if (job->task)
			progress(job->task, run->started, (double)++run->done / (double)job->count);
	}
}

static void *
join_team(void *run)
{
	in_team = true;
	take_items(run);
	in_team = false;
	return NULL;
}

void
job_run(const Job *job)
{
	Run run = {.job = job,
	           .started = seconds_now(),
	           .lock = PTHREAD_MUTEX_INITIALIZER,
	           .turn_passed = PTHREAD_COND_INITIALIZER};
	int helpers = job_workers(job) - 1, started = 0;

	if (!helpers) {
		take_items(&run);
		return;
	}
	pthread_t *threads = allocate((size_t)helpers, sizeof *threads);

	/* If the system grants fewer threads, those that it grants do all the work. */
	while (started < helpers && !pthread_create(&threads[started], NULL, join_team, &run))
		started++;
	join_team(&run);
	while (started > 0)
		pthread_join(threads[--started], NULL);
	free(threads);
}
