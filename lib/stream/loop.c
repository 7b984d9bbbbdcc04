/* loop - visit each network of a stream.  One batch is read while the last is visited. */
#include "stream/loop.h"

#include "core/job.h"

enum { BATCH_NETWORKS = 128, BATCH_ROWS = 1 << 17, SMALL_TABLE = 1 << 20, ROW_BYTES = 32 };

typedef struct {
	Network nets[BATCH_NETWORKS];
	Output pieces[BATCH_NETWORKS];
	Stream tables[BATCH_NETWORKS]; /* the rows of small pair tables */
	size_t count;
	bool ends_large; /* the last network is to be visited alone */
} Batch;

typedef struct {
	const NetworkLoop *loop;
	Batch *now, *next;
} Run;

static void
read_batch(const NetworkLoop *loop, Batch *batch)
{
	for (size_t rows = 0;
	     !batch->ends_large && batch->count < BATCH_NETWORKS && rows < BATCH_ROWS;) {
		Network *net = &batch->nets[batch->count];

		if (!stream_read(loop->stream, net))
			break;

		size_t n = net->nodes.count;
		Stream *table = &batch->tables[batch->count++];

		batch->ends_large = n > loop->small || net->links.count > BATCH_ROWS;
		if (!batch->ends_large && net->pair_columns.count) {
			if (stream_set_aside(loop->stream, table, SMALL_TABLE))
				net->pair_rows = table;
			else
				batch->ends_large = true;
		}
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
		Output piece = output_piece(loop->out && loop->out->gzip);

		loop->visit(loop->context, &run->now->nets[item - 1], &piece);
		output_pack(&piece);
		run->now->pieces[item - 1] = piece;
	} else if (!run->now->ends_large) {
		read_batch(loop, run->next);
	}
}

static void
visit_batch(Run *run)
{
	const NetworkLoop *loop = run->loop;
	Batch *batch = run->now;
	size_t together = batch->count - batch->ends_large;

	/* A lone network may be the only one, and so gets the threads. */
	if (batch->count == 1 && !batch->ends_large) {
		read_batch(loop, run->next);
		together = 0;
	} else {
		job_run(&(Job){.count = 1 + together, .work = do_item, .context = run});
	}
	for (size_t i = 0; i < batch->count; i++) {
		if (i >= together && !loop->out)
			do_item(run, i + 1, 0);
		if (!loop->out)
			loop->take(loop->taker, &batch->nets[i], text_span(&batch->pieces[i].text));
		else if (i < together)
			output_take(loop->out, &batch->pieces[i]);
		else
			loop->visit(loop->context, &batch->nets[i], loop->out);
		network_free(&batch->nets[i]);
		output_free(&batch->pieces[i]);
		input_close(&batch->tables[i].in);
	}
	if (batch->ends_large)
		read_batch(loop, run->next);
}

void
loop_over_networks(const NetworkLoop *loop)
{
	Batch *batches = allocate(2, sizeof *batches);
	Run run = {loop, &batches[0], &batches[1]};

	for (read_batch(loop, run.now); run.now->count; run = (Run){loop, run.next, run.now}) {
		visit_batch(&run);
		run.now->count = 0;
		run.now->ends_large = false;
	}
	free(batches);
}
