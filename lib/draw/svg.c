/* svg - the page, text, colours and legends that pictures share. */
#include "draw/svg.h"

#include <math.h>

#include "core/number.h"
#include "draw/xml.h"

enum { RAMP_STEPS = 8 };

void
svg_open(Text *svg, double width, double height, const char *title)
{
	text_format(svg,
	            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
	            "viewBox=\"0 0 %.0f %.0f\" "
	            "font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\">\n"
	            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
	            width, height, width, height);
	if (title) {
		char *encoded = span_encoded(span_of(title));

		text_put(svg, "<g font-weight=\"bold\">");
		svg_label(svg, width / 2, 16, ANCHOR_MIDDLE, (width - 10) / 1.1, span_of(encoded));
		text_put(svg, "</g>\n");
		free(encoded);
	}
}

void
svg_close(Text *svg)
{
	text_put(svg, "</svg>\n");
}

/* The longest start of a label that fits, and its width. */
static Span
fitting(Span label, double room, double *width)
{
	size_t size = 0;

	for (*width = 0; size < label.size;) {
		unsigned char c = (unsigned char)label.at[size];
		size_t next = size + (c == '%' && size + 2 < label.size ? 3 : 1);
		double own = c >= 0xE0 || c == 'm' || c == 'w' || c == 'M' || c == 'W' ? 12
		             : c >= 'A' && c <= 'Z'                                    ? 9
		             : c == '%' || (c && strchr("iljtfr.,:", c))               ? 4.5
		                                                                       : 7.4;

		while (next < label.size && (label.at[next] & 0xC0) == 0x80)
			next++;
		if (*width + own > room)
			break;
		*width += own;
		size = next;
	}
	return (Span){label.at, size};
}

double
label_width(Span label)
{
	double width;

	fitting(label, INFINITY, &width);
	return width;
}

void
svg_label(Text *svg, double x, double y, Anchor anchor, double room, Span label)
{
	double width;
	bool cut = label_width(label) > room + 0.01;

	if (anchor >= ANCHOR_UPRIGHT)
		text_format(svg, "<text transform=\"translate(%.1f %.1f) rotate(-90)\"", x + 4, y);
	else
		text_format(svg, "<text x=\"%.1f\" y=\"%.1f\"", x, y + 4);
	text_format(svg, " text-anchor=\"%s\">",
	            (const char *[]){"start", "middle", "end", "middle", "end"}[anchor]);
	xml_text(svg, cut ? fitting(label, room - 12, &width) : label, false);
	text_put(svg, cut ? "&#8230;</text>\n" : "</text>\n");
}

Span
number_label(double value)
{
	static Text label;

	label.size = 0;
	text_number(&label, value + 0.0,
	            fabs(value) >= 1e7 && value == round_step(fabs(value)) ? 1 : 12);
	return text_span(&label);
}

unsigned
palette_colour(size_t i)
{
	static const unsigned colours[PALETTE_SIZE] = {0x0072B2, 0xD55E00, 0x009E73, 0xE69F00,
	                                               0xCC79A7, 0x56B4E9, 0x000000, 0xF0E442};

	return colours[i % PALETTE_SIZE];
}

unsigned
ramp_colour(const Scale *scale, double share)
{
	static const unsigned ramps[][RAMP_STEPS + 1] = {
		{0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30,
	         0xFDE725},
		{0x2166AC, 0x4393C3, 0x92C5DE, 0xD1E5F0, 0xF7F7F7, 0xFDDBC7, 0xF4A582, 0xD6604D,
	         0xB2182B}};
	const unsigned *stops = ramps[scale->diverging];
	double at = fmin(fmax(share, 0), 1 - 1e-9) * RAMP_STEPS, part = at - floor(at);
	unsigned colour = 0;

	for (int shift = 0; shift < 24; shift += 8)
		colour |= (unsigned)lround((1 - part) * (stops[(int)at] >> shift & 255) +
		                           part * (stops[(int)at + 1] >> shift & 255))
		          << shift;
	return isfinite(share) ? colour : NO_COLOUR;
}

void
svg_colour_bar(Text *svg, double x, double y, double height, const Scale *scale, Span name)
{
	svg_label(svg, x, y - 16, ANCHOR_START, 120, name);
	text_put(svg, "<linearGradient id=\"ramp\" x1=\"0\" y1=\"1\" x2=\"0\" y2=\"0\">");
	for (int i = 0; i <= RAMP_STEPS; i++)
		text_format(svg, "<stop offset=\"%g\" stop-color=\"#%06x\"/>",
		            (double)i / RAMP_STEPS, ramp_colour(scale, (double)i / RAMP_STEPS));
	text_format(svg,
	            "</linearGradient>\n<rect x=\"%.1f\" y=\"%.1f\" width=\"%d\" height=\"%.1f\" "
	            "fill=\"url(#ramp)\"/>\n",
	            x, y, BAR_WIDTH, height);
	for (int i = 0; i < scale->tick_count; i++) {
		double at = y + height * (1 - scale_share(scale, scale->ticks[i]));

		text_format(svg, "<path d=\"M%.1f %.1fh3\" stroke=\"#000\"/>", x + BAR_WIDTH, at);
		svg_label(svg, x + BAR_WIDTH + 6, at, ANCHOR_START, INFINITY,
		          number_label(scale->ticks[i]));
	}
}
