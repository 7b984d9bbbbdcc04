/* loop - visit each network of a stream.  One batch is read while the last is visited.
 * A batch ends where the input pauses, and all is written before the loop waits for more. */
#include "stream/loop.h"

#include "core/job.h"

enum { BATCH_NETWORKS = 128, BATCH_ROWS = 1 << 17, SMALL_TABLE = 1 << 20, ROW_BYTES = 32 };

typedef struct {
	Network nets[BATCH_NETWORKS];
	Output pieces[BATCH_NETWORKS];
	Stream tables[BATCH_NETWORKS]; /* the rows of small pair tables */
	bool more[BATCH_NETWORKS];     /* the record closed with #more */
	size_t count;
	bool ends_large; /* the last network is to be visited alone */
} Batch;

typedef struct {
	const NetworkLoop *loop;
	Batch *now, *next;
} Run;

static void
read_batch(const NetworkLoop *loop, Batch *batch, bool may_wait)
{
	for (size_t rows = 0;
	     !batch->ends_large && batch->count < BATCH_NETWORKS && rows < BATCH_ROWS;) {
		Network *net = &batch->nets[batch->count];
		bool announced = loop->stream->count && !loop->stream->may_end;

		if (!(may_wait || stream_has_come(loop->stream)) || !stream_read(loop->stream, net))
			break;
		net->announced = announced;
		may_wait = false;

		size_t n = net->nodes.count;
		Stream *table = &batch->tables[batch->count++];

		batch->ends_large = n > loop->small || net->links.count > BATCH_ROWS;
		if (!batch->ends_large && net->pair_columns.count) {
			if (stream_set_aside(loop->stream, table, SMALL_TABLE))
				net->pair_rows = table;
			else
				batch->ends_large = true;
		}
		batch->more[batch->count - 1] = !loop->stream->may_end;
		rows += n + net->links.count + (loop->writes_pairs ? n * n / 2 : 0) +
		        table->in.text.size / ROW_BYTES;
	}
}

/* The first item reads ahead, unless rows of a pair table may be in the way. */
static void
do_item(void *context, size_t item, int worker)
{
	const Run *run = context;
	const NetworkLoop *loop = run->loop;

	(void)worker;
	if (item > 0) {
		Output piece = output_piece(loop->out ? loop->out->packing : PLAIN);

		loop->visit(loop->context, &run->now->nets[item - 1], &piece);
		text_put(&piece.text, loop->out && run->now->more[item - 1] ? "#more\n" : "");
		output_pack(&piece);
		run->now->pieces[item - 1] = piece;
	} else if (!run->now->ends_large) {
		read_batch(loop, run->next, false);
	}
}

/* Writes straight to the output.  The closing line lies behind any pair table. */
static void
visit_large(const NetworkLoop *loop, Network *net)
{
	loop->visit(loop->context, net, loop->out);
	text_put(&loop->out->text, loop->stream->may_end ? "" : "#more\n");
	output_flush(loop->out);
}

static void
visit_batch(Run *run)
{
	const NetworkLoop *loop = run->loop;
	Batch *batch = run->now;
	size_t small = batch->count - batch->ends_large;
	size_t together = batch->count > 1 ? small : 0; /* a lone network gets the threads */

	if (together)
		job_run(&(Job){.count = 1 + together, .work = do_item, .context = run});
	for (size_t i = 0; i < batch->count; i++) {
		if (i >= together && (i < small || !loop->out))
			do_item(run, i + 1, 0);
		if (!loop->out)
			loop->take(loop->taker, &batch->nets[i], text_span(&batch->pieces[i].text));
		else if (i < small)
			output_take(loop->out, &batch->pieces[i]);
		else
			visit_large(loop, &batch->nets[i]);
		network_free(&batch->nets[i]);
		output_free(&batch->pieces[i]);
		input_close(&batch->tables[i].in);
	}
}

void
loop_over_networks(const NetworkLoop *loop)
{
	Batch *batches = allocate(2, sizeof *batches);

	for (Run run = {loop, &batches[0], &batches[1]};; run = (Run){loop, run.next, run.now}) {
		if (!run.now->count)
			read_batch(loop, run.now, true);
		if (!run.now->count)
			break;
		visit_batch(&run);
		run.now->count = 0;
		run.now->ends_large = false;
	}
	free(batches);
}
