/* svg - the page, text, colours and legends that pictures share.
 * Labels are encoded text, as in streams, and always stay text. */
#ifndef SVG_H
#define SVG_H

#include "core/text.h"
#include "draw/scale.h"

enum { PALETTE_SIZE = 8, LINE_HEIGHT = 17, BAR_WIDTH = 14 };

#define NO_COLOUR 0xBBBBBB

typedef enum {
	ANCHOR_START,
	ANCHOR_MIDDLE,
	ANCHOR_END,
	ANCHOR_UPRIGHT, /* centred, reading upward */
	ANCHOR_HANGING  /* reading upward, to its end */
} Anchor;

/* Starts a white page, with the title at its top if there is one. */
void svg_open(Text *svg, double width, double height, const char *title);
void svg_close(Text *svg);
/* Text centred on `y`, cut short if it would be wider than `room`. */
void svg_label(Text *svg, double x, double y, Anchor anchor, double room, Span label);
double label_width(Span label);  /* generous, as the font is not known */
Span number_label(double value); /* good until the next call */

/* Colours are safe for colour-blind readers: Okabe and Ito's, viridis, and Brewer's red and
 * blue. */
unsigned palette_colour(size_t i);
unsigned ramp_colour(const Scale *scale, double share);
/* A bar of the ramp, with its name above it and its ticks on the right. */
void svg_colour_bar(Text *svg, double x, double y, double height, const Scale *scale, Span name);

#endif
