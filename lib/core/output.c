/* output - text to a file or standard output, plain or gzipped.
 * Gzipped output is a run of independent members, which is what lets threads share the work. */
#include "core/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "core/job.h"
#include "core/number.h"

/* A member this small never makes zlib slide its window, a cost with no gain here. */
enum { MEMBER = 65000, SPILL = 4 * MEMBER, LARGEST_WRITE = 1 << 30, PIPE_SIZE = 1 << 20 };

typedef struct {
	_Alignas(64) Output out; /* a cache line apart, or threads would fight over the sizes */
} Piece;

typedef struct {
	Output *out;
	Piece *pieces; /* one a worker */
	FillPiece *fill;
	void *context;
} Pieces;

static _Noreturn void
cannot_write(const Output *out)
{
	fail_at(out->name, 0, "cannot write: %s", strerror(errno));
}

/* Where a chain of symbolic links ends.  realpath would need a file to be there. */
static char *
follow_links(const char *name)
{
	char *path = span_copy(span_of(name)), target[PATH_MAX];

	for (ssize_t size; (size = readlink(path, target, sizeof target)) > 0;) {
		const char *slash = *target == '/' ? NULL : strrchr(path, '/');
		Text next = {0};

		text_format(&next, "%.*s%.*s", slash ? (int)(slash + 1 - path) : 0, path, (int)size,
		            target);
		free(path);
		path = next.at;
	}
	return path;
}

/* The new file is made beside the old, so that rename can swap them in one step. */
static void
open_temporary(Output *out, const struct stat *old)
{
	Text name = {0};
	mode_t mask = umask(0);

	umask(mask);
	out->path = follow_links(out->name);
	if (old && access(out->path, W_OK))
		cannot_write(out);
	text_format(&name, "%s.XXXXXX", out->path);
	out->temporary = name.at;
	remove_on_failure(out->temporary); /* first, so that no signal comes between */
	out->fd = mkstemp(out->temporary);
	if (out->fd < 0)
		cannot_write(out);
	fchmod(out->fd, old ? old->st_mode & 0777 : 0666 & ~mask);
}

/* The descriptor that a path such as /dev/stdout stands for, or -1.  The file behind it belongs
 * to the caller, and must not be replaced. */
static int
descriptor_of(Span path)
{
	int64_t fd = span_is(path, "/dev/stdout")   ? STDOUT_FILENO
	             : span_is(path, "/dev/stderr") ? STDERR_FILENO
	                                            : -1;

	if (span_starts(path, "/dev/fd/"))
		integer_read(span_after(path, strlen("/dev/fd/")), &fd);
	if (span_starts(path, "/proc/self/fd/"))
		integer_read(span_after(path, strlen("/proc/self/fd/")), &fd);
	return (int)MIN(fd, INT32_MAX);
}

void
output_open(Output *out, const char *path, Packing packing)
{
	int given = path ? descriptor_of(span_of(path)) : STDOUT_FILENO;
	struct stat old;

	*out = (Output){.packing = packing, .name = path ? path : "stdout"};
	signal(SIGPIPE, SIG_DFL); /* a closed pipe ends us quietly, whatever the parent chose */
	signal(SIGXFSZ, SIG_IGN); /* a file size limit is reported like a full disk */
	if (given >= 0)
		out->fd = given;
	else if (!stat(path, &old) && S_ISREG(old.st_mode))
		open_temporary(out, &old);
	else if ((out->fd = open(path, O_WRONLY)) < 0 && errno == ENOENT)
		open_temporary(out, NULL);
	else if (out->fd < 0)
		cannot_write(out);
#ifdef F_SETPIPE_SZ
	fcntl(out->fd, F_SETPIPE_SZ, PIPE_SIZE); /* fewer stalls; harmless on what is no pipe */
#endif
}

/* On tables of decimals, Huffman coding alone is both faster and smaller than level 1. */
static void
gzip_text(Text *packed, Text *plain, Packing packing)
{
	size_t size = blocks(plain->size, blocks(plain->size, MEMBER));
	z_stream z = {0};
	/* Storing uses neither window nor hash table, which zlib would still fill and clear. */
	int level = packing == COMPRESSED, window = level ? MAX_WBITS : 9, memory = level ? 8 : 1;

	if (deflateInit2(&z, level, Z_DEFLATED, 16 + window, memory, Z_HUFFMAN_ONLY) != Z_OK)
		fail("out of memory");
	for (size_t at = 0; at < plain->size; at += size) {
		z.next_in = (unsigned char *)plain->at + at;
		z.avail_in = (unsigned)MIN(size, plain->size - at);
		z.avail_out = (unsigned)deflateBound(&z, size);
		z.next_out = (unsigned char *)text_room(packed, z.avail_out);
		if (deflate(&z, Z_FINISH) != Z_STREAM_END)
			fail("cannot compress");
		packed->size += z.total_out;
		deflateReset(&z);
	}
	deflateEnd(&z);
	plain->size = 0;
}

/* Returns the bytes that are ready to go out. */
Text *
output_pack(Output *out)
{
	if (out->packing != PLAIN && out->text.size)
		gzip_text(&out->packed, &out->text, out->packing);
	return out->packing == PLAIN ? &out->text : &out->packed;
}

static void
write_all(const Output *out, Text *bytes)
{
	for (size_t at = 0; at < bytes->size;) {
		ssize_t wrote =
			write(out->fd, bytes->at + at, MIN(bytes->size - at, LARGEST_WRITE));

		if (wrote < 0 && errno == EAGAIN)
			poll(&(struct pollfd){out->fd, POLLOUT}, 1, -1);
		else if (wrote < 0 && errno != EINTR)
			cannot_write(out);
		at += (size_t)MAX(wrote, 0);
	}
	bytes->size = 0;
}

void
output_flush(Output *out)
{
	write_all(out, output_pack(out));
}

void
output_spill(Output *out)
{
	if (out->text.size >= SPILL && out->fd >= 0)
		output_flush(out);
}

void
output_close(Output *out)
{
	output_flush(out);
	/* Or a crash could leave the new name without its data.  EINVAL: the disk has no sync. */
	if (out->temporary && fsync(out->fd) && errno != EINVAL)
		cannot_write(out);
	if (close(out->fd) || (out->temporary && rename(out->temporary, out->path)))
		cannot_write(out);
	if (out->temporary)
		remove_on_failure(NULL);
	free(out->temporary);
	free(out->path);
	output_free(out);
}

Output
output_piece(Packing packing)
{
	return (Output){.packing = packing, .fd = -1};
}

void
output_take(Output *out, Output *piece)
{
	output_flush(out);
	write_all(out, output_pack(piece));
}

void
output_free(Output *piece)
{
	text_free(&piece->text);
	text_free(&piece->packed);
}

static void
fill_piece(void *context, size_t item, int worker)
{
	Pieces *all = context;

	all->fill(all->context, item, &all->pieces[worker].out);
	output_pack(&all->pieces[worker].out);
}

static void
write_piece(void *context, size_t item, int worker)
{
	Pieces *all = context;

	(void)item;
	output_take(all->out, &all->pieces[worker].out);
}

void
output_pieces(Output *out, size_t count, FillPiece *fill, void *context, const char *task)
{
	if (count <= 1 || out->fd < 0) {
		for (size_t item = 0; item < count; item++)
			fill(context, item, out);
		output_spill(out);
		return;
	}
	Pieces all = {.out = out, .fill = fill, .context = context};
	Job job = {.count = count,
	           .work = fill_piece,
	           .finish = write_piece,
	           .context = &all,
	           .task = task};
	int workers = job_workers(&job);

	all.pieces = allocate_aligned((size_t)workers, sizeof *all.pieces);
	for (int i = 0; i < workers; i++)
		all.pieces[i].out = output_piece(out->packing);
	job_run(&job);
	for (int i = 0; i < workers; i++)
		output_free(&all.pieces[i].out);
	free(all.pieces);
}
