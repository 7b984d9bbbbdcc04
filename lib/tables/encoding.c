/* encoding - pass an input through iconv. */
#include "tables/encoding.h"

#include <errno.h>
#include <iconv.h>

enum { LOOKED_AT = 1 << 17 }; /* bytes, for the kind of line ending */

typedef struct {
	Converter converter;
	const char *encoding;
	iconv_t iconv;
} Recoder;

static bool
is_ascii(Span bytes)
{
	unsigned char bits = 0;

	for (size_t i = 0; i < bytes.size; i++)
		bits |= (unsigned char)bytes.at[i];
	return !(bits & 0x80);
}

/* The bytes of a character that is not yet whole wait for the next call. */
static void
convert(Input *in)
{
	const Recoder *recoder = (const Recoder *)in->converter;
	Text *raw = &in->converter->raw;
	size_t left = raw->size, room = 4 * left;
	char *from = raw->at, *to = text_room(&in->text, room);

	if (!recoder->encoding && is_ascii(text_span(raw))) {
		text_add(&in->text, text_span(raw));
		raw->size = 0;
		return;
	}
	bool bad = iconv(recoder->iconv, &from, &left, &to, &room) == (size_t)-1 &&
	           (errno != EINVAL || in->ended);

	in->text.size = (size_t)(to - in->text.at);
	text_drop_front(raw, raw->size - left);
	for (size_t i = 0; bad && i < in->text.size; i++)
		in->line += in->text.at[i] == '\n';
	if (bad)
		fail_at(in->name, in->line + 1,
		        "the text is not %s; save it so, or name its encoding to net-import "
		        "--encoding or to iconv",
		        recoder->encoding ? recoder->encoding : "UTF-8");
}

static void
close_recoder(Converter *converter)
{
	iconv_close(((Recoder *)converter)->iconv);
	text_free(&converter->raw);
	free(converter);
}

void
input_convert(Input *in, const char *encoding)
{
	Recoder *recoder = allocate(1, sizeof *recoder);

	*recoder = (Recoder){{convert, close_recoder},
	                     encoding,
	                     iconv_open("UTF-8", encoding ? encoding : "UTF-8")};
	if ((intptr_t)recoder->iconv == -1)
		fail_usage("--encoding: \"%s\" is unknown; iconv -l lists the names", encoding);
	text_add(&recoder->converter.raw, input_peek(in, 0));
	in->text.size = in->taken = 0;
	in->converter = &recoder->converter;
	convert(in);
	input_skip_byte_order_mark(in);

	Span start = input_peek(in, LOOKED_AT);

	/* The very last line end does not count: an editor may have added one of its own kind. */
	while (start.size && (start.at[start.size - 1] == '\n' || start.at[start.size - 1] == '\r'))
		start.size--;
	if (!memchr(start.at, '\n', start.size) && memchr(start.at, '\r', start.size))
		in->newline = '\r';
}
