/* headings - name the columns of a table of coordinates: by --columns, by the header, or, where
 * only one ordinary layout fits, by what the columns hold. */
#include "headings.h"

#include <ctype.h>

#include "core/number.h"
#include "graph/space.h"

#include "files.h"
#include "settings.h"

#define KEY_ENDINGS "name|id|index|idx|label|number|num|no|nr|code|node|vertex|region|roi|parcel"

enum { MOST_BARE_COLUMNS = 6, MOST_COLOUR = 255 };

/* Each column that hypnet knows, and then what others call it. */
static const char *const aliases[] = {"r|radius|rho|radial|Inf.Hyp.Rad.|Hyp.Rad.",
                                      "theta|angle|angular|phi|θ|Inf.Theta",
                                      "kappa|κ|Inf.Kappa",
                                      "lat|latitude",
                                      "lon|longitude|lng|long",
                                      "x|x.mni|mni_x",
                                      "y|y.mni|mni_y",
                                      "z|z.mni|mni_z"};

enum { AXES = 3, FIRST_AXIS = LENGTH(aliases) - AXES };

bool
heads_a_key(const char *heading)
{
	size_t start = strlen(heading);

	/* A word also starts where a capital follows a small letter, as in ParcelID. */
	while (start && isalpha((unsigned char)heading[start - 1]) &&
	       !(islower((unsigned char)heading[start - 1]) &&
	         isupper((unsigned char)heading[start])))
		start--;
	return span_is_word(span_of(heading + start), KEY_ENDINGS) ||
	       span_is_word(span_of(heading), NAME_WORDS);
}

/* Could a column be an angle that goes round most of the circle, and its neighbour a radius? */
static bool
may_be_polar(const Traits *angle, const Traits *radius)
{
	double span = angle->most - angle->least;

	return !angle->whole && span > 1.5 * PI && span < 2 * PI + 0.01 &&
	       angle->least > -PI - 0.01 && angle->most < 2 * PI + 0.01 && !radius->whole &&
	       radius->least >= 0;
}

/* Are these columns x, y and z, and nothing else that people save?  Or x and y, by --space? */
static bool
are_axes(const Traits *t, size_t count)
{
	bool told = settings.space == SPACE_EUCLID;

	if (settings.poincare || (count != AXES && !(count == 2 && told)) ||
	    span_is_word(span_of("theta"), space_types[MAX(settings.space, 0)].needed))
		return false;
	for (size_t c = 0; c < count; c++)
		if (!t[c].numbers ||
		    (!told && c &&
		     (may_be_polar(&t[c], &t[c - 1]) || may_be_polar(&t[c - 1], &t[c]))))
			return false;
	return true;
}

/* A lookup table of an atlas has a number, a name, and red, green and blue. */
static bool
may_be_colours(const Traits *t)
{
	return t[0].whole && t[1].whole && t[2].whole &&
	       MAX(t[0].most, MAX(t[1].most, t[2].most)) <= MOST_COLOUR;
}

/* The layout of a table without a header, or NULL if it could have several. */
static const char *
bare_layout(const Grid *grid, bool *by_place)
{
	size_t width = grid->width;
	Traits t[MOST_BARE_COLUMNS] = {0};

	if (width == 2 && has_extension(grid->file, "hyp"))
		return "r,theta";
	if (width < 2 || width > MOST_BARE_COLUMNS)
		return NULL;
	for (size_t c = 0; c < width; c++)
		t[c] = grid_traits(grid, c);

	bool told = settings.space == SPACE_EUCLID, named = !t[0].numbers;
	bool numbered = t[0].whole && t[0].distinct, ends_named = !t[width - 1].numbers;

	if (width > 4 && !named && t[1].numbers &&
	    (has_extension(grid->file, "node") || (ends_named && !numbered))) {
		*by_place = true;
		return width == 5                    ? "x,y,z,color,size"
		       : ends_named && t[5].distinct ? "x,y,z,color,size,name"
		                                     : "x,y,z,color,size,label";
	}
	if ((width == 2 || !numbered) && are_axes(t, width))
		return width == 2 ? "x,y" : "x,y,z";
	if (named && (told || !t[1].counts) && are_axes(t + 1, width - 1))
		return width == 3 ? "name,x,y" : "name,x,y,z";
	if (width == 4 && (t[0].counts || (numbered && told)) && are_axes(t + 1, AXES))
		return "name,x,y,z";
	if (width == 4 && ends_named && !numbered && are_axes(t, AXES))
		return "x,y,z,name";
	if (width == 5 && numbered && !t[1].numbers && are_axes(t + 2, AXES) &&
	    (told || !may_be_colours(t + 2)))
		return "index,name,x,y,z";
	return NULL;
}

static char **
names_from_list(const Grid *grid, const char *list)
{
	char **names = allocate(grid->width, sizeof *names);
	size_t count = 0;

	for (Span rest = span_of(list); rest.at; count++) {
		Span name = span_trim(span_cut(&rest, ','));

		for (size_t a = 0; a < LENGTH(aliases); a++)
			name = span_is_word(name, aliases[a]) ? word_at(aliases[a], 0) : name;
		if (count < grid->width && !span_is_word(name, "|-"))
			names[count] =
				span_encoded(span_is_word(name, "name") ? span_of("name") : name);
	}
	if (count != grid->width)
		fail_at(grid->file, grid->line[0],
		        "--columns names %zu columns, but the file has %zu; write - for one to "
		        "leave out",
		        count, grid->width);
	return names;
}

static void
rename_column(char **names, int column, Span name)
{
	if (column >= 0) {
		free(names[column]);
		names[column] = span_copy(name);
	}
}

/* Finds three columns, by a list "x|y|z" of their names.  The third may be lacking. */
static bool
find_axes(const Sheet *sheet, const char *list, int *axes)
{
	for (int axis = 0; axis < AXES; axis++) {
		char *name = span_copy(word_at(list, axis));

		axes[axis] = sheet_column(sheet, name);
		free(name);
	}
	return axes[0] >= 0 && axes[1] >= 0;
}

/* Axes go together, so that R's column X of row numbers is not taken beside y.mni and z.mni. */
static void
name_axes(const Sheet *sheet, char **names)
{
	static const char *const families[] = {"x|y|z", "x.mni|y.mni|z.mni", "mni_x|mni_y|mni_z",
	                                       "x_mni|y_mni|z_mni", "mni.x|mni.y|mni.z"};
	int axes[AXES];
	bool found =
		find_axes(sheet, "r|a|s", axes) && axes[2] >= 0; /* right, anterior, superior */

	for (size_t f = 0; !found && f < LENGTH(families); f++)
		found = find_axes(sheet, families[f], axes);
	if (!found)
		return;
	if (span_is(span_of(sheet->columns[axes[0]]), "X") && sheet_column(sheet, "X.1") >= 0)
		fail_at(sheet->in->name, 0,
		        "x could be the column X or X.1; name the columns with --columns");
	for (int axis = 0; axis < AXES; axis++)
		rename_column(names, axes[axis], word_at("x|y|z", axis));
}

/* Two of these coordinates would pass for a place in the hyperbolic plane. */
static void
refuse_higher_dimensions(const Sheet *sheet)
{
	size_t axes = 0;

	for (size_t c = 0; c < sheet->width; c++)
		axes += span_starts(span_of(sheet->columns[c]), "Inf.Pos.");
	if (axes && settings.space != SPACE_NONE)
		fail_at(sheet->in->name, 0,
		        "this is a map by D-Mercator in dimension %zu, but hypnet needs the angle "
		        "of a map in dimension 1; --space none keeps the columns as plain data",
		        axes - 1);
	if (settings.space < 0 && sheet_column(sheet, "theta") >= 0 &&
	    sheet_column(sheet, "phi") >= 0)
		fail_at(sheet->in->name, 0,
		        "theta and phi are two angles, but the hyperbolic plane has one; say which "
		        "columns are coordinates with --columns");
}

/* Better than by their order, nodes are named by a first column that is no coordinate; but row
 * numbers, as R and pandas add them, yield to a column such as parcel_no.  Returns -1 for none. */
static int
likeliest_names(const Grid *grid, char *const *names)
{
	if (names[0] && span_is_word(span_of(names[0]), COORDINATES "|kappa") &&
	    islower((unsigned char)*names[0]))
		return -1;

	Traits first = grid_traits(grid, 0);
	bool row_numbers = first.counts && first.rising && !(names[0] && heads_a_key(names[0]));

	for (size_t c = 1; row_numbers && c < grid->width; c++)
		if (names[c] && heads_a_key(names[c]) && grid_traits(grid, c).counts)
			return (int)c;
	return !names[0] || !first.numbers || first.whole ? 0 : -1;
}

static char **
names_from_header(const Grid *grid)
{
	const Sheet *sheet = grid->sheet;
	char **names = allocate(grid->width, sizeof *names);
	int key = sheet_column(sheet, NAME_WORDS);

	refuse_higher_dimensions(sheet);
	for (size_t c = 0; c < grid->width; c++)
		names[c] = *sheet->columns[c] ? span_encoded(span_of(sheet->columns[c])) : NULL;
	for (size_t a = 0; a < FIRST_AXIS; a++)
		rename_column(names, sheet_column(sheet, aliases[a]), word_at(aliases[a], 0));
	name_axes(sheet, names);
	rename_column(names, key >= 0 ? key : likeliest_names(grid, names), span_of("name"));
	return names;
}

char **
find_headings(const Grid *grid, bool *by_place)
{
	const char *list = settings.coordinate_columns;

	if (!list && grid->sheet->columns)
		return names_from_header(grid);
	if (!list && !(list = bare_layout(grid, by_place)))
		fail_at(grid->file, grid->line[0],
		        "the %zu columns have no header; say what they are with --columns, in "
		        "words such as name, index, r, theta, x, y, z, lat and lon, with - for one "
		        "to leave out",
		        grid->width);
	return names_from_list(grid, list);
}
