/* angles - set up the law of the angles: from a number of communities, or from a file. */
#include "graph/space.h"
#include "tables/sheet.h"

#include "npso.h"

#define NARROWEST 1e-4 /* radians; below it nodes would crowd onto the same angle */

static void
add_piece(AngleLaw *law, double at, double value, double weight)
{
	law->pieces = grow(law->pieces, law->count, sizeof *law->pieces);
	law->pieces[law->count] = (Piece){
		at, value, weight + (law->count ? law->pieces[law->count - 1].so_far : 0), 0};
	law->count++;
}

static void
add_centre(AngleLaw *law, double at)
{
	law->centres = grow(law->centres, law->centre_count, sizeof *law->centres);
	law->centres[law->centre_count] = (Centre){angle_wrap(at), (int)law->centre_count + 1};
	law->centre_count++;
}

static int
by_angle(const void *a, const void *b)
{
	const Centre *p = a, *q = b;

	return p->at != q->at ? (p->at > q->at) - (p->at < q->at) : p->community - q->community;
}

AngleLaw
law_of_communities(size_t communities, bool skewed, uint64_t seed)
{
	AngleLaw law = {0};
	Random random = random_start(seed, FOR_SKEW, 0);
	size_t to_skew = skewed ? (communities + (random_bits(&random) & 1)) / 2 : 0;

	for (size_t c = 0; c < communities; c++) {
		add_piece(&law, 2 * PI * (double)c / (double)communities,
		          2 * PI / (6 * (double)communities), 1);
		add_centre(&law, law.pieces[c].at);
		if (random_below(&random, communities - c) < to_skew) {
			law.pieces[c].skew = random_bits(&random) & 1 ? 1 : -1;
			to_skew--;
		}
	}
	return law;
}

/* A column is found by its name or, in a file without a header, by its place. */
static double
read_cell(const Sheet *sheet, const char *name, size_t place, double least, double most)
{
	int column = sheet->columns         ? sheet_column(sheet, name)
	             : place < sheet->width ? (int)place
	                                    : -1;

	if (column < 0)
		input_fail(sheet->in, "there is no column for %s", name);

	double value = sheet_number(sheet, sheet->cells[column], name);

	if (!(value >= least && value <= most))
		input_fail(sheet->in, "%s: expected a number from %g to %g, got \"%s\"", name,
		           least, most, shown(sheet->cells[column]));
	return value;
}

static AngleLaw
finish_table(AngleLaw law, Sheet *sheet, const char *weights)
{
	if (!law.count || law.pieces[law.count - 1].so_far <= 0)
		fail_at(sheet->in->name, 0, "no %s is above 0", weights);
	if (law.centres)
		qsort(law.centres, law.centre_count, sizeof *law.centres, by_angle);
	sheet_close(sheet);
	return law;
}

AngleLaw
law_read_mixture(const char *path)
{
	Input in;
	Sheet sheet = {.in = &in, .known = "mean|sd|share"};
	AngleLaw law = {0};

	sheet_open(&sheet, path);
	while (sheet_row(&sheet)) {
		double mean = read_cell(&sheet, "mean", 0, -2 * PI - 0.01, 2 * PI + 0.01);
		double sd = read_cell(&sheet, "sd", 1, NARROWEST, 2 * PI + 0.01);

		add_piece(&law, mean, sd,
		          sheet.width == 2 ? 1 : read_cell(&sheet, "share", 2, 0, 1e100));
		add_centre(&law, mean);
	}
	return finish_table(law, &sheet, "share");
}

AngleLaw
law_read_density(const char *path)
{
	Input in;
	Sheet sheet = {.in = &in, .known = "theta|density"};
	AngleLaw law = {.tabulated = true};

	sheet_open(&sheet, path);
	while (sheet_row(&sheet)) {
		double at = read_cell(&sheet, "theta", 0, -2 * PI - 0.01, 2 * PI + 0.01);

		if (law.count &&
		    (at <= law.pieces[law.count - 1].at || at > law.pieces[0].at + 2 * PI + 0.01))
			input_fail(&in,
			           "theta: the angles must rise, and go round the circle once at "
			           "most");
		add_piece(&law, at, read_cell(&sheet, "density", 1, 0, 1e100), 0);
		if (sheet.width > 2 && read_cell(&sheet, "centre|center", 2, 0, 1) != 0)
			add_centre(&law, at);
	}
	if (law.count && law.pieces[law.count - 1].at < law.pieces[0].at + 2 * PI)
		add_piece(&law, law.pieces[0].at + 2 * PI, law.pieces[0].value, 0);
	for (size_t i = 1; i < law.count; i++) {
		Piece *p = &law.pieces[i];

		p->so_far = p[-1].so_far + (p->at - p[-1].at) * (p->value + p[-1].value);
	}
	return finish_table(law, &sheet, "density");
}

void
law_free(AngleLaw *law)
{
	free(law->pieces);
	free(law->centres);
}
