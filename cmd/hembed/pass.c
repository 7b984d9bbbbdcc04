/* pass - move the nodes, batch by batch. */
#include "pass.h"

#include "core/job.h"

enum { STRIDE = 7 }; /* shares no factor with BATCHES */

typedef struct {
	const Map *map;
	Move *move;
	const void *context;
	Probe *probes;
	const Node *nodes; /* the batch */
	size_t count;
	Place *proposed;
} Pass;

Batches
deal_batches(const Field *field)
{
	size_t count = field->start[PULL_BANDS], next = 0;
	Batches batches = {allocate(count, sizeof(Node))};

	/* The stride keeps neighbours from always moving one right after the other. */
	for (size_t b = 0; b < BATCHES; b++) {
		for (size_t i = b * STRIDE % BATCHES; i < count; i += BATCHES)
			batches.nodes[next++] = field->entries[i].node;
		batches.start[b + 1] = next;
	}
	return batches;
}

Batches
batches_of(const Map *map)
{
	Field field;

	field_open(&field, map);

	Batches batches = deal_batches(&field);

	field_close(&field);
	return batches;
}

static void
move_block(void *context, size_t block, int worker)
{
	const Pass *pass = context;
	Probe *probe = &pass->probes[worker];

	for (size_t i = block * BLOCK; i < MIN((block + 1) * BLOCK, pass->count); i++) {
		Node v = pass->nodes[i];
		Random random = random_start(pass->map->seed, FOR_MOVES,
		                             pass->map->passes << 32 | (uint64_t)v);

		probe_node(probe, v);
		pass->proposed[i] = pass->move(pass->context, probe, &random);
	}
}

void
run_pass(Map *map, const Batches *batches, Move *move, const void *context)
{
	Field field;

	field_open(&field, map);

	Batches dealt = batches ? *batches : deal_batches(&field);
	Pass pass = {map, move, context, probes_for(&field, map),
	             .proposed = allocate(blocks(dealt.start[BATCHES], BATCHES), sizeof(Place))};

	for (int b = 0; b < BATCHES; b++) {
		pass.nodes = dealt.nodes + dealt.start[b];
		pass.count = dealt.start[b + 1] - dealt.start[b];
		job_run(&(Job){
			.count = blocks(pass.count, BLOCK), .work = move_block, .context = &pass});
		for (size_t i = 0; i < pass.count; i++)
			map->places[pass.nodes[i]] = pass.proposed[i];
		field_update(&field, pass.nodes, pass.count);
	}
	map->passes++;
	if (!batches)
		free(dealt.nodes);
	free(pass.proposed);
	probes_free(pass.probes);
	field_close(&field);
}
