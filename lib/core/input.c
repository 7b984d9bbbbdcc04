/* input - lines from a file or standard input, plain or gzipped.
 * inflate is driven by hand because gzread can miss a cut and ignores trailing bytes. */
#include "core/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { CHUNK = 1 << 17, PAUSE_MS = 5 }; /* a writer that is silent for so long has paused */

typedef struct Source {
	int fd;
	double started, size, offset; /* for progress; a pipe has size 0 */
	bool gzipped, in_member, padded;
	bool hurried, paused; /* a read is not to wait for the writer; and it would have had to */
	z_stream z;
	unsigned char packed[];
} Source;

void
input_fail(const Input *in, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vfail_at(in->name, in->line, format, args);
}

static size_t
read_bytes(Input *in, void *buffer, size_t size)
{
	Source *source = in->source;
	struct pollfd file = {source->fd, POLLIN};
	ssize_t got;

	source->paused = source->hurried && poll(&file, 1, PAUSE_MS) < 1;
	if (source->paused)
		return 0;
	while ((got = read(source->fd, buffer, size)) < 0)
		if (errno == EAGAIN)
			poll(&file, 1, -1);
		else if (errno != EINTR)
			fail_at(in->name, 0, "cannot read: %s", strerror(errno));
	source->offset += (double)got;
	if (source->size > 0)
		progress("reading", source->started, source->offset / source->size);
	return (size_t)got;
}

static size_t
inflate_bytes(Input *in, char *buffer, size_t size)
{
	Source *source = in->source;
	z_stream *z = &source->z;

	z->next_out = (unsigned char *)buffer;
	z->avail_out = (unsigned)size;
	while (z->avail_out == size) {
		if (!z->avail_in) {
			z->next_in = source->packed;
			z->avail_in = (unsigned)read_bytes(in, source->packed, CHUNK);
		}
		if (!z->avail_in && (!source->in_member || source->paused))
			break;
		/* Zeros may pad the end.  Between members they may stand for data that was lost. */
		source->padded |= !source->in_member && !*z->next_in;
		for (; source->padded && z->avail_in; z->avail_in--)
			if (*z->next_in++)
				input_fail(in, "corrupt gzip data: more follows a run of zeros");
		if (source->padded)
			continue;

		int status = inflate(z, Z_NO_FLUSH);

		source->in_member = status != Z_STREAM_END;
		if (status == Z_STREAM_END)
			inflateReset(z);
		else if (status == Z_BUF_ERROR)
			input_fail(in, "the gzip data is cut short; did its writer fail?");
		else if (status != Z_OK)
			input_fail(in, "corrupt gzip data: %s", z->msg ? z->msg : zError(status));
	}
	return size - z->avail_out;
}

static bool
add_bytes(Input *in, Text *text)
{
	char *end = text_room(text, CHUNK);
	size_t got =
		in->source->gzipped ? inflate_bytes(in, end, CHUNK) : read_bytes(in, end, CHUNK);

	text->size += got;
	return got > 0 || in->source->paused;
}

static void
fill(Input *in)
{
	text_drop_front(&in->text, in->taken);
	in->taken = 0;
	in->ended = !add_bytes(in, in->converter ? &in->converter->raw : &in->text);
	if (in->converter)
		in->converter->convert(in);
}

bool
input_try_more(Input *in)
{
	in->source->hurried = true;
	in->source->paused = false;
	fill(in);
	in->source->hurried = false;
	return !in->source->paused;
}

void
input_skip_byte_order_mark(Input *in)
{
	if (span_starts(input_peek(in, 3), "\xEF\xBB\xBF"))
		in->taken += 3;
}

void
input_open(Input *in, const char *path)
{
	Source *source = allocate(1, sizeof *source + CHUNK);
	bool standard = !strcmp(path, "-");
	struct stat status;
	size_t size = 0;

	*in = (Input){.name = standard ? "stdin" : path, .newline = '\n', .source = source};
	source->fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
	if (source->fd < 0 || fstat(source->fd, &status))
		fail_at(in->name, 0, "cannot open: %s", strerror(errno));
	source->size = S_ISREG(status.st_mode) ? (double)status.st_size : 0;
	source->started = seconds_now();

	for (size_t got = 1; got && size < 2; size += got)
		got = read_bytes(in, source->packed + size, CHUNK - size);
	source->gzipped = size >= 2 && source->packed[0] == 0x1F && source->packed[1] == 0x8B;
	if (source->gzipped) {
		source->z = (z_stream){.next_in = source->packed, .avail_in = (unsigned)size};
		if (inflateInit2(&source->z, 16 + MAX_WBITS) != Z_OK)
			fail("out of memory");
	} else {
		text_add(&in->text, (Span){(const char *)source->packed, size});
	}
	input_skip_byte_order_mark(in);
}

void
input_close(Input *in)
{
	text_free(&in->text);
	if (!in->source)
		return;
	if (in->source->gzipped)
		inflateEnd(&in->source->z);
	if (in->converter)
		in->converter->close(in->converter);
	if (in->source->fd != STDIN_FILENO)
		close(in->source->fd);
	free(in->source);
	in->source = NULL;
}

Span
input_peek(Input *in, size_t size)
{
	while (in->text.size - in->taken < size && !in->ended)
		fill(in);
	return span_after(text_span(&in->text), in->taken);
}

bool
input_peek_line(Input *in, size_t *ahead, Span *line)
{
	const char *newline;

	for (size_t searched = 0;; searched = line->size, fill(in)) {
		*line = span_after(text_span(&in->text), in->taken + *ahead);
		newline = memchr(line->at + searched, in->newline, line->size - searched);
		if (newline)
			line->size = (size_t)(newline - line->at);
		if (line->size > MAX_LINE)
			fail_at(in->name, in->line + 1,
			        "a line is longer than the limit of 64 MiB");
		if (newline || in->ended)
			break;
	}
	if (!newline && !line->size)
		return false;
	in->unterminated = !newline;
	*ahead += line->size + !in->unterminated;
	while (line->size && (line->at[line->size - 1] == '\r' || line->at[line->size - 1] == '\n'))
		line->size--;
	return true;
}

bool
input_line(Input *in, Span *line)
{
	size_t size = 0;

	if (!input_peek_line(in, &size, line))
		return false;
	in->taken += size;
	in->line++;
	return true;
}
