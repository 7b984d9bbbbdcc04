/* memory - allocation that succeeds or ends the program. */
#include <sys/mman.h>
#include <unistd.h>

#include "core/base.h"

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

static size_t
bytes_for(size_t count, size_t size)
{
	if (size && count > PTRDIFF_MAX / size)
		fail("out of memory: %zu items of %zu bytes", count, size);
	return MAX(count * size, 1);
}

/* Large arrays are read at random; huge pages spare them most faults and TLB misses. */
static void *
checked(void *memory, size_t bytes)
{
	if (!memory)
		fail("out of memory: cannot get %zu more bytes", bytes);
#ifdef MADV_HUGEPAGE
	if (bytes >= HUGE_PAGE) {
		size_t lead = (uintptr_t)memory % (size_t)getpagesize();

		madvise((char *)memory - lead, bytes + lead, MADV_HUGEPAGE);
	}
#endif
	return memory;
}

void *
allocate(size_t count, size_t size)
{
	return checked(calloc(bytes_for(count, size), 1), count * size);
}

void *
allocate_aligned(size_t count, size_t size)
{
	size_t bytes = bytes_for(count, size);
	size_t unit = bytes >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;

	bytes = blocks(bytes, unit) * unit;
	return checked(aligned_alloc(unit, bytes), bytes);
}

void *
reallocate(void *array, size_t count, size_t size)
{
	return checked(realloc(array, bytes_for(count, size)), count * size);
}
