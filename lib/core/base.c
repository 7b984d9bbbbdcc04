/* base - messages, progress and exits. */
#include "core/base.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

const char *program_name = "hypnet";
bool quiet;

static pthread_mutex_t stderr_lock = PTHREAD_MUTEX_INITIALIZER;
static bool progress_showing;
static const char *volatile unfinished_file;

/* Takes the lock on stderr and prints one message; the caller unlocks or exits. */
static void say(const char *file, long line, const char *format, va_list args) PRINTF(3, 0);

static void
say(const char *file, long line, const char *format, va_list args)
{
	pthread_mutex_lock(&stderr_lock);
	fprintf(stderr, "%s%s: ", progress_showing ? "\r\033[K" : "", program_name);
	if (file)
		fprintf(stderr, line > 0 ? "%s:%ld: " : "%s: ", file, line);
	vfprintf(stderr, format, args);
	fputc('\n', stderr);
	fflush(stderr);
	progress_showing = false;
}

/* _exit, since other threads may still be at work. */
static _Noreturn void
give_up(int status)
{
	if (unfinished_file)
		unlink(unfinished_file);
	_exit(status);
}

void
vfail_at(const char *file, long line, const char *format, va_list args)
{
	say(file, line, format, args);
	give_up(1);
}

void
fail(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vfail_at(NULL, 0, format, args);
}

void
fail_at(const char *file, long line, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vfail_at(file, line, format, args);
}

void
fail_usage(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	say(NULL, 0, format, args);
	va_end(args);
	fprintf(stderr, "Try '%s --help'.\n", program_name);
	fflush(stderr);
	give_up(2);
}

void
note(const char *format, ...)
{
	va_list args;

	if (quiet)
		return;
	va_start(args, format);
	say(NULL, 0, format, args);
	va_end(args);
	pthread_mutex_unlock(&stderr_lock);
}

static void
on_signal(int number)
{
	if (unfinished_file)
		unlink(unfinished_file);
	signal(number, SIG_DFL);
	raise(number);
}

void
remove_on_failure(const char *path)
{
	unfinished_file = path;
	for (int n = 1; n < NSIG; n++) {
		bool survived = n == SIGCHLD || n == SIGCONT || n == SIGURG || n == SIGWINCH ||
		                n == SIGTSTP || n == SIGTTIN || n == SIGTTOU;
		struct sigaction old;

		if (!survived && !sigaction(n, NULL, &old) && old.sa_handler == SIG_DFL)
			signal(n, on_signal);
	}
}

double
seconds_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void
progress(const char *task, double started, double share_done)
{
	static double last_shown;
	double now = seconds_now(), spent = now - started;

	if (quiet || spent < 2 || share_done <= 0)
		return;
	pthread_mutex_lock(&stderr_lock);
	if (share_done >= 1 && progress_showing) {
		fputs("\r\033[K", stderr);
		progress_showing = false;
	} else if (share_done < 1 && now - last_shown > 0.25) {
		long left = (long)(spent / share_done - spent) + 1;

		last_shown = now;
		progress_showing = isatty(STDERR_FILENO);
		if (progress_showing)
			fprintf(stderr, "\r%s: %s %d%%, %ld:%02ld:%02ld left\033[K", program_name,
			        task, (int)(100 * share_done), left / 3600, left / 60 % 60,
			        left % 60);
	}
	fflush(stderr);
	pthread_mutex_unlock(&stderr_lock);
}
