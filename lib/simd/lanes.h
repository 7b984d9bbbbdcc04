/* lanes - sixteen doubles handled as one, in GCC and Clang vector extensions.
 *
 * A file named *.simd.c is compiled twice: for any CPU, and on x86-64 for AVX2 as well.  It
 * names its entry points TUNED(name), and callers pick one at run time with BEST(name).
 * Only the few operations here that C cannot spell know which instruction set is in use. */
#ifndef LANES_H
#define LANES_H

#include <math.h>

#include "core/base.h"

extern bool use_avx2;

#ifdef __x86_64__
#include <immintrin.h>
#define BEST(name) (use_avx2 ? name##_avx2 : name##_plain)
#else
#define BEST(name) name##_plain
#endif

#ifdef FOR_AVX2
#define TUNED(name) name##_avx2
#define X86(operation) _mm256_##operation##_pd
#define X86_FLOATS(operation) _mm256_##operation##_ps
#define WIDTH 4
#else
#define TUNED(name) name##_plain
#define X86(operation) _mm_##operation##_pd
#define X86_FLOATS(operation) _mm_##operation##_ps
#define WIDTH 2
#endif

enum { LANES = 16, PARTS = LANES / WIDTH, ALL_LANES = (1 << LANES) - 1 };

typedef double Vec __attribute__((vector_size(8 * WIDTH)));
typedef int64_t Bits __attribute__((vector_size(8 * WIDTH))); /* what comparing Vecs gives */
typedef uint64_t Words __attribute__((vector_size(8 * WIDTH)));
typedef uint16_t Mask; /* a bit for each lane */

typedef union {
	_Alignas(64) double lane[LANES];
	Vec part[PARTS];
} Lanes;

/* Whole numbers, twice as many to a vector. */
enum { INT_PARTS = PARTS / 2 };

typedef int32_t Ints __attribute__((vector_size(8 * WIDTH)));

typedef int32_t Narrow __attribute__((vector_size(4 * WIDTH))); /* as many as a Vec has */

typedef union {
	_Alignas(64) int32_t lane[LANES];
	Ints part[INT_PARTS];
	Narrow narrow[PARTS];
} IntLanes;

static inline Vec
splat(double x)
{
	return x - (Vec){0};
}

/* `x` where the condition holds, and 0 elsewhere. */
static inline Vec
only(Bits condition, Vec x)
{
	return (Vec)(condition & (Bits)x);
}

static inline Vec
choose(Bits condition, Vec yes, Vec no)
{
#ifdef FOR_AVX2
	return X86(blendv)(no, yes, (Vec)condition);
#else
	return (Vec)((condition & (Bits)yes) | (~condition & (Bits)no));
#endif
}

static inline Vec
lesser(Vec a, Vec b)
{
#ifdef __x86_64__
	return X86(min)(a, b);
#else
	return choose(a < b, a, b);
#endif
}

static inline Vec
greater(Vec a, Vec b)
{
#ifdef __x86_64__
	return X86(max)(a, b);
#else
	return choose(a > b, a, b);
#endif
}

static inline Ints
lesser_ints(Ints a, Ints b)
{
#ifdef FOR_AVX2
	return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
#else
	return b ^ ((a ^ b) & (a < b));
#endif
}

static inline Ints
greater_ints(Ints a, Ints b)
{
#ifdef FOR_AVX2
	return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
#else
	return a ^ ((a ^ b) & (a < b));
#endif
}

static inline bool
any_of(Ints condition)
{
#ifdef __x86_64__
	return X86_FLOATS(movemask)((float __attribute__((vector_size(8 * WIDTH)))) condition);
#else
	return condition[0] | condition[1] | condition[2] | condition[3];
#endif
}

static inline Vec
square_root(Vec x)
{
#ifdef __x86_64__
	return X86(sqrt)(x);
#else
	return (Vec){sqrt(x[0]), sqrt(x[1])};
#endif
}

/* From a condition to a bit for each of its lanes, and back from one part of a mask. */
static inline unsigned
mask_of(Bits condition)
{
#ifdef __x86_64__
	return (unsigned)X86(movemask)((Vec)condition);
#else
	return (unsigned)((condition[0] & 1) | (condition[1] & 2));
#endif
}

static inline Bits
lanes_in(unsigned mask, int part)
{
#define SPREAD(m)                                                                                  \
	{                                                                                          \
		{                                                                                  \
			-((m)&1), -((m) >> 1 & 1), -((m) >> 2 & 1), -((m) >> 3)                    \
		}                                                                                  \
	}
	static const union {
		int64_t lane[4];
		Bits bits;
	} spread[] = {SPREAD(0),  SPREAD(1),  SPREAD(2),  SPREAD(3), SPREAD(4),  SPREAD(5),
	              SPREAD(6),  SPREAD(7),  SPREAD(8),  SPREAD(9), SPREAD(10), SPREAD(11),
	              SPREAD(12), SPREAD(13), SPREAD(14), SPREAD(15)};
#undef SPREAD

	return spread[mask >> WIDTH * part & ((1 << WIDTH) - 1)].bits;
}

static inline Vec
part_of_ints(const IntLanes *ints, int part)
{
#ifdef FOR_AVX2
	return _mm256_cvtepi32_pd((__m128i)ints->narrow[part]);
#else
	return __builtin_convertvector(ints->narrow[part], Vec);
#endif
}

/* Sets the lanes of a mask to those of `from`. */
static inline void
set_ints(IntLanes *to, unsigned mask, const IntLanes *from)
{
	static const IntLanes bit = {
		{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768}};

	for (int p = 0; p < INT_PARTS; p++) {
		Ints kept = (bit.part[p] & (int32_t)mask) == 0;

		to->part[p] = (kept & to->part[p]) | (~kept & from->part[p]);
	}
}

static inline void
fill_lanes(Lanes *lanes, double x)
{
	for (int p = 0; p < PARTS; p++)
		lanes->part[p] = splat(x);
}

static inline void
prefetch_lanes(const Lanes *lanes)
{
	__builtin_prefetch(lanes->lane);
	__builtin_prefetch(lanes->lane + LANES / 2);
}

static inline double
sum_of_lanes(Vec x)
{
#ifdef FOR_AVX2
	x += (Vec){x[2], x[3], x[0], x[1]};
#endif
	return x[0] + x[1];
}

static inline double
least_of(const Lanes *lanes)
{
	Vec least = lanes->part[0];

	for (int p = 1; p < PARTS; p++)
		least = lesser(least, lanes->part[p]);
#ifdef FOR_AVX2
	least = lesser(least, (Vec){least[2], least[3], least[0], least[1]});
#endif
	return MIN(least[0], least[1]);
}

#endif
