/* cli - the command line.  One table of options drives parsing, range checks and --help. */
#ifndef CLI_H
#define CLI_H

#include "core/output.h"
#include "core/random.h"

typedef struct {
	size_t count;
	double *value;
	bool parsed; /* so not a default */
} List;

/* Exactly one of the pointers is set, and says what the option takes.  With none, the
 * option is only recorded in `given`, for programs to which the order matters. */
typedef struct {
	const char *name; /* NULL ends a table */
	char letter;
	const char *argument; /* as --help shows it; for a choice, the words as "a|b|c" */
	const char *help;
	bool *flag;
	const char **text;
	int *choice; /* the word's place in `argument` */
	double *number;
	List *list; /* numbers with commas between */
	double least, most;
	bool whole;
	bool repeats; /* or else a second, different value is an error */
	bool two;     /* takes two words, as --between A B does */
} Option;

/* Rows that several programs have. */
/* clang-format off */
#define SEED_OPTION(to, help) {"seed", 0, "N", help, .number = (to), .most = MAX_SEED, .whole = true}
#define REPS_OPTION(to, help) {"reps", 0, "N", help, .number = (to), .least = 1, .most = 1e9, .whole = true}
/* clang-format on */

typedef struct {
	const char *name, *operands, *summary; /* no operands: NULL */
	const Option *options;
} Program;

typedef struct {
	const Option *option;
	const char *argument, *second;
} Given;

typedef struct {
	char **files; /* "-" if none was named */
	int file_count;
	Given *given;
	size_t given_count;
	Text command; /* the program and those of its options that affect the result */
} Cli;

typedef enum { WRITES_STREAM, WRITES_TEXT } OutputKind;

/* The result lasts as long as the program. */
Cli *cli_parse(int argc, char **argv, const Program *program);
bool cli_has(const Cli *cli, const char *name);
/* Refuses option `name` together with any of the others, given as "a|b|c". */
void cli_exclude(const Cli *cli, const char *name, const char *others);
/* Refuses any of the options "a|b|c" without option `needed`. */
void cli_require(const Cli *cli, const char *names, const char *needed);
/* Parses and checks an option's numbers; the list is the caller's to free. */
List cli_list(const Option *option, const char *argument);
/* Returns the --seed that was given, or draws one and adds it to the command. */
uint64_t cli_seed(Cli *cli, double given);
/* Adds a word to the command, quoted for a shell if need be. */
void cli_record(Cli *cli, const char *word);
/* Opens what -o, -u and -z ask for. */
void cli_output(Output *out, OutputKind kind);
extern Output *main_output; /* the one so opened, or NULL */

#endif
