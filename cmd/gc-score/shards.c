/* shards - partial sums, and their merging.
 *
 * A shard is a stream, so that one cut short is refused like any other.  Each record has its
 * network's tags, no links, and in place of nodes a table of named values: the fields below, and
 * a sum for each measure that was asked for, NA if it has no meaning for the network.  The count
 * of packets delivered is always there, as stretch needs it.  All are found by name, so a shard
 * stays readable when measures are added. */
#include "shards.h"

#include <math.h>
#include <zlib.h>

#include "core/number.h"

#define FIELD_NAMES "shard|shards|net|checksum|all_pairs|unreachable_zero|nodes|links"
enum { SHARD, SHARDS, NET, CHECKSUM, ALL_PAIRS, ZERO, NODES, LINKS, FIELDS };

/* Shards from 1.0 and 1.1 have a sum for each of these.  Their fields "measures" and "meaningful"
 * say which count, by a bit for each in this order. */
#define MEASURES_OF_1_1 "gc_geo|gc_gsp|gre_geo|gre_gsp|gre_hops|success|stretch"

typedef struct {
	double field[FIELDS];
	Set asked, meaningful;
	Sums sums;
	Network head; /* only its file, line and tags */
} Part;

static uint32_t
add_bytes(uint32_t crc, const void *bytes, size_t size)
{
	return size ? (uint32_t)crc32_z(crc, bytes, size) : crc;
}

/* Of the network, and of how its roots were dealt out. */
static uint32_t
checksum_of(const Score *score)
{
	const Network *net = score->net;
	const Text texts[] = {net->tags.keys.text, net->names.text,         net->nodes.columns.text,
	                      net->nodes.text,     net->links.columns.text, net->links.text};
	uint32_t crc = add_bytes(0, net->ends, net->links.count * sizeof *net->ends);

	for (size_t i = 0; i < LENGTH(texts); i++)
		crc = add_bytes(crc, texts[i].at, texts[i].size);
	for (int32_t i = 0; i < net->tags.keys.count; i++)
		crc = add_bytes(crc, net->tags.values[i], strlen(net->tags.values[i]) + 1);
	return (uint32_t)crc32_combine(crc, score->deal,
	                               (z_off_t)(net->nodes.count * sizeof(Node)));
}

static void
write_value(Text *text, Span name, double value)
{
	text_format(text, "#\t%s\t", shown(name));
	text_exact(text, value);
	text_char(text, '\n');
}

void
write_shard(Output *out, const Cli *cli, const Score *score, const Settings *settings)
{
	double field[FIELDS] = {[SHARD] = (double)settings->shard + 1,
	                        [SHARDS] = (double)settings->shards,
	                        [NET] = (double)score->net->place,
	                        [CHECKSUM] = checksum_of(score),
	                        [ALL_PAIRS] = settings->all_pairs,
	                        [ZERO] = settings->unreachable_zero,
	                        [NODES] = score->nodes,
	                        [LINKS] = score->links};

	stream_write_head(out, cli, score->net);
	text_put(&out->text, "#nodes\tname\t" SHARD_COLUMN "\n");
	for (int i = 0; i < FIELDS; i++)
		write_value(&out->text, word_at(FIELD_NAMES, i), field[i]);
	for (Measure m = 0; m < SUMS; m++) {
		if (m >= MEASURES || has(settings->measures, m))
			write_value(&out->text, span_of(measure_table[m].name),
			            m >= MEASURES || has(score->measures, m) ? score->total.of[m]
			                                                     : NAN);
	}
	write_value(&out->text, span_of("delivered"), score->total.of[SUCCESS]);
	text_put(&out->text, "#links\tsrc\tdst\n");
}

static _Noreturn void
no_shard(const Network *net)
{
	fail_at(net->file, net->line, "this is no shard; make those with gc-score --shard I/N");
}

/* False if the shard has no value of that name. */
static bool
read_value(const Network *net, Span name, double *value)
{
	int column = names_index(&net->nodes.columns, SHARD_COLUMN);
	Node row = names_find(&net->names, name);

	if (column < 0)
		no_shard(net);
	if (row >= 0)
		*value = table_number(&net->nodes, (size_t)row, column,
		                      table_cell(&net->nodes, (size_t)row, column));
	return row >= 0;
}

static double
read_field(const Network *net, Span name)
{
	double value;

	if (!read_value(net, name, &value) || !(value >= 0 && value <= UINT32_MAX))
		no_shard(net);
	return value;
}

static Set
read_set_of_1_1(const Network *net, const char *name)
{
	uint32_t bits = (uint32_t)read_field(net, span_of(name));
	Set set = 0;

	for (Span rest = span_of(MEASURES_OF_1_1); rest.at; bits /= 2)
		set |= (bits % 2) << measure_named(span_cut(&rest, '|'));
	return set;
}

static Part
part_of(const Network *net)
{
	Part part = {.head = {.file = net->file, .line = net->line}};

	for (int i = 0; i < FIELDS; i++)
		part.field[i] = read_field(net, word_at(FIELD_NAMES, i));
	if (part.field[SHARD] < 1 || part.field[SHARD] > part.field[SHARDS] || part.field[NET] < 1)
		fail_at(net->file, net->line, "the shard's number is out of range");
	for (Measure m = 0; m < SUMS; m++) {
		bool found = read_value(net, span_of(measure_table[m].name), &part.sums.of[m]);

		if (m >= MEASURES && !found)
			no_shard(net);
		if (m < MEASURES && found) {
			part.asked |= JUST(m);
			part.meaningful |= isnan(part.sums.of[m]) ? 0 : JUST(m);
		}
	}
	read_value(net, span_of("delivered"), &part.sums.of[SUCCESS]);
	if (names_index(&net->names, "measures") >= 0) {
		if (read_set_of_1_1(net, "measures") & ~part.asked)
			no_shard(net);
		part.asked = read_set_of_1_1(net, "measures");
		part.meaningful = read_set_of_1_1(net, "meaningful");
	}
	tags_copy(&part.head.tags, &net->tags);
	return part;
}

static int
compare_parts(const void *a, const void *b)
{
	const double *p = ((const Part *)a)->field, *q = ((const Part *)b)->field;
	int by = p[NET] != q[NET] ? NET : SHARD;

	return (p[by] > q[by]) - (p[by] < q[by]);
}

static void
check_alike(const Part *part, const Part *other, bool alike, const char *difference)
{
	if (!alike)
		fail_at(part->head.file, part->head.line,
		        "shard %.0f/%.0f has %s than shard %.0f/%.0f in %s", part->field[SHARD],
		        part->field[SHARDS], difference, other->field[SHARD], other->field[SHARDS],
		        other->head.file);
}

/* Adds up the parts of one network, which must be its shards once each; returns how many. */
static size_t
add_parts(Score *score, const Part *parts, size_t left, double place)
{
	double expected = 1;
	Text missing = {0};
	size_t count = 0;

	for (; count < left && parts[count].field[NET] == place; count++) {
		const Part *part = &parts[count];

		check_alike(part, parts, part->field[CHECKSUM] == parts->field[CHECKSUM],
		            "another network, or another version of hypnet,");
		if (part->field[SHARD] < expected)
			fail_at(part->head.file, part->head.line,
			        "shard %.0f/%.0f is repeated; it is in %s too", part->field[SHARD],
			        part->field[SHARDS], part[-1].head.file);
		for (; expected < part->field[SHARD] && missing.size < 200; expected++)
			text_format(&missing, " %.0f", expected);
		expected = part->field[SHARD] + 1;
		add_sums(&score->total, &part->sums);
	}
	for (; expected <= parts->field[SHARDS] && missing.size < 200; expected++)
		text_format(&missing, " %.0f", expected);
	if (missing.size)
		fail("network %.0f is missing these of its %.0f shards:%s%s", place,
		     parts->field[SHARDS], text_string(&missing), missing.size < 200 ? "" : " ...");
	return count;
}

void
merge_shards(Stream *stream, Settings *settings, void (*take)(const Score *))
{
	Part *parts = NULL;
	size_t count = 0;

	for (Network net; stream_read(stream, &net); network_free(&net)) {
		parts = grow(parts, count, sizeof *parts);
		parts[count] = part_of(&net);

		const Part *part = &parts[count++];

		check_alike(part, parts, part->field[SHARDS] == parts->field[SHARDS],
		            "another number of shards");
		check_alike(part, parts,
		            part->asked == parts->asked &&
		                    part->field[ALL_PAIRS] == parts->field[ALL_PAIRS] &&
		                    part->field[ZERO] == parts->field[ZERO],
		            "other options");
	}
	if (!parts)
		return;
	qsort(parts, count, sizeof *parts, compare_parts);
	settings->measures = parts->asked;
	settings->unreachable_zero = parts->field[ZERO] != 0;
	for (size_t i = 0, place = 1; i < count; place++) {
		Score score = {&parts[i].head, parts[i].field[NODES], parts[i].field[LINKS],
		               parts[i].meaningful};

		parts[i].head.place = (long)place;
		i += add_parts(&score, parts + i, count - i, (double)place);
		take(&score);
	}
	for (size_t i = 0; i < count; i++)
		tags_free(&parts[i].head.tags);
	free(parts);
}
