/* load - route to sixteen destinations at a time, and add up the flows.
 * Time is nodes times links; memory is linear.  The counts are whole numbers, so their sums are
 * exact in any order. */
#include "load.h"

#include "core/job.h"
#include "edit/modify.h"
#include "stream/loop.h"

#include "flow.h"

enum { SMALL_NETWORK = 1000 };

typedef struct {
	Renumbered renumbered;
	MultiSearch **searches; /* these two for each worker */
	Flow *flows;
} Traffic;

static Flow
flow_open(const Graph *graph)
{
	size_t n = (size_t)graph->count;

	return (Flow){.crossed = allocate(graph->first[n], sizeof(double)),
	              .sent = allocate(n, sizeof(double)),
	              .got = allocate(n, sizeof(double)),
	              .dropped = allocate(n, sizeof(double)),
	              .held = allocate_aligned(n, sizeof(Lanes)),
	              .awaited = allocate_aligned(n, sizeof(Lanes)),
	              .stack = allocate(n, sizeof(Node)),
	              .stacked = allocate(n, sizeof(bool))};
}

static void
flow_close(Flow *flow)
{
	free(flow->crossed);
	free(flow->sent);
	free(flow->got);
	free(flow->dropped);
	free(flow->held);
	free(flow->awaited);
	free(flow->stack);
	free(flow->stacked);
}

static void
route_batch(void *context, size_t batch, int worker)
{
	Traffic *t = context;
	size_t count = MIN(LANES, (size_t)t->renumbered.graph.count - batch * LANES);

	if (!t->flows[worker].held)
		t->flows[worker] = flow_open(&t->renumbered.graph);
	multi_search_run(&t->searches[worker], &t->renumbered, FIND_ROUTES,
	                 t->renumbered.tour + batch * LANES, count);
	BEST(add_flow)(&t->flows[worker], t->searches[worker], count);
}

static void
merge_flow(Flow *sum, const Flow *more, const Graph *graph)
{
	for (Arc a = 0; a < graph->first[graph->count]; a++)
		sum->crossed[a] += more->crossed[a];
	for (Node v = 0; v < graph->count; v++) {
		sum->sent[v] += more->sent[v];
		sum->got[v] += more->got[v];
		sum->dropped[v] += more->dropped[v];
	}
}

/* A node's arcs are in the same order in the graph and in its renumbered copy. */
static void
set_columns(Network *net, const Graph *graph, const Renumbered *renumbered, const Flow *flow)
{
	size_t n = (size_t)graph->count;
	double *on_link = allocate(net->links.count, sizeof(double)),
	       *through = allocate(4 * n, sizeof(double));
	double *dropped = through + n, *from = dropped + n, *to = from + n;

	for (Node v = 0; v < graph->count; v++) {
		Node place = renumbered->place[v];
		const double *crossed = flow->crossed + renumbered->graph.first[place];
		double strangers = (double)n - 1 - degree(graph, v);

		for (Arc i = 0; i < degree(graph, v); i++) {
			on_link[graph->link[graph->first[v] + i]] += crossed[i];
			through[v] += crossed[i];
		}
		through[v] -= flow->sent[place];
		dropped[v] = flow->dropped[place];
		from[v] = flow->sent[place] / strangers;
		to[v] = flow->got[place] / strangers;
	}
	table_set(&net->links, "load", on_link);
	table_set(&net->nodes, "load", through);
	table_set(&net->nodes, "dead_ends", dropped);
	table_set(&net->nodes, "success_from", from);
	table_set(&net->nodes, "success_to", to);
	free(on_link);
	free(through);
}

static void
write_load(void *cli, Network *net, Output *out)
{
	if (net->pair_columns.count)
		fail_at(net->file, net->line,
		        "--load counts all nonadjacent pairs, so it takes no pair table");

	Space space = space_of(net, true);
	Graph graph = graph_of(net);

	/* Lengths steer no packet, so weights need not be given a meaning first. */
	graph.length = allocate(graph.first[graph.count], sizeof *graph.length);

	Traffic t = {renumbered_of(&graph, &space),
	             allocate((size_t)thread_count, sizeof(MultiSearch *)),
	             allocate((size_t)thread_count, sizeof(Flow))};

	t.flows[0] = flow_open(&graph);
	job_run(&(Job){.count = blocks(net->nodes.count, LANES),
	               .work = route_batch,
	               .context = &t,
	               .task = "routing",
	               .worker_bytes = 2 * multi_search_bytes(&t.renumbered, FIND_ROUTES)});
	for (int i = 1; i < thread_count; i++)
		if (t.flows[i].held)
			merge_flow(t.flows, &t.flows[i], &graph);
	set_columns(net, &graph, &t.renumbered, t.flows);
	stream_write(out, cli, net, NULL);
	for (int i = 0; i < thread_count; i++) {
		multi_search_free(t.searches[i]);
		flow_close(&t.flows[i]);
	}
	free(t.searches);
	free(t.flows);
	renumbered_free(&t.renumbered);
	graph_free(&graph);
	space_free(&space);
}

void
write_loads(const Cli *cli)
{
	Stream stream = stream_open(cli);
	Output out;

	cli_output(&out, WRITES_STREAM);
	loop_over_networks(
		&(NetworkLoop){&stream, write_load, (void *)cli, &out, .small = SMALL_NETWORK});
	stream_finish(&out);
}
