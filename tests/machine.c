/* machine - "machine LIST MOUNT THREADS MEGABYTES" prints the threads and the workers of that size
 * which a program would use, given a mock of /proc/self/cgroup and one of /sys/fs/cgroup. */
#include <stdio.h>

#include "core/job.h"

int
main(int argc, char **argv)
{
	if (argc != 5)
		fail("usage: machine LIST MOUNT THREADS MEGABYTES");
	use_machine((int)strtol(argv[3], NULL, 10), argv[1], argv[2]);

	Job job = {.count = 1000, .worker_bytes = strtoul(argv[4], NULL, 10) * 1000000};

	printf("%d %d\n", thread_count, job_workers(&job));
	return 0;
}
