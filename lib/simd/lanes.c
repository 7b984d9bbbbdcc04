/* lanes - find out, as a program starts, which of its two sets of kernels can run. */
#include "simd/lanes.h"

bool use_avx2;

#ifdef __x86_64__
__attribute__((constructor)) static void
detect_avx2(void)
{
	__builtin_cpu_init();
	use_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
	           __builtin_cpu_supports("bmi2") && !getenv("HYPNET_NO_AVX2");
}
#endif
