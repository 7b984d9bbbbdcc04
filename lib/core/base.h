/* base - messages, exits and memory.  These helpers succeed or end the program. */
#ifndef BASE_H
#define BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define PRINTF(string, first) __attribute__((format(printf, string, first)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define LENGTH(array) (sizeof(array) / sizeof *(array))

#define PI 3.14159265358979323846
#define LN2 0.693147180559945309
#define MAX_NODES 100000000
#define MAX_LINKS 2147483647
#define MAX_LINE (64 << 20)

enum { MANTISSA_BITS = 52, EXPONENT_BIAS = 1023 }; /* of a double */

typedef int32_t Node;

extern const char *program_name;
extern bool quiet;

/* Bad data or I/O ends with status 1, bad usage with 2.  A line of 0 is left out. */
_Noreturn void fail(const char *format, ...) PRINTF(1, 2);
_Noreturn void fail_at(const char *file, long line, const char *format, ...) PRINTF(3, 4);
_Noreturn void vfail_at(const char *file, long line, const char *format, va_list args) PRINTF(3, 0);
_Noreturn void fail_usage(const char *format, ...) PRINTF(1, 2);
void note(const char *format, ...) PRINTF(1, 2);

/* Names a file to be removed if the program fails or is stopped; NULL for none. */
void remove_on_failure(const char *path);

/* Shows how far a task has come, once it has lasted two seconds on a terminal. */
double seconds_now(void);
void progress(const char *task, double started, double share_done);

void *allocate(size_t count, size_t size);         /* zeroed */
void *allocate_aligned(size_t count, size_t size); /* not zeroed; starts a cache line */
void *reallocate(void *array, size_t count, size_t size);

/* Makes room for element [count] of an array that only this function has sized. */
static inline void *
grow(void *array, size_t count, size_t size)
{
	if (array && (count < 16 || (count & (count - 1))))
		return array;
	return reallocate(array, MAX(2 * count, 16), size);
}

/* How many blocks of `size` it takes to hold `count`. */
static inline size_t
blocks(size_t count, size_t size)
{
	return (count + size - 1) / size;
}

#endif
