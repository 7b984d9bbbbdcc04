/* net-mean - a consensus network for each group of a stream's networks.
 * One pass; holds one network and each group's tallies, and writes once the input has ended. */
#include "edit/modify.h"
#include "stream/stream.h"
#include "tables/subjects.h"

#include "consensus.h"

static const char *by_list;
static bool pool;
static List shares = {1, (double[]){0.5}};

static const Option options[] = {
	{"by", 0, "TAGS", "a network for each combination of these tags", .text = &by_list},
	{"share", 0, "LIST", "keep the links that at least this share of the networks have",
         .list = &shares, .most = 1},
	{"pool", 0, NULL, "count several networks of one id as so many subjects", .flag = &pool},
	{0}};

static const Program program = {"net-mean", "[STREAM...]",
                                "Make the consensus network of each group.", options};

typedef struct {
	Consensus consensus;
	Subjects subjects;
} Group;

typedef struct {
	Names by, found; /* the tags asked for, and those of them that some network has */
	Names labels;    /* of each group: its values of those tags */
	Group *groups;
} Cohort;

static Names
tag_names(const char *list)
{
	Names names = {0};

	for (Span rest = list ? span_of(list) : (Span){0}; rest.at;) {
		char *name = span_encoded(span_trim(span_cut(&rest, ',')));

		names_add(&names, span_of(name));
		free(name);
	}
	return names;
}

static Group *
group_of(Cohort *cohort, const Tags *tags)
{
	Text label = {0};
	int32_t count = cohort->labels.count;

	for (int32_t i = 0; i < cohort->by.count; i++) {
		Span key = names_get(&cohort->by, i);
		int32_t place = names_find(&tags->keys, key);

		if (place >= 0)
			names_add(&cohort->found, key);
		text_format(&label, "\t%s", place < 0 ? "NA" : tags->values[place]);
	}

	int32_t group = names_add(&cohort->labels, text_span(&label));

	text_free(&label);
	if (group == count) {
		cohort->groups = grow(cohort->groups, (size_t)count, sizeof(Group));
		cohort->groups[group] = (Group){0};
	}
	return &cohort->groups[group];
}

/* A network without an id is a subject of its own. */
static void
count_subject(Subjects *subjects, const Network *net)
{
	const char *key = tags_get(&net->tags, "id") ? "id" : "participant_id";
	const char *id = tags_get(&net->tags, key);
	int32_t repeated =
		id && strcmp(id, "NA") != 0 ? subjects_count(subjects, span_of(id), 0) : -1;

	if (repeated >= 0)
		fail_at(net->file, net->line,
		        "%s %s has several networks in a group, which would count as so many "
		        "subjects; keep sessions or densities apart with --by, make each subject's "
		        "consensus first with net-mean --by %s and the other tags that you need, "
		        "or give --pool if each network is to count",
		        key, shown(names_get(&subjects->ids, repeated)), key);
}

static void
check(const Cohort *cohort)
{
	bool nodes_differ = false, had_lengths = false;

	for (int32_t i = 0; i < cohort->by.count; i++)
		if (names_find(&cohort->found, names_get(&cohort->by, i)) < 0)
			fail("--by: no network has the tag \"%s\"; net-import --meta brings tags",
			     shown(names_get(&cohort->by, i)));
	for (int32_t g = 0; g < cohort->labels.count; g++) {
		nodes_differ |= cohort->groups[g].consensus.nodes_differ;
		had_lengths |= cohort->groups[g].consensus.had_lengths;
	}
	if (nodes_differ)
		note("the networks of a group differ in their nodes, which are matched by name");
	if (had_lengths)
		note("the links' lengths are dropped; give new ones with net-edit --length");
}

int
main(int argc, char **argv)
{
	const Cli *cli = cli_parse(argc, argv, &program);
	Stream stream = stream_open(cli);
	Cohort cohort = {tag_names(by_list)};
	Output out;
	long written = 0;

	cli_output(&out, WRITES_STREAM);
	for (Network net; stream_read(&stream, &net); network_free(&net)) {
		Group *group = group_of(&cohort, &net.tags);

		refuse_pair_table(&net);
		if (!pool)
			count_subject(&group->subjects, &net);
		consensus_add(&group->consensus, &net);
	}
	check(&cohort);
	for (int32_t g = 0; g < cohort.labels.count; g++) {
		for (size_t i = 0; i < shares.count; i++) {
			Network mean = consensus_network(&cohort.groups[g].consensus,
			                                 shares.value[i], &cohort.by);

			mean.place = ++written;
			stream_write(&out, cli, &mean, NULL);
			network_free(&mean);
		}
		consensus_free(&cohort.groups[g].consensus);
		subjects_free(&cohort.groups[g].subjects);
	}
	stream_finish(&out);
	names_free(&cohort.by);
	names_free(&cohort.found);
	names_free(&cohort.labels);
	free(cohort.groups);
	return 0;
}
