/* fuzzer - libFuzzer's way into each parser; FUZZ_TARGET says which.
 * Refusing bad input ends a program, so the Makefile renames exit, the allocators and a few more
 * to the fuzz_ functions here, which end only the present attempt and take back what it held. */
#undef calloc
#undef realloc
#undef aligned_alloc
#undef free
#undef open
#undef close
#undef iconv_open
#undef inflateInit2_

#include <getopt.h>
#include <iconv.h>
#include <setjmp.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

#include "paths/pair-paths.h"
#include "tables/reader.h"

#include "../../cmd/net-import/assemble.h"
#include "../../cmd/net-import/detect.h"
#include "../../cmd/net-import/distances.h"
#include "../../cmd/net-import/meta.h"
#include "../../cmd/net-import/places.h"
#include "../../cmd/net-import/tidy.h"

enum { MOST_HELD = 1 << 16, MOST_BYTES = 1 << 23 }; /* beyond which memory has run out */

static jmp_buf refused;
static void *held[MOST_HELD];
static size_t held_count;
static int file;
static char path[] = "input";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
void fuzz__exit(int status), fuzz_exit(int status), fuzz_free(void *memory);
void *fuzz_calloc(size_t count, size_t size), *fuzz_realloc(void *old, size_t size),
	*fuzz_aligned_alloc(size_t unit, size_t size);
int fuzz_open(const char *name, int flags, ...), fuzz_close(int fd);
int fuzz_inflateInit2_(z_streamp z, int bits, const char *version, int size);
iconv_t fuzz_iconv_open(const char *to, const char *from);
int fuzz_pthread_mutex_lock(pthread_mutex_t *lock),
	fuzz_pthread_mutex_unlock(pthread_mutex_t *lock);

void
fuzz__exit(int status)
{
	longjmp(refused, 1 + status);
}

void
fuzz_exit(int status)
{
	longjmp(refused, 1 + status);
}

static void
forget(const void *memory)
{
	for (size_t i = held_count; memory && i-- > 0;) {
		if (held[i] == memory) {
			held[i] = held[--held_count];
			return;
		}
	}
}

static bool
affordable(size_t size)
{
	return size <= MOST_BYTES && held_count < MOST_HELD;
}

void *
fuzz_calloc(size_t count, size_t size)
{
	return affordable(count * size) ? held[held_count++] = calloc(count, size) : NULL;
}

void *
fuzz_aligned_alloc(size_t unit, size_t size)
{
	return affordable(size) ? held[held_count++] = aligned_alloc(unit, size) : NULL;
}

void *
fuzz_realloc(void *old, size_t size)
{
	if (!affordable(size))
		return NULL;
	forget(old);
	return held[held_count++] = realloc(old, size);
}

void
fuzz_free(void *memory)
{
	forget(memory);
	free(memory);
}

/* Every file is the input. */
int
fuzz_open(const char *name, int flags, ...)
{
	(void)name, (void)flags;
	lseek(file, 0, SEEK_SET);
	return file;
}

int
fuzz_close(int fd)
{
	return fd < 0;
}

iconv_t
fuzz_iconv_open(const char *to, const char *from)
{
	static iconv_t converter;

	return converter = converter ? converter : iconv_open(to, from);
}

int
iconv_close(iconv_t converter)
{
	return converter == NULL;
}

int
fuzz_pthread_mutex_lock(pthread_mutex_t *lock)
{
	return lock == NULL;
}

int
fuzz_pthread_mutex_unlock(pthread_mutex_t *lock)
{
	return lock == NULL;
}

static void *
zlib_allocate(void *unused, unsigned count, unsigned size)
{
	(void)unused;
	return fuzz_calloc(count, size);
}

static void
zlib_free(void *unused, void *memory)
{
	(void)unused;
	fuzz_free(memory);
}

int
fuzz_inflateInit2_(z_streamp z, int bits, const char *version, int size)
{
	z->zalloc = zlib_allocate;
	z->zfree = zlib_free;
	return inflateInit2_(z, bits, version, size);
}

/* What parses is also measured, so that odd values reach the kernels. */
static void
try_stream(const Cli *cli)
{
	Stream stream = stream_open(cli);

	for (Network net; stream_read(&stream, &net); network_free(&net)) {
		Pairs pairs;
		Stream aside;

		if (stream.in_pairs && stream_set_aside(&stream, &aside, 200))
			net.pair_rows = &aside;
		pairs_open(&pairs, &net, NEED_SPACE | NEED_PATHS);
		if (names_index(&net.pair_columns, "geo") >= 0)
			pairs_numbers(&pairs, span_of("geo"));
		while (pairs_next(&pairs))
			find_pair_paths(&pairs, FIND_PTSP | FIND_GSP | FIND_ROUTES);
		pairs_close(&pairs);
	}
}

static void
try_report(const Cli *cli, bool named)
{
	Reader rows = reader_open(cli, (const char *[]){"net,x"}, named);

	while (reader_next_table(&rows)) {
		int column = named ? reader_column(&rows, "x") : 0;

		while (reader_next_row(&rows)) {
			reader_label(&rows, (int)rows.sheet.width - 1);
			reader_number(&rows, column);
		}
	}
}

static void
try_assembling(void *coordinates, Draft *draft)
{
	assemble(&(Network){0}, draft, tidy_links(draft, &(Tidied){0}), coordinates);
}

/* The input is joined to a small numbered network. */
static void
try_coordinates(void)
{
	Coordinates given = read_coordinates(path);
	Draft draft = {.in.name = path};

	draft_number_nodes(&draft, 1, 3);
	draft_link(&draft, 0, 1);
	draft.listed = draft.numbered = given.table.count % 2;
	try_assembling(&given, &draft);
}

static void
try_participants(void)
{
	const char *tables[] = {path, path};

	settings.meta_paths = tables;
	settings.meta_count = LENGTH(tables);
	tag_files((char *[]){(char[]){"a/sub-1_ses-1_x.csv"}, (char[]){"p2/net.gz"}}, 2);
}

static void
try_placing(void *places, Draft *draft)
{
	places_assemble(places, 0, NULL, &(Network){0}, draft, tidy_links(draft, &(Tidied){0}));
}

/* By its size, the input serves for links alone, or for their coordinates or distances too. */
static void
try_arrays(size_t size)
{
	Slices slices = slices_open(path, FOR_LINKS, 0);
	size_t use = size / 8 % 3;

	if (!slices.count)
		return;

	Places places = places_open(use == FOR_COORDINATES ? path : NULL,
	                            use == FOR_DISTANCES ? path : NULL, slices.count);

	for (size_t i = 0; i < slices.count; i++)
		slices_read(&slices, i, try_placing, &places);
}

static void
try_number(Span text)
{
	char *copy = span_copy(text), *end;
	Text written = {0};
	double value;

	if (!number_read(text, &value))
		return;
	text_exact(&written, value);
	if (value != strtod(copy, &end) || *end || value != strtod(text_string(&written), NULL))
		abort();
}

static void
try_options(Span text)
{
	static Cli *cli;
	char *argv[32] = {path};
	int argc = 1, choice;
	List list = {0};
	double number;
	bool flag;
	const Option options[] = {
		{"list", 'N', "LIST", "", .list = &list, .most = 9},
		{"number", 0, "N", "", .number = &number, .most = 9, .whole = true},
		{"choice", 0, "a|b", "", .choice = &choice},
		{"between", 0, "A B", "", .two = true},
		{"flag", 'f', NULL, "", .flag = &flag},
		{0}};

	cli = cli ? cli : cli_parse(1, argv, &(Program){"fuzzer", "", "", NULL});
	*cli = (Cli){0}; /* what it held has been taken back */
	while (text.at && argc < (int)LENGTH(argv) - 1)
		argv[argc++] = span_copy(span_cut(&text, '\n'));
	optind = 0;
	cli_parse(argc, argv, &(Program){"fuzzer", "", "", options});
}

static void
try_target(Span target, Span text)
{
	Cli cli = {.files = (char *[]){path}, .file_count = 1};

	settings = (Settings){.format = span_place(target, FORMAT_NAMES),
	                      .merge = text.size % 2 ? MERGE_MEAN : MERGE_ASK,
	                      .space = -1};
	if (span_is(target, "stream"))
		try_stream(&cli);
	else if (span_is(target, "report"))
		try_report(&cli, text.size % 4 > 0);
	else if (span_is(target, "meta"))
		try_participants();
	else if (span_is(target, "number"))
		try_number(text);
	else if (span_is(target, "options"))
		try_options(text);
	else if (span_is_word(target, "mat|npy"))
		try_arrays(text.size);
	else if (span_is(target, "distances"))
		read_distances(path);
	else if (span_is(target, "coords"))
		try_coordinates();
	else
		read_file(path, try_assembling, NULL);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const char *target = getenv("FUZZ_TARGET");

	file = file ? file : memfd_create(path, 0);
	if (!target || ftruncate(file, 0) || pwrite(file, data, size, 0) != (ssize_t)size)
		abort();
	if (!setjmp(refused))
		try_target(span_of(target), (Span){(const char *)data, size});
	while (held_count > 0)
		free(held[--held_count]);
	return 0;
}
