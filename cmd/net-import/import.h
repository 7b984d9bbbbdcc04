/* import - what the parts of net-import share.
 * A reader turns one file into a Draft, which holds what the file says, faults and all.
 * Drafts are then tidied, joined with coordinates and participants, and written. */
#ifndef IMPORT_H
#define IMPORT_H

#include <math.h>

#include "number.h"
#include "sheet.h"
#include "space.h"

enum { MAX_NESTING = 64 };

#define FORMAT_NAMES "auto|edges|matrix|mtx|metis|pajek|gml|graphml|konect|caida|girgs"
typedef enum { AUTO, EDGES, MATRIX, MTX, METIS, PAJEK, GML, GRAPHML, KONECT, CAIDA, GIRGS } Format;

#define WEIGHT_WORDS "weight|weights|w|value|strength"

#define MERGE_NAMES "ask|mean|max|min|sum"
typedef enum { MERGE_ASK, MERGE_MEAN, MERGE_MAX, MERGE_MIN, MERGE_SUM } Merge;

typedef struct {
	int format, merge, header;
	int space; /* -1 unless given */
	char separator;
	const char *encoding, *weight_column, *coordinate_columns;
	bool degrees;
} Settings;

extern Settings settings;

/* Columns of encoded values, in which any cell may be absent. */
typedef struct {
	Names names;
	struct Cells {
		size_t *start, count; /* in `pool`, plus 1; 0 is absent */
	} * columns;
	Text pool;
} Attributes;

typedef struct {
	Input in;
	Names ids;     /* the nodes, by the names that the file's links use */
	bool listed;   /* the file lists its nodes, so their order means something */
	bool numbered; /* and it has no names for them but their places */
	Attributes nodes, links;
	Link *ends;
	double *weights; /* NULL if no link has one */
	size_t count;
	double default_weight; /* of a link that states none, where others do */
	bool ids_are_names;    /* so a label does not replace them */
	bool both_ways;        /* the format gives each link twice */
	bool ones_mean_links;  /* weights that are all 1 are no weights */
	bool zeros_implied;    /* a weight given in one direction only is 0 in the other */
	Tags tags;
	Text scratch;
} Draft;

/* What tidying did, summed over all files. */
typedef struct {
	_Atomic long loops, repeats, zeros, missing;
} Tidied;

/* attributes.c */
void attribute_set(Attributes *attributes, Span column, size_t row, Span encoded);
Span attribute_get(const Attributes *attributes, int column, size_t row); /* NA if absent */
void attributes_free(Attributes *attributes);

/* draft.c */
Span draft_encode(Draft *draft, Span raw); /* good until the next call */
Node draft_node(Draft *draft, Span raw_name);
void draft_number_nodes(Draft *draft, int64_t first, int64_t count);
/* These take plain text.  The last link is the one most recently added. */
void draft_set(Draft *draft, Attributes *attributes, Span column, size_t row, Span value);
void draft_link(Draft *draft, Node src, Node dst);
void draft_weigh_last(Draft *draft, double weight);
void draft_set_on_last(Draft *draft, Span column, Span value);
void draft_tag(Draft *draft, Span key, Span value);
/* Renumbers the nodes: node v becomes number[v]. */
void draft_renumber(Draft *draft, const Node *number);
/* A cell of the present line, as a whole number in a range. */
int64_t draft_integer(const Draft *draft, Span cell, const char *what, int64_t least, int64_t most);
void draft_free(Draft *draft);

/* files.c */
void open_text(Input *in, const char *path);
bool has_extension(const char *path, const char *extensions); /* before any .gz */

/* The readers, and the choice among them. */
void read_draft(Draft *draft, const char *path);
bool peek_row(const Sheet *sheet, size_t *ahead, Span *line); /* past comments and empty lines */
void read_edges(Draft *draft, Sheet *sheet, Format format);
void take_counts(Draft *draft, Format format, bool gap_after_first); /* if the list has them */
void read_konect(Draft *draft);
void read_matrix(Draft *draft, Sheet *sheet);
void read_mtx(Draft *draft);
void read_metis(Draft *draft);
void read_pajek(Draft *draft);
void read_gml(Draft *draft);
void read_graphml(Draft *draft);

/* How much of a file agrees with METIS's format. */
typedef enum { NOT_METIS, METIS_HEADER, METIS_OR_TABLE, ALL_METIS } MetisFit;
MetisFit metis_fit(Input *in);

/* markup.c, for GML and GraphML */
typedef struct {
	Draft *draft;
	const char *at, *end;
	Names mentioned; /* the names that links use, which may come before their nodes */
	long *mentioned_at;
	Text text;
} Markup;

Markup markup_open(Draft *draft);
void markup_advance(Markup *markup, const char *to); /* counts the lines on the way */
void markup_unescape(Text *text, Span escaped);
Node markup_declare(Markup *markup, Span id);
Node markup_mention(Markup *markup, Span id);
void markup_close(Markup *markup);

/* tidy.c: drops loops and merges repeats.  Returns which links are left; to free. */
bool *tidy_links(Draft *draft, Tidied *tidied);

/* coords.c */
typedef struct {
	Attributes labels; /* one column of names, or none */
	Table table;
	SpaceKind space;
	double zeta; /* 0 unless a column gives it */
} Coordinates;

Coordinates read_coordinates(const char *path);
void coordinates_free(Coordinates *coordinates);

/* geometry.c: sets `space` and `zeta`, and drops the columns that only stated them. */
void find_geometry(Coordinates *coordinates);

/* assemble.c; `coordinates` may be NULL. */
void assemble(Network *net, Draft *draft, const bool *kept, const Coordinates *coordinates);

/* ids.c: which of some ids, all in lower case, a file's path names; or -1. */
int32_t id_in_path(const Names *ids, const char *file);
char *lower_case(Span text); /* to free */
/* Style 0 is the BIDS subject, 1 the file's name without its endings, 2 its whole path. */
Span id_from_path(const char *path, int style);
int id_style(char *const *files, size_t count); /* the first that tells all the files apart */

/* meta.c: the tags of each file, to free.  `path` may be NULL. */
Tags *tag_files(char *const *files, size_t count, const char *path);
char *tag_name(Span column); /* encoded, = too; to free */

#endif
