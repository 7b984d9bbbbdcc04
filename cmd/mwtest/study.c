/* study - test every pair of groups in a stratum. */
#include "study.h"

#include <math.h>

#include "core/job.h"
#include "core/sort.h"
#include "tables/labels.h"

void
widen(Stratum *stratum, size_t group_count)
{
	for (; stratum->group_count < group_count; stratum->group_count++) {
		stratum->groups =
			grow(stratum->groups, stratum->group_count, sizeof *stratum->groups);
		stratum->groups[stratum->group_count] = (Member){0};
	}
}

static void
sort_group(void *stratum, size_t group, int worker)
{
	Sample *sample = &((Stratum *)stratum)->groups[group].sample;

	(void)worker;
	sort_keys(sample->keys, sample->count);
}

static Test
untested(int a, int b, const Sample *first, const Sample *second)
{
	return (Test){a,
	              b,
	              first->count,
	              second->count,
	              median(first),
	              median(second),
	              {NAN, NAN, NAN, NAN, NAN},
	              {NAN, NAN, NAN}};
}

static Test
test_apart(const Settings *settings, const Stratum *stratum, int a, int b)
{
	const Sample *first = &stratum->groups[a].sample, *second = &stratum->groups[b].sample;
	Alternative alternative = (Alternative)settings->alternative;
	Test test = untested(a, b, first, second);

	if (!first->count || !second->count)
		return test;
	test.result = mann_whitney(first, second, alternative, (Method)settings->method);
	if (settings->interval)
		test.shift = shift_of(first, second, alternative, (Method)settings->method);
	return test;
}

static double
value_of(const Member *member, size_t partner)
{
	return partner < member->partner_count ? member->by_partner[partner] : NAN;
}

static Test
test_matched(Study *study, const Stratum *stratum, int a, int b)
{
	const Settings *settings = &study->settings;
	Alternative alternative = (Alternative)settings->alternative;
	Sample first = {0}, second = {0}, differences = {0};

	for (size_t i = 0; i < (size_t)stratum->partners.count; i++) {
		double x = value_of(&stratum->groups[a], i), y = value_of(&stratum->groups[b], i);

		study->unmatched += !isnan(x) != !isnan(y);
		if (isnan(x) || isnan(y))
			continue;
		sample_add(&first, x);
		sample_add(&second, y);
		sample_add(&differences, x == y ? 0 : x - y); /* both may be infinite */
	}
	sort_keys(first.keys, first.count);
	sort_keys(second.keys, second.count);
	sort_keys(differences.keys, differences.count);

	Test test = untested(a, b, &first, &second);

	if (differences.count)
		test.result = signed_rank(&differences, alternative, (Method)settings->method);
	if (differences.count && settings->interval)
		test.shift = shift_of(&differences, NULL, alternative, (Method)settings->method);
	free(first.keys);
	free(second.keys);
	free(differences.keys);
	return test;
}

static void
add_test(Study *study, Stratum *stratum, Test test)
{
	stratum->tests = grow(stratum->tests, stratum->test_count, sizeof *stratum->tests);
	stratum->tests[stratum->test_count++] = test;
	study->untested += isnan(test.result.p) != 0;
}

/* As --groups names them, or else sorted. */
static void
groups_order(const Groups *groups, int *numbers, size_t count)
{
	const Group *all = groups->group;

	for (size_t i = 1; !groups->fixed && i < count; i++) {
		int number = numbers[i];
		size_t j = i;

		for (; j > 0 && labels_compare(span_of(all[number].label),
		                               span_of(all[numbers[j - 1]].label)) < 0;
		     j--)
			numbers[j] = numbers[j - 1];
		numbers[j] = number;
	}
}

static void
release_values(Stratum *stratum)
{
	for (size_t g = 0; g < stratum->group_count; g++) {
		free(stratum->groups[g].sample.keys);
		free(stratum->groups[g].by_partner);
	}
	free(stratum->groups);
	stratum->groups = NULL;
	subjects_free(&stratum->subjects);
	names_free(&stratum->partners);
}

void
test_stratum(Study *study, Stratum *stratum)
{
	const Groups *groups = &study->groups;
	int *order = allocate(groups->count, sizeof *order);
	size_t count = 0;

	widen(stratum, groups->count);
	for (size_t g = 0; g < groups->count; g++)
		/* Each network has the groups that it has. */
		if (groups->fixed || stratum->groups[g].met || !stratum->head.place)
			order[count++] = (int)g;
	groups_order(groups, order, count);
	job_run(&(Job){.count = groups->count, .work = sort_group, .context = stratum});
	for (size_t i = 0; i < count; i++)
		for (size_t j = i + 1; j < count; j++)
			add_test(study, stratum,
			         study->settings.pair_list
			                 ? test_matched(study, stratum, order[i], order[j])
			                 : test_apart(&study->settings, stratum, order[i],
			                              order[j]));
	if (count < 2) {
		const Sample none = {0}, *only = count ? &stratum->groups[*order].sample : &none;

		add_test(study, stratum, untested(count ? *order : -1, -1, only, &none));
	}
	release_values(stratum);
	free(order);
}

static bool
has_values(const Study *study, int group)
{
	for (int32_t s = 0; s < study->keys.count; s++)
		for (size_t i = 0; i < study->strata[s].test_count; i++) {
			const Test *test = &study->strata[s].tests[i];

			if ((test->a == group && test->n_a) || (test->b == group && test->n_b))
				return true;
		}
	return false;
}

void
finish_study(Study *study)
{
	const Groups *groups = &study->groups;

	if (!study->keys.count)
		fail("no row is in any of the groups");
	if (groups->count < 2)
		fail("%s has %s; a test needs two%s", study->settings.by_name,
		     groups->count ? "only one group" : "no groups",
		     study->ungrouped ? ".  If the rows where it is missing are a group, as real "
		                        "networks are beside their nulls, name it NA in --groups"
		                      : "");
	for (int32_t s = 0; s < study->keys.count; s++)
		if (!study->strata[s].test_count)
			test_stratum(study, &study->strata[s]);
	for (size_t g = 0; g < groups->count; g++)
		if (!has_values(study, (int)g))
			fail("group \"%s\" has no values%s", groups->group[g].label,
			     study->unmatched ? " with a partner in another group" : "");
}
