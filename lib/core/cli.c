/* cli - the command line. */
#include "core/cli.h"

#include <fcntl.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/job.h"
#include "core/number.h"

#define VERSION "1.2"

enum { MOST_OPTIONS = 40, FIRST_LONG = 256 };

Output *main_output;

static const char *output_path;
static bool plain, gzipped, wants_help, wants_version;
static double jobs;

static const Option common[] = {
	{"output", 'o', "FILE", "write to FILE, gzipped if its name ends in .gz",
         .text = &output_path},
	{"plain", 'u', NULL, "write plain text", .flag = &plain},
	{"gzip", 'z', NULL, "write compressed text, even into a pipe", .flag = &gzipped},
	{"jobs", 'j', "N", "use N threads (default: every CPU)", .number = &jobs, .least = 1,
         .most = 1024, .whole = true},
	{"quiet", 'q', NULL, "show no notes and no progress", .flag = &quiet},
	{"help", 'h', NULL, "show this help", .flag = &wants_help},
	{"version", 0, NULL, "show the version", .flag = &wants_version},
	{0}};

static const char *
spelled(const Option *option)
{
	static char name[40];

	if (option->letter)
		snprintf(name, sizeof name, "-%c, --%s", option->letter, option->name);
	else
		snprintf(name, sizeof name, "--%s", option->name);
	return name;
}

static _Noreturn void
explain(const Program *program, const Option *const *options)
{
	Output out;

	output_open(&out, NULL, PLAIN);
	if (wants_help)
		text_format(&out.text, "usage: %s [options]%s%s\n%s\n\n", program->name,
		            program->operands ? " " : "",
		            program->operands ? program->operands : "", program->summary);
	for (; wants_help && *options; options++) {
		size_t start = out.text.size;

		text_format(&out.text, "  %s%s %s", (*options)->letter ? "" : "    ",
		            spelled(*options), (*options)->argument ? (*options)->argument : "");
		int gap = 28 - (int)(out.text.size - start);

		text_format(&out.text, "%s%*s%s\n", gap > 0 ? "" : "\n", gap > 0 ? gap : 28, "",
		            (*options)->help);
	}
	if (wants_help)
		text_format(&out.text, "\nSee man %s, and man hypnet for an overview.\n",
		            program->name);
	else
		text_format(&out.text, "%s (hypnet) " VERSION "\n", program->name);
	output_close(&out);
	exit(0);
}

static double
checked_number(const Option *option, Span text)
{
	double value;

	if (!number_read(text, &value) || (option->whole && value != floor(value)))
		fail_usage("%s: expected a %snumber, got \"%s\"", spelled(option),
		           option->whole ? "whole " : "", shown(text));
	if (value < option->least)
		fail_usage("%s: must be at least %.16g, got %s", spelled(option), option->least,
		           shown(text));
	if (value > option->most)
		fail_usage("%s: must be at most %.16g, got %s", spelled(option), option->most,
		           shown(text));
	return value + 0.0; /* -0 becomes 0 */
}

List
cli_list(const Option *option, const char *argument)
{
	List list = {0};

	for (Span rest = span_of(argument); rest.at; list.count++) {
		list.value = grow(list.value, list.count, sizeof *list.value);
		list.value[list.count] = checked_number(option, span_cut(&rest, ','));
	}
	return list;
}

static int
checked_choice(const Option *option, const char *argument)
{
	int place = span_place(span_of(argument), option->argument);

	if (place < 0)
		fail_usage("%s: expected %s, got \"%s\"", spelled(option), option->argument,
		           shown(span_of(argument)));
	return place;
}

static void
replace_list(List *list, List by)
{
	if (list->parsed)
		free(list->value);
	*list = by;
	list->parsed = true;
}

static void
store(const Option *option, const char *argument)
{
	if (option->flag)
		*option->flag = true;
	else if (option->text)
		*option->text = argument;
	else if (option->choice)
		*option->choice = checked_choice(option, argument);
	else if (option->number)
		*option->number = checked_number(option, span_of(argument));
	else if (option->list)
		replace_list(option->list, cli_list(option, argument));
}

void
cli_record(Cli *cli, const char *word)
{
	static const char safe[] =
		"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+,-./:=@_";
	bool quoted = !*word || word[strspn(word, safe)];

	text_put(&cli->command, quoted ? " '" : " ");
	for (; *word; word++) {
		if (*word == '\'')
			text_put(&cli->command, "'\\''");
		else if ((unsigned char)*word < ' ')
			text_encode(&cli->command, (Span){word, 1});
		else
			text_char(&cli->command, *word);
	}
	text_put(&cli->command, quoted ? "'" : "");
}

static void
remember(Cli *cli, const Option *option, const char *argument, const char *second)
{
	cli->given = grow(cli->given, cli->given_count, sizeof *cli->given);
	cli->given[cli->given_count++] = (Given){option, argument, second};
	if (option->letter)
		text_format(&cli->command, " -%c", option->letter);
	else
		text_format(&cli->command, " --%s", option->name);
	if (argument)
		cli_record(cli, argument);
	if (second)
		cli_record(cli, second);
}

/* Reads the options, of which the first `own` are the program's. */
static void
read_options(Cli *cli, int argc, char **argv, const Option *const *options, int own)
{
	struct option longs[MOST_OPTIONS] = {0};
	char letters[2 * MOST_OPTIONS] = ":", *letter = letters + 1;
	const char *values[MOST_OPTIONS] = {0};

	for (int i = 0; options[i]; i++) {
		longs[i] = (struct option){options[i]->name, !!options[i]->argument, NULL,
		                           FIRST_LONG + i};
		if (options[i]->letter)
			*letter++ = options[i]->letter;
		if (options[i]->letter && options[i]->argument)
			*letter++ = ':';
	}
	for (int code; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
		int i = 0;

		if (code == ':')
			fail_usage("%s needs a value", argv[optind - 1]);
		if (code == '?' && optopt > 0 && optopt < FIRST_LONG)
			fail_usage("unknown option -%c", optopt);
		while (options[i] && code != FIRST_LONG + i && code != options[i]->letter)
			i++;
		if (!options[i])
			fail_usage(optopt ? "%s takes no value" : "unknown option %s",
			           argv[optind - 1]);
		if (values[i] && !options[i]->repeats && strcmp(values[i], optarg) != 0)
			fail_usage("%s is given twice; give it once", spelled(options[i]));
		values[i] = options[i]->argument ? optarg : NULL;
		store(options[i], optarg);
		if (options[i]->two && optind == argc)
			fail_usage("%s needs two values", spelled(options[i]));
		if (i < own)
			remember(cli, options[i], options[i]->argument ? optarg : NULL,
			         options[i]->two ? argv[optind++] : NULL);
	}
}

/* Or else a file would take the number of a closed one, and get the messages meant for it. */
static void
reserve_standard_files(void)
{
	for (int fd = 0; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", fd ? O_RDONLY : O_WRONLY) != fd)
			fail("cannot open /dev/null");
}

Cli *
cli_parse(int argc, char **argv, const Program *program)
{
	static char dash[] = "-", *standard_input[] = {dash};
	static Cli cli;
	const Option *options[MOST_OPTIONS] = {0};
	int own = 0;

	program_name = program->name;
	reserve_standard_files();
	/* So that the messages of a pipeline do not mingle. */
	setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
	text_put(&cli.command, program->name);
	for (; program->options && program->options[own].name; own++)
		options[own] = &program->options[own];
	for (int i = 0; common[i].name; i++)
		options[own + i] = &common[i];
	read_options(&cli, argc, argv, options, own);

	if (wants_help || wants_version)
		explain(program, options);
	if (plain && gzipped)
		fail_usage("-u and -z exclude each other");
	if (optind < argc && !program->operands)
		fail_usage("\"%s\" is no option, and this program reads no file", argv[optind]);
	cli.files = optind < argc ? argv + optind : standard_input;
	cli.file_count = MAX(argc - optind, 1);
	use_machine((int)jobs, "/proc/self/cgroup", "/sys/fs/cgroup");
	return &cli;
}

static const Option *
first_given(const Cli *cli, const char *names)
{
	for (size_t i = 0; i < cli->given_count; i++)
		if (span_is_word(span_of(cli->given[i].option->name), names))
			return cli->given[i].option;
	return NULL;
}

bool
cli_has(const Cli *cli, const char *name)
{
	return first_given(cli, name) != NULL;
}

void
cli_exclude(const Cli *cli, const char *name, const char *others)
{
	const Option *other = first_given(cli, others);

	if (other && cli_has(cli, name))
		fail_usage("--%s and --%s exclude each other", name, other->name);
}

void
cli_require(const Cli *cli, const char *names, const char *needed)
{
	const Option *option = first_given(cli, names);

	if (option && !cli_has(cli, needed))
		fail_usage("--%s needs --%s", option->name, needed);
}

uint64_t
cli_seed(Cli *cli, double given)
{
	uint64_t seed;

	if (cli_has(cli, "seed"))
		return (uint64_t)given;
	if (getentropy(&seed, sizeof seed))
		fail("cannot draw a seed; give one with --seed");
	text_put(&cli->command, " --seed ");
	text_integer(&cli->command, seed & MAX_SEED);
	return seed & MAX_SEED;
}

void
cli_output(Output *out, OutputKind kind)
{
	const char *path = output_path && strcmp(output_path, "-") != 0 ? output_path : NULL;
	bool usual = kind == WRITES_STREAM && !isatty(STDOUT_FILENO);
	struct stat status;
	bool piped = !path && !fstat(STDOUT_FILENO, &status) && S_ISFIFO(status.st_mode);

	if (path)
		usual = strlen(path) > 3 && !strcmp(path + strlen(path) - 3, ".gz");
	output_open(out, path,
	            gzipped           ? COMPRESSED
	            : plain || !usual ? PLAIN
	            : piped           ? STORED
	                              : COMPRESSED);
	main_output = out;
}
