/* shards - partial sums, and their merging.
 * A shard is a stream, so that one cut short is refused like any other.  Each record has its
 * network's tags, no links, and in place of nodes a table of what the merge must know. */
#include <zlib.h>

#include "number.h"
#include "score.h"

#define FIELD_NAMES                                                                                \
	"shard|shards|net|checksum|measures|all_pairs|unreachable_zero|meaningful|nodes|"          \
	"links|" MEASURE_NAMES "|reachable|unreachable"
enum {
	SHARD,
	SHARDS,
	NET,
	CHECKSUM,
	ASKED,
	ALL_PAIRS,
	ZERO,
	MEANINGFUL,
	NODES,
	LINKS,
	FIRST_SUM,
	FIELDS = FIRST_SUM + SUMS
};

typedef struct {
	double field[FIELDS];
	Network head; /* only its file, line and tags */
} Part;

static uint32_t
add_bytes(uint32_t crc, const void *bytes, size_t size)
{
	return size ? (uint32_t)crc32_z(crc, bytes, size) : crc;
}

uint32_t
checksum_of(const Network *net, const Atlas *atlas)
{
	const Text texts[] = {net->tags.keys.text, net->names.text,         net->nodes.columns.text,
	                      net->nodes.text,     net->links.columns.text, net->links.text};
	uint32_t crc = add_bytes(0, net->ends, net->links.count * sizeof *net->ends);

	for (size_t i = 0; i < LENGTH(texts); i++)
		crc = add_bytes(crc, texts[i].at, texts[i].size);
	for (int32_t i = 0; i < net->tags.keys.count; i++)
		crc = add_bytes(crc, net->tags.values[i], strlen(net->tags.values[i]) + 1);
	return add_bytes(crc, atlas->tour, net->nodes.count * sizeof *atlas->tour);
}

void
write_shard(Output *out, const Cli *cli, const Score *score, const Settings *settings)
{
	double field[FIELDS] = {(double)settings->shard + 1,
	                        (double)settings->shards,
	                        (double)score->net->place,
	                        score->checksum,
	                        settings->measures,
	                        settings->all_pairs,
	                        settings->unreachable_zero,
	                        score->measures,
	                        score->nodes,
	                        score->links};

	memcpy(field + FIRST_SUM, score->total.of, sizeof score->total.of);
	stream_write_head(out, cli, score->net);
	text_put(&out->text, "#nodes\tname\t" SHARD_COLUMN "\n");
	for (int i = 0; i < FIELDS; i++) {
		text_format(&out->text, "#\t%s\t", shown(word_at(FIELD_NAMES, i)));
		text_exact(&out->text, field[i]);
		text_char(&out->text, '\n');
	}
	text_put(&out->text, "#links\tsrc\tdst\n");
}

static Part
part_of(const Network *net)
{
	int column = names_index(&net->nodes.columns, SHARD_COLUMN);
	Part part = {.head = {.file = net->file, .line = net->line}};

	for (int i = 0; i < FIELDS; i++) {
		Node row = names_find(&net->names, word_at(FIELD_NAMES, i));

		if (column < 0 || row < 0 ||
		    !number_read(table_cell(&net->nodes, (size_t)row, column), &part.field[i]) ||
		    (i < FIRST_SUM && !(part.field[i] >= 0 && part.field[i] <= UINT32_MAX)))
			fail_at(net->file, net->line,
			        "this is no shard; make those with gc-score --shard I/N");
	}
	if (part.field[SHARD] < 1 || part.field[SHARD] > part.field[SHARDS] || part.field[NET] < 1)
		fail_at(net->file, net->line, "the shard's number is out of range");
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
check_alike(const Part *part, const Part *other, int first, int last, const char *difference)
{
	for (int i = first; i <= last; i++)
		if (part->field[i] != other->field[i])
			fail_at(part->head.file, part->head.line,
			        "shard %.0f/%.0f has %s than shard %.0f/%.0f in %s",
			        part->field[SHARD], part->field[SHARDS], difference,
			        other->field[SHARD], other->field[SHARDS], other->head.file);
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

		check_alike(part, parts, CHECKSUM, CHECKSUM,
		            "another network, or another version of hypnet,");
		if (part->field[SHARD] < expected)
			fail_at(part->head.file, part->head.line,
			        "shard %.0f/%.0f is repeated; it is in %s too", part->field[SHARD],
			        part->field[SHARDS], part[-1].head.file);
		for (; expected < part->field[SHARD] && missing.size < 200; expected++)
			text_format(&missing, " %.0f", expected);
		expected = part->field[SHARD] + 1;
		for (int m = 0; m < SUMS; m++)
			score->total.of[m] += part->field[FIRST_SUM + m];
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
		check_alike(&parts[count], parts, SHARDS, SHARDS, "another number of shards");
		check_alike(&parts[count++], parts, ASKED, ZERO, "other options");
	}
	if (!parts)
		return;
	qsort(parts, count, sizeof *parts, compare_parts);
	settings->measures = (unsigned)parts->field[ASKED];
	settings->unreachable_zero = parts->field[ZERO] != 0;
	for (size_t i = 0, place = 1; i < count; place++) {
		Score score = {&parts[i].head, parts[i].field[NODES], parts[i].field[LINKS],
		               (unsigned)parts[i].field[MEANINGFUL]};

		parts[i].head.place = (long)place;
		i += add_parts(&score, parts + i, count - i, (double)place);
		take(&score);
	}
	for (size_t i = 0; i < count; i++)
		tags_free(&parts[i].head.tags);
	free(parts);
}
