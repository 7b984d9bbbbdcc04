/* tab-plot - charts of reports, tables and pair tables, as SVG. */
#include "chart.h"

static Chart chart;
static const char *x_name, *y_name, *value_name, *by_name, *group_list, *facets;
static int logarithmic = -1;

static const Option options[] = {
	{"x", 'x', "COL", "the horizontal axis", .text = &x_name},
	{"y", 'y', "COLS", "the vertical axis", .text = &y_name},
	{"value", 'v', "COLS", "the values of a density, a box or a heat map", .text = &value_name},
	{"by", 0, "COL", "a colour for each value of this column", .text = &by_name},
	{"groups", 0, "LIST", "only these values or ranges of it: F,M or 7:30,55:85",
         .text = &group_list},
	{"dash", 0, "COL", "solid, dashed and dotted lines for the values of this column",
         .text = &chart.factor[DASH].name},
	{"peaks", 0, "COL", "label the peaks of the last density of -v by this column",
         .text = &chart.peak_name},
	{"fit", 0, NULL, "add least-squares lines to a scatter plot", .flag = &chart.fit},
	{"facet", 0, "COLS", "a panel for each value of one column, or of two: rows,columns",
         .text = &facets},
	{"log", 0, "x|y|xy", "logarithmic axes", .choice = &logarithmic},
	{"title", 0, "TEXT", "a title above the chart", .text = &chart.title},
	{"xlabel", 0, "TEXT", "a name for the horizontal axis", .text = &chart.x_label},
	{"ylabel", 0, "TEXT", "a name for the vertical axis", .text = &chart.y_label},
	{0}};

static const Program program = {"tab-plot", KIND_NAMES " [TABLE...]",
                                "Chart a table, as SVG: density -v COLS, heatmap -x COL -y COL -v "
                                "COLS,\nline or scatter -x COL -y COLS, or box [-x COL] -y COLS.",
                                options};

static void (*const drawers[])(Text *svg, const Chart *chart) = {[DENSITY] = draw_curves,
                                                                 [HEATMAP] = draw_heatmap,
                                                                 [LINE] = draw_curves,
                                                                 [SCATTER] = draw_scatter,
                                                                 [BOX] = draw_boxes};

static void
check_options(void)
{
	if (chart.kind == DENSITY && (!x_name == !value_name || y_name))
		fail_usage("a density needs -v COLS, and no other axis");
	if (chart.kind == HEATMAP &&
	    (!x_name != !y_name || (x_name ? !value_name : facets != NULL) || by_name ||
	     logarithmic >= 0))
		fail_usage("a heat map needs -x, -y and -v, or else a matrix, and takes neither "
		           "--by nor --log");
	if (chart.kind == HEATMAP && !x_name && value_name && strchr(value_name, ','))
		fail_usage("a matrix has one value; for a table, give -x and -y too");
	if ((chart.kind == LINE || chart.kind == SCATTER) && (!x_name || !y_name == !value_name))
		fail_usage("a %s needs -x COL and -y COLS",
		           chart.kind == LINE ? "line chart" : "scatter plot");
	if (chart.kind == BOX && (!y_name == !value_name || logarithmic == 0 || logarithmic == 2))
		fail_usage("a box plot needs -y COLS, and only that axis can be logarithmic");
	if (chart.fit && chart.kind != SCATTER)
		fail_usage("--fit is for a scatter plot");
	if (chart.peak_name && chart.kind != DENSITY)
		fail_usage("--peaks is for a density");
	if (chart.factor[DASH].name && chart.kind != DENSITY && chart.kind != LINE)
		fail_usage("--dash is for a density or a line chart");
}

static void
assign_columns(void)
{
	chart.matrix = chart.kind == HEATMAP && !x_name;
	chart.values = value_name              ? value_name
	               : chart.matrix          ? "value"
	               : chart.kind == DENSITY ? x_name
	                                       : y_name;
	chart.x_name = x_name;
	chart.factor[SERIES].name = chart.kind == HEATMAP ? y_name : by_name;
	chart.factor[COLUMN].name = chart.kind == HEATMAP || chart.kind == BOX ? x_name : NULL;
	chart.log_x = logarithmic == 0 || logarithmic == 2;
	chart.log_y = logarithmic >= 1;

	Span rest = facets ? span_of(facets) : (Span){0};

	for (Factor f = FACET_DOWN; f <= FACET_ACROSS && rest.at; f++)
		chart.factor[f].name = span_copy(span_cut(&rest, ','));
	if (rest.at)
		fail_usage("--facet: expected one or two columns, got \"%s\"", facets);
}

int
main(int argc, char **argv)
{
	Cli *cli = cli_parse(argc, argv, &program);
	int kind = span_place(span_of(cli->files[0]), KIND_NAMES);
	char standard_input[] = "-";
	Output out;

	if (kind < 0)
		fail_usage("say which chart to draw: " KIND_NAMES);
	if (cli->file_count > 1) {
		cli->files++;
		cli->file_count--;
	} else {
		cli->files[0] = standard_input;
	}
	chart.kind = (Kind)kind;
	cli_require(cli, "groups", "by");
	chart.groups.letter_case = CASE_FOLD;
	if (group_list)
		groups_parse(&chart.groups, group_list);
	check_options();
	assign_columns();
	collect(&chart, cli);
	cli_output(&out, WRITES_TEXT);
	drawers[chart.kind](&out.text, &chart);
	svg_close(&out.text);
	output_close(&out);
	return 0;
}
