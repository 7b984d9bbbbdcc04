/* timed - run a bash command, and print its wall seconds and its largest process's megabytes. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base.h"

int
main(int argc, char **argv)
{
	double started = seconds_now();
	struct rusage usage;
	int status;

	if (argc != 2)
		fail("usage: timed COMMAND");

	pid_t child = fork();

	if (child == 0) {
		if (freopen("/dev/null", "w", stdout))
			execlp("bash", "bash", "-o", "pipefail", "-c", argv[1], (char *)NULL);
		_exit(127);
	}
	if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
		fail("failed: %s", argv[1]);
	printf("%.4f %.0f\n", seconds_now() - started, (double)usage.ru_maxrss / 1024);
	return 0;
}
