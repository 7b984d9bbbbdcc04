/* job - do numbered items of work on all threads. */
#include "core/job.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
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

static size_t memory;
static _Thread_local bool in_team;

static int
cpu_count(void)
{
#ifdef CPU_COUNT
	cpu_set_t allowed;

	if (!sched_getaffinity(0, sizeof allowed, &allowed))
		return CPU_COUNT(&allowed);
#endif
	return (int)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

void
use_machine(int threads)
{
	struct rlimit limit;

	thread_count = threads ? threads : cpu_count();
	memory = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
	if (!getrlimit(RLIMIT_AS, &limit) && limit.rlim_cur != RLIM_INFINITY) {
		thread_count =
			(int)MIN((size_t)thread_count, 1 + limit.rlim_cur / 4 / THREAD_SPACE);
		memory = MIN(memory, limit.rlim_cur / 4 * 3);
	}
}

int
job_workers(const Job *job)
{
	size_t workers = in_team ? 1 : MIN(job->count, (size_t)thread_count);

	if (job->worker_bytes)
		workers = MIN(workers, memory / 4 * 3 / job->worker_bytes);
	return (int)MAX(workers, 1);
}

static void
finish_in_turn(Run *run, size_t item, int worker)
{
	pthread_mutex_lock(&run->lock);
	while (run->turn != item)
		pthread_cond_wait(&run->turn_passed, &run->lock);
	run->job->finish(run->job->context, item, worker);
	run->turn++;
	pthread_cond_broadcast(&run->turn_passed);
	pthread_mutex_unlock(&run->lock);
}

static void
take_items(Run *run)
{
	const Job *job = run->job;
	int worker = run->workers++;

	for (size_t item; (item = run->taken++) < job->count;) {
		job->work(job->context, item, worker);
		if (job->finish)
			finish_in_turn(run, item, worker);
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
