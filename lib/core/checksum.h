/* checksum - zlib's crc32, some three times as fast; it is most of what stored gzip costs.
 * The CRC's polynomial divides x^300 + x^155 + x^117 + x^89 + 1 (Russell, "Chorba", 2024), and so
 * its 64th power.  A word can thus be traded for four later ones, until only 300 are left. */
#ifndef CHECKSUM_H
#define CHECKSUM_H

#include <zlib.h>

#include "core/text.h"

static inline uint32_t
checksum(uint32_t crc, Span text)
{
	enum { LEFT = 300, MOST = 8192 };
	uint64_t words[MOST];

	for (size_t n; (n = MIN(text.size / 8, MOST)) > LEFT; text = span_after(text, 8 * n)) {
		memcpy(words, text.at, 8 * n);
		words[0] ^= ~crc;
		for (uint64_t *w = words; w < words + n - LEFT; w++)
			w[LEFT - 155] ^= *w, w[LEFT - 117] ^= *w, w[LEFT - 89] ^= *w, w[LEFT] ^= *w;
		crc = (uint32_t)crc32(UINT32_MAX, (const Bytef *)(words + n - LEFT), 8 * LEFT);
	}
	return (uint32_t)crc32(crc, (const Bytef *)text.at, (unsigned)text.size);
}

#endif
