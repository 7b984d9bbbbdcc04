/* stream-read - parse the records of hypnet(5), refusing any that is damaged or cut. */
#include <sys/stat.h>

#include "stream/stream.h"

enum { MOST_AHEAD = 4 << 20 }; /* bytes searched for the end of a record */

/* Where a table's rows keep their node names: one column for nodes, two for links. */
typedef struct {
	int column_count, key_count, key[2];
	bool keys_lead;
} Layout;

Stream
stream_open(const Cli *cli)
{
	return (Stream){.files = cli->files, .file_count = cli->file_count};
}

static _Noreturn void
cut_short(const Input *in)
{
	input_fail(in, "the stream stops before its #end line; did its writer fail?");
}

/* The next line that is not blank, inside a record, where the input must not end. */
static Span
next_line(Input *in)
{
	Span line;

	do {
		if (!input_line(in, &line) || (in->unterminated && !span_is(line, "#end")))
			cut_short(in);
	} while (!line.size);
	return line;
}

/* Tells a row from a #keyword line, and takes away the mark of a row that is not bare. */
static bool
is_row(Span *line)
{
	if (*line->at != '#')
		return true;
	if (!span_starts(*line, "#\t"))
		return false;
	*line = span_after(*line, 2);
	return true;
}

/* If the line has this keyword, leaves what follows it. */
static bool
take_keyword(Span *line, const char *keyword)
{
	Span rest = *line;

	if (!span_is(span_cut(&rest, '\t'), keyword))
		return false;
	*line = rest;
	return true;
}

static _Noreturn void
unexpected(const Input *in, Span line, const char *wanted)
{
	if (span_starts(line, "#hypnet"))
		input_fail(in, "a new record starts inside another, which was cut short");
	input_fail(in, "expected %s, got \"%s\"", wanted, shown(line));
}

static void
read_tags(const Input *in, Span line, Tags *tags)
{
	while (line.at) {
		Span value = span_cut(&line, '\t'), key = span_cut(&value, '=');

		if (!key.size || !value.at)
			input_fail(in, "a tag is KEY=VALUE, got \"%s\"", shown(key));
		if (names_find(&tags->keys, key) >= 0)
			input_fail(in, "two tags are named \"%s\"", shown(key));
		tags_set(tags, key, value.size ? value : span_of("NA"));
	}
}

static int
needed_column(const Input *in, const Names *columns, const char *name)
{
	int column = names_index(columns, name);

	if (column < 0)
		input_fail(in, "the table has no column named %s", name);
	return column;
}

static Layout
read_header(const Input *in, Span line, Table *table, const char *first, const char *second)
{
	Names all = {0};

	names_add_header(&all, line, in->name, in->line);

	Layout layout = {.column_count = all.count, .key_count = second ? 2 : 1};

	layout.key[0] = needed_column(in, &all, first);
	layout.key[1] = second ? needed_column(in, &all, second) : -1;
	layout.keys_lead = layout.key[0] == 0 && (!second || layout.key[1] == 1);
	for (int i = 0; i < all.count; i++)
		if (i != layout.key[0] && i != layout.key[1])
			names_add(&table->columns, names_get(&all, i));
	table->file = in->name;
	names_free(&all);
	return layout;
}

/* Picks out a row's node names, and appends its other cells to the table's text. */
static inline void
split_row(const Input *in, Span line, const Layout *layout, Table *table, Span names[2])
{
	int count = 0;

	if (layout->keys_lead) {
		const Span *last = &names[layout->key_count - 1];

		count = (int)span_split(line, names, 2);
		if (count > layout->key_count)
			text_add(&table->text,
			         span_after(line, (size_t)(last->at - line.at) + last->size));
	} else {
		for (; line.at; count++) {
			Span cell = span_cut(&line, '\t');

			if (count == layout->key[0] || count == layout->key[1]) {
				names[count == layout->key[1]] = cell;
			} else {
				text_char(&table->text, '\t');
				text_add(&table->text, cell);
			}
		}
	}
	if (count != layout->column_count)
		input_fail(in, "expected %d tab-separated fields, got %d", layout->column_count,
		           count);
	table_note_line(table, in->line);
}

/* These two take their table's header, and return the line after its rows. */
static Span
read_nodes(Input *in, Span line, Network *net)
{
	Layout layout = read_header(in, line, &net->nodes, "name", NULL);

	while (line = next_line(in), is_row(&line)) {
		Span names[2] = {0};

		split_row(in, line, &layout, &net->nodes, names);
		if (!names[0].size || *names[0].at == '#')
			input_fail(in, "a node's name cannot be empty or start with #");
		if ((size_t)names_add(&net->names, names[0]) != net->nodes.count)
			input_fail(in, "two nodes are named \"%s\"", shown(names[0]));
		table_end_row(&net->nodes);
	}
	return line;
}

static Span
read_links(Input *in, Span line, Network *net)
{
	Layout layout = read_header(in, line, &net->links, "src", "dst");

	while (line = next_line(in), is_row(&line)) {
		Span names[2] = {0};

		split_row(in, line, &layout, &net->links, names);

		Link link = network_pair(net, names[0], names[1], &net->links, net->links.count);

		network_add_link(net, link.src, link.dst);
	}
	return line;
}

static void
close_record(Stream *stream, Span line)
{
	stream->in_pairs = false;
	stream->may_end = span_is(line, "#end");
	if (!stream->may_end && !span_is(line, "#more"))
		unexpected(&stream->in, line, "a row, #more or #end");
}

static void
check_version(const Input *in, Span line)
{
	if (in->unterminated && line.size <= 9 && !strncmp(line.at, "#hypnet", MIN(line.size, 7)))
		cut_short(in);
	if (!span_starts(line, "#hypnet"))
		input_fail(in,
		           "expected a hypnet stream, got \"%s\"; net-import reads other formats",
		           shown(line));

	Span version = span_trim(span_after(line, strlen("#hypnet")));

	if (!span_is(version, "1"))
		input_fail(in, "format version \"%s\" needs a newer hypnet", shown(version));
}

/* Moves to the next record's first line, in this file or a later one. */
static bool
find_record(Stream *stream)
{
	Input *in = &stream->in;
	Span line;

	while (in->source || stream->file_count > 0) {
		if (!in->source) {
			input_open(in, *stream->files++);
			stream->file_count--;
			stream->may_end = false;
		}
		while (input_line(in, &line)) {
			if (line.size) {
				check_version(in, line);
				return true;
			}
		}
		if (!in->line)
			fail_at(in->name, 0, "the input is empty; did its writer fail?");
		if (!stream->may_end)
			cut_short(in);
		input_close(in);
	}
	return false;
}

bool
stream_has_come(Stream *stream)
{
	/* Any of these shows that a record is whole.  The first is nearly always near. */
	static const char marks[][9] = {"\n#hypnet", "\n#more\n", "\n#end\n"};
	Input *in = &stream->in;
	struct stat next;

	for (size_t searched = 0; in->source;) {
		Span ahead = input_peek(in, 0);

		while (ahead.size && (*ahead.at == '\n' || *ahead.at == '\r'))
			ahead = span_after(ahead, 1);
		for (size_t i = 0; i < LENGTH(marks); i++)
			if (memmem(ahead.at + searched, ahead.size - searched, marks[i],
			           strlen(marks[i])))
				return true;
		if (in->ended)
			break;
		searched = ahead.size - MIN(ahead.size, sizeof *marks);
		if (searched > MOST_AHEAD || !input_try_more(in))
			return false;
	}
	return stream->file_count && !stat(*stream->files, &next) && S_ISREG(next.st_mode);
}

bool
stream_read(Stream *stream, Network *net)
{
	Input *in = &stream->in;
	Span line;

	while (stream_pair_row(stream, &line))
		continue;
	if (main_output && main_output->text.size && !stream_has_come(stream))
		output_flush(main_output);
	if (!find_record(stream))
		return false;
	*net = (Network){
		.place = ++stream->count, .file = in->name, .line = in->line, .pair_rows = stream};
	while (line = next_line(in), !take_keyword(&line, "#nodes")) {
		if (take_keyword(&line, "#tags")) {
			read_tags(in, line, &net->tags);
		} else if (span_starts(line, "#cmd\t")) {
			text_add(&net->commands, line);
			text_char(&net->commands, '\n');
		} else {
			unexpected(in, line, "#cmd, #tags or #nodes, and a tab");
		}
	}
	line = read_nodes(in, line, net);
	if (!stream->takes_shards && names_index(&net->nodes.columns, SHARD_COLUMN) >= 0)
		fail_at(net->file, net->line,
		        "this is a shard; give all of them to gc-score --merge");
	if (!take_keyword(&line, "#links"))
		unexpected(in, line, "a node or #links");
	line = read_links(in, line, net);
	stream->in_pairs = take_keyword(&line, "#pairs");
	if (stream->in_pairs) {
		names_add_header(&net->pair_columns, line, in->name, in->line);
		needed_column(in, &net->pair_columns, "src");
		needed_column(in, &net->pair_columns, "dst");
	} else {
		close_record(stream, line);
	}
	return true;
}

bool
stream_pair_row(Stream *stream, Span *row)
{
	if (!stream->in_pairs)
		return false;
	*row = next_line(&stream->in);
	if (!is_row(row))
		close_record(stream, *row);
	return stream->in_pairs;
}

bool
stream_set_aside(Stream *stream, Stream *held, size_t most)
{
	Input *in = &stream->in;
	size_t size = 0;
	long lines = 0;
	Span line;

	for (size_t ahead = 0; input_peek_line(in, &ahead, &line) && (!line.size || is_row(&line));
	     lines++)
		if ((size = ahead) > most)
			return false;
	*held = (Stream){.in = {in->name, in->line, .ended = true, .newline = '\n'},
	                 .in_pairs = true};
	text_add(&held->in.text, (Span){input_peek(in, 0).at, size});
	text_put(&held->in.text, "#end\n");
	in->taken += size;
	in->line += lines;
	close_record(stream, next_line(in));
	return true;
}
