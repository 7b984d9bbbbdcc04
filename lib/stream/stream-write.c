/* stream-write - write the records of hypnet(5).
 * A record's closing line waits until it is known whether another record follows. */
#include "stream/stream.h"

enum { PIECE_ROWS = 8192 };

typedef struct {
	const Network *net;
	bool bare_links;
} Writing;

void
stream_write_head(Output *out, const Cli *cli, const Network *net)
{
	Text *text = &out->text;

	text_put(text, net->place > 1 && !net->announced ? "#more\n#hypnet\t1\n" : "#hypnet\t1\n");
	text_add(text, text_span(&net->commands));
	text_put(text, "#cmd\t");
	text_add(text, text_span(&cli->command));
	text_put(text, "\n#tags");
	for (int32_t i = 0; i < net->tags.keys.count; i++) {
		text_char(text, '\t');
		text_add(text, names_get(&net->tags.keys, i));
		text_char(text, '=');
		text_put(text, net->tags.values[i]);
	}
	text_char(text, '\n');
}

static void
write_nodes(void *context, size_t item, Output *piece)
{
	const Network *net = ((const Writing *)context)->net;

	for (size_t i = item * PIECE_ROWS; i < MIN((item + 1) * PIECE_ROWS, net->nodes.count);
	     i++) {
		text_put(&piece->text, "#\t");
		text_add(&piece->text, names_get(&net->names, (Node)i));
		text_add(&piece->text, table_row(&net->nodes, i));
		text_char(&piece->text, '\n');
	}
}

static void
write_links(void *context, size_t item, Output *piece)
{
	const Writing *writing = context;
	const Network *net = writing->net;

	for (size_t i = item * PIECE_ROWS; i < MIN((item + 1) * PIECE_ROWS, net->links.count);
	     i++) {
		if (!writing->bare_links)
			text_put(&piece->text, "#\t");
		network_write_pair(&piece->text, net, net->ends[i]);
		text_add(&piece->text, table_row(&net->links, i));
		text_char(&piece->text, '\n');
	}
}

static void
write_header(Text *text, const char *start, const Table *table)
{
	text_put(text, start);
	names_write(text, &table->columns);
	text_char(text, '\n');
}

void
stream_write(Output *out, const Cli *cli, const Network *net, const char *pair_header)
{
	Writing writing = {net, !pair_header};

	stream_write_head(out, cli, net);
	write_header(&out->text, "#nodes\tname", &net->nodes);
	output_pieces(out, blocks(net->nodes.count, PIECE_ROWS), write_nodes, &writing,
	              "writing nodes");
	write_header(&out->text, "#links\tsrc\tdst", &net->links);
	output_pieces(out, blocks(net->links.count, PIECE_ROWS), write_links, &writing,
	              "writing links");
	if (pair_header)
		text_format(&out->text, "#pairs\t%s\n", pair_header);
}

void
stream_finish(Output *out)
{
	text_put(&out->text, "#end\n");
	output_close(out);
}
