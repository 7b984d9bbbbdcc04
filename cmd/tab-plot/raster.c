/* raster - a grid of shades as a PNG image inside the page: about a byte for each cell, where a
 * rectangle takes seventy.  Squares are whole pixels, so that no viewer needs to blur them. */
#include <zlib.h>

#include "chart.h"

static void
put_bytes(Text *text, size_t value, int count)
{
	while (count--)
		text_char(text, (char)(value >> 8 * count & 255));
}

/* `chunk` is its type and then its data, and is emptied. */
static void
put_chunk(Text *png, Text *chunk)
{
	put_bytes(png, chunk->size - 4, 4);
	text_add(png, text_span(chunk));
	put_bytes(png, crc32(0, (const Bytef *)chunk->at, (uInt)chunk->size), 4);
	chunk->size = 0;
}

static void
put_pixels(Text *chunk, const Raster *raster)
{
	Text rows = {0};

	for (size_t y = 0; y < raster->down * raster->side; y++) {
		text_char(&rows, 0); /* the row has no filter */
		for (size_t x = 0; x < raster->across * raster->side; x++)
			text_char(&rows, (char)raster->shades[y / raster->side * raster->across +
			                                      x / raster->side]);
	}
	uLongf size = compressBound(rows.size);

	if (compress((Bytef *)text_room(chunk, size), &size, (const Bytef *)rows.at, rows.size) !=
	    Z_OK)
		fail("out of memory");
	chunk->size += size;
	text_free(&rows);
}

static void
put_base64(Text *text, Span bytes)
{
	static const char digits[] =
		"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

	for (size_t at = 0; at < bytes.size; at += 3) {
		size_t count = MIN(bytes.size - at, 3), bits = 0;

		for (size_t i = 0; i < 3; i++)
			bits = bits << 8 | (i < count ? (unsigned char)bytes.at[at + i] : 0U);
		for (size_t i = 0; i < 4; i++)
			text_char(text,
			          (char)(i <= count ? digits[bits >> (18 - 6 * i) & 63] : '='));
	}
}

void
draw_raster(Text *svg, Corner at, const Raster *raster, const Scale *scale)
{
	size_t width = raster->across * raster->side, height = raster->down * raster->side;
	Text png = {0}, chunk = {0};

	text_put(&png, "\x89PNG\r\n\x1A\n");
	text_put(&chunk, "IHDR");
	put_bytes(&chunk, width, 4);
	put_bytes(&chunk, height, 4);
	text_add(&chunk, (Span){"\10\3\0\0\0", 5}); /* 8 bits, a palette, deflate, no interlacing */
	put_chunk(&png, &chunk);
	text_put(&chunk, "PLTE");
	put_bytes(&chunk, 0xFFFFFF, 3);
	put_bytes(&chunk, NO_COLOUR, 3);
	for (int shade = SHADE_LOWEST; shade <= SHADE_HIGHEST; shade++)
		put_bytes(&chunk,
		          ramp_colour(scale, (double)(shade - SHADE_LOWEST) /
		                                     (SHADE_HIGHEST - SHADE_LOWEST)),
		          3);
	put_chunk(&png, &chunk);
	text_put(&chunk, "IDAT");
	put_pixels(&chunk, raster);
	put_chunk(&png, &chunk);
	text_put(&chunk, "IEND");
	put_chunk(&png, &chunk);
	text_format(
		svg,
		"<image x=\"%.0f\" y=\"%.0f\" width=\"%zu\" height=\"%zu\" "
		"image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" "
		"xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\"data:image/png;base64,",
		at.x, at.y, width, height);
	put_base64(svg, text_span(&png));
	text_put(svg, "\"/>\n");
	text_free(&png);
	text_free(&chunk);
}
