/* rows - cut a pair table into rows and cells, finding the separators of 64 bytes at once. */
#include "pairs/rows.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { SCAN_BYTES = 64 };

/* A bit for each `c` among the next SCAN_BYTES. */
static inline uint64_t
find_all(const char *at, char c)
{
	uint64_t found = 0;

#ifdef __SSE2__
	for (int i = 0; i < SCAN_BYTES; i += 16) {
		__m128i bytes = _mm_loadu_si128((const __m128i *)(at + i));

		found |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(c))) << i;
	}
#else
	for (int i = 0; i < SCAN_BYTES; i++)
		found |= (uint64_t)(at[i] == c) << i;
#endif
	return found;
}

/* Takes the lines that the input already holds, up to one that is more than a bare row and its
 * newline.  They are copied in one piece, and each newline becomes the next row's leading tab. */
static void
take_bare_rows(Table *rows, Input *in, size_t most, size_t most_bytes)
{
	Span ahead = input_peek(in, 0);
	size_t first = rows->count, base = rows->text.size, taken = 0;
	bool bare = true;

	for (size_t at = 0; bare && at + SCAN_BYTES <= ahead.size; at += SCAN_BYTES) {
		for (uint64_t ends = find_all(ahead.at + at, '\n'); ends; ends &= ends - 1) {
			size_t end = at + (size_t)__builtin_ctzll(ends);

			bare = rows->count < most && base + taken < most_bytes && end > taken &&
			       ahead.at[taken] != '#' && ahead.at[end - 1] != '\r';
			if (!bare)
				break;
			taken = end + 1;
			rows->end = grow(rows->end, rows->count, sizeof *rows->end);
			rows->end[rows->count++] = base + taken;
		}
	}
	if (!taken)
		return;
	text_char(&rows->text, '\t');
	text_add(&rows->text, (Span){ahead.at, taken - 1});
	for (size_t row = first; row + 1 < rows->count; row++)
		rows->text.at[rows->end[row]] = '\t';
	in->taken += taken;
	in->line += (long)(rows->count - first);
}

void
rows_read(Table *rows, Stream *stream, size_t most, size_t most_bytes)
{
	Span line;

	rows->count = rows->text.size = 0;
	while (rows->count < most && rows->text.size < most_bytes &&
	       stream_pair_row(stream, &line)) {
		table_note_line(rows, stream->in.line);
		text_char(&rows->text, '\t');
		text_add(&rows->text, line);
		table_end_row(rows);
		take_bare_rows(rows, &stream->in, most, most_bytes);
	}
	memset(text_room(&rows->text, SCAN_BYTES), '\t', SCAN_BYTES);
}

/* Each row starts with a tab, and tabs pad the last, so the search needs no bound. */
void
rows_split(const Table *rows, size_t row, Span *cells)
{
	Span line = table_row(rows, row);
	const char *tab = line.at, *end = line.at + line.size, *scanned = tab + 1;
	uint64_t tabs = find_all(scanned, '\t');
	int columns = rows->columns.count, count = 0;

	for (; count < columns && tab < end; count++, tabs &= tabs - 1) {
		const char *start = tab + 1;

		while (!tabs)
			tabs = find_all(scanned += SCAN_BYTES, '\t');
		tab = scanned + __builtin_ctzll(tabs);
		cells[count] = (Span){start, (size_t)(tab - start)};
	}
	if (count < columns || tab < end)
		fail_at(rows->file, table_line(rows, row),
		        "expected %d tab-separated fields, got %zu", columns,
		        span_split(span_after(line, 1), NULL, 0));
}
