/* permute - one permutation of the subjects serves all models, which keeps their correlation.
 *
 * A model that lacks some subjects drops them from the permutation's cycles.  That is a uniform
 * permutation of those that it has, and agrees with the common one wherever it can.
 * Models with different degrees of freedom have no common scale of F, so the most extreme model
 * of a permutation is the one with the least p (Westfall and Young, 1993).
 *
 * Time is permutations x values x columns of the basis; holds 8 bytes a permutation. */
#include "permute.h"

#include "core/job.h"
#include "core/sort.h"

#include "shares.h"

#define ABSENT UINT32_MAX

typedef struct {
	Batch batch;
	uint32_t (*image)[LANES]; /* where each subject goes */
	uint32_t *row_of;         /* each subject's row in the present design, or ABSENT */
} Worker;

typedef struct {
	const Fits *fits;
	size_t subject_count, permutations;
	uint64_t seed;
	/* Subjects by cohort, as key_pair(cohort, subject).  A cohort is all those whom a chain of
	 * models links; to permute within it keeps the cycles short where strata share nobody. */
	uint64_t *members;
	/* The designs in use, by their degrees of freedom. */
	const Design **designs;
	size_t design_count;
	uint64_t *least_p; /* of each permutation, as a key */
	Worker *workers;
} Test;

static int
compare_freedom(const void *first, const void *second)
{
	const Basis *a = &(*(const Design *const *)first)->basis;
	const Basis *b = &(*(const Design *const *)second)->basis;

	if (term_freedom(a) != term_freedom(b))
		return term_freedom(a) < term_freedom(b) ? -1 : 1;
	return (error_freedom(a) > error_freedom(b)) - (error_freedom(a) < error_freedom(b));
}

static void
list_designs(Test *test)
{
	const Fits *fits = test->fits;

	test->designs = allocate(fits->design_count, sizeof(Design *));
	for (size_t d = 0; d < fits->design_count; d++)
		if (fits->designs[d].fit_count)
			test->designs[test->design_count++] = &fits->designs[d];
	qsort(test->designs, test->design_count, sizeof(Design *), compare_freedom);
}

static int32_t
cohort_of(int32_t *parent, int32_t subject)
{
	while (parent[subject] != subject)
		subject = parent[subject] = parent[parent[subject]];
	return subject;
}

static void
find_cohorts(Test *test)
{
	int32_t count = (int32_t)test->subject_count;
	int32_t *parent = allocate(test->subject_count, sizeof *parent);

	for (int32_t s = 0; s < count; s++)
		parent[s] = s;
	for (size_t d = 0; d < test->design_count; d++)
		for (size_t i = 1; i < test->designs[d]->basis.rows; i++) {
			int32_t a = cohort_of(parent, test->designs[d]->subject[0]);
			int32_t b = cohort_of(parent, test->designs[d]->subject[i]);

			parent[MAX(a, b)] = MIN(a, b);
		}
	test->members = allocate(test->subject_count, sizeof *test->members);
	for (int32_t s = 0; s < count; s++)
		test->members[s] = key_pair((uint32_t)cohort_of(parent, s), (uint32_t)s);
	sort_keys(test->members, test->subject_count);
	free(parent);
}

/* Fisher and Yates's shuffle, within each cohort. */
static void
draw_permutation(const Test *test, Worker *worker, int lane, Random random)
{
	for (size_t i = 0, start = 0; i < test->subject_count; i++) {
		if (test->members[i] >> 32 != test->members[start] >> 32)
			start = i;

		uint32_t subject = (uint32_t)test->members[i];
		uint32_t other =
			(uint32_t)test->members[start + random_below(&random, i - start + 1)];

		worker->image[subject][lane] = worker->image[other][lane];
		worker->image[other][lane] = subject;
	}
}

static void
permute_rows(const Design *design, Worker *worker)
{
	size_t rows = design->basis.rows;
	uint32_t *row_of = worker->row_of;

	for (size_t i = 0; i < rows; i++)
		row_of[design->subject[i]] = (uint32_t)i;
	for (size_t i = 0; i < rows; i++)
		for (int lane = 0; lane < LANES; lane++) {
			uint32_t to = worker->image[design->subject[i]][lane];

			while (row_of[to] == ABSENT)
				to = worker->image[to][lane];
			worker->batch.row[i][lane] = row_of[to];
			worker->batch.residual[row_of[to]][lane] = (uint32_t)i;
		}
	for (size_t i = 0; i < rows; i++)
		row_of[design->subject[i]] = ABSENT;
}

static bool
same_subjects(const Design *a, const Design *b)
{
	return a->basis.rows == b->basis.rows &&
	       memcmp(a->subject, b->subject, a->basis.rows * sizeof *a->subject) == 0;
}

static void
run_batch(void *context, size_t item, int worker_number)
{
	const Test *test = context;
	Worker *worker = &test->workers[worker_number];
	size_t first = item * LANES, live = MIN(test->permutations - first, (size_t)LANES);
	double largest[LANES] = {0};

	for (int lane = 0; lane < LANES; lane++)
		draw_permutation(test, worker, lane,
		                 random_start(test->seed, 0, first + (size_t)lane));
	for (size_t d = 0; d < test->design_count; d++) {
		const Design *const *design = &test->designs[d];

		if (!d || !same_subjects(design[-1], *design))
			permute_rows(*design, worker);
		BEST(permuted_shares)(test->fits, *design, &worker->batch, (Mask)((1 << live) - 1));
		for (size_t lane = 0; lane < live; lane++)
			largest[lane] = MAX(largest[lane], worker->batch.largest.lane[lane]);
		/* A p is slow to find, and one does for all designs of the same freedom. */
		if (d + 1 < test->design_count && !compare_freedom(design, design + 1))
			continue;
		for (size_t lane = 0; lane < live; lane++) {
			uint64_t p = key_from_number(share_tail(&(*design)->basis, largest[lane]));

			test->least_p[first + lane] = MIN(test->least_p[first + lane], p);
			largest[lane] = 0;
		}
	}
}

static Worker
worker_new(const Test *test)
{
	size_t subjects = test->subject_count, models = test->fits->count;
	Worker worker = {.batch = {.row = allocate(subjects, sizeof *worker.batch.row),
	                           .residual = allocate(subjects, sizeof *worker.batch.residual),
	                           .column = allocate_aligned(subjects, sizeof(Lanes)),
	                           .given = allocate_aligned(models, sizeof(Lanes)),
	                           .term = allocate_aligned(models, sizeof(Lanes)),
	                           .reached = allocate(models, sizeof(uint32_t))},
	                 .image = allocate(subjects, sizeof *worker.image),
	                 .row_of = allocate(subjects, sizeof(uint32_t))};

	for (size_t s = 0; s < subjects; s++)
		worker.row_of[s] = ABSENT;
	return worker;
}

static void
worker_free(Worker *worker)
{
	free(worker->batch.row);
	free(worker->batch.residual);
	free(worker->batch.column);
	free(worker->batch.given);
	free(worker->batch.term);
	free(worker->batch.reached);
	free(worker->image);
	free(worker->row_of);
}

static size_t
count_at_most(const uint64_t *sorted, size_t count, uint64_t key)
{
	size_t low = 0, high = count;

	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (sorted[middle] <= key)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static void
set_p_values(const Test *test, int workers, size_t place)
{
	Model *model = &test->fits->model[place];
	double p = share_tail(&test->fits->designs[model->design].basis, share_to_reach(model));
	size_t alone = 0,
	       any = count_at_most(test->least_p, test->permutations, key_from_number(p));

	for (int w = 0; w < workers; w++)
		alone += test->workers[w].batch.reached[place];
	model->p_perm = (double)(1 + alone) / (double)(1 + test->permutations);
	model->p_fwe = (double)(1 + MAX(alone, any)) / (double)(1 + test->permutations);
}

void
permute(Fits *fits, size_t subject_count, size_t permutations, uint64_t seed)
{
	Test test = {fits, subject_count, permutations, seed};
	Job job = {.count = blocks(permutations, LANES),
	           .work = run_batch,
	           .context = &test,
	           .task = "permuting",
	           .worker_bytes = 2 * (subject_count + fits->count) * sizeof(Lanes)};
	int workers = job_workers(&job);

	list_designs(&test);
	find_cohorts(&test);
	test.least_p = allocate(permutations, sizeof *test.least_p);
	for (size_t i = 0; i < permutations; i++)
		test.least_p[i] = key_from_number(1);
	test.workers = allocate_aligned((size_t)workers, sizeof *test.workers);
	for (int w = 0; w < workers; w++)
		test.workers[w] = worker_new(&test);
	job_run(&job);
	sort_keys(test.least_p, permutations);
	for (size_t m = 0; m < fits->count; m++)
		if (fits->model[m].outcome == FITTED)
			set_p_values(&test, workers, m);
	for (int w = 0; w < workers; w++)
		worker_free(&test.workers[w]);
	free(test.workers);
	free(test.least_p);
	free(test.members);
	free(test.designs);
}
