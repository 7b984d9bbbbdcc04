/* input - lines from a file or standard input, plain or gzipped. */
#ifndef INPUT_H
#define INPUT_H

#include "core/text.h"

typedef struct Input Input;

/* A step between the bytes that are read, which gather in `raw`, and an input's text. */
typedef struct Converter {
	void (*convert)(Input *in);
	void (*close)(struct Converter *converter);
	Text raw;
} Converter;

struct Input {
	const char *name;
	long line;         /* of the line last taken */
	bool unterminated; /* that line had no newline */
	Text text;
	size_t taken; /* bytes of `text` already handed out */
	bool ended;   /* all is in `text` */
	char newline;
	struct Source *source;
	Converter *converter; /* optional */
};

/* "-" is standard input.  The path is borrowed. */
void input_open(Input *in, const char *path);
void input_skip_byte_order_mark(Input *in);
void input_close(Input *in);
/* Ends the program, blaming the line last taken. */
_Noreturn void input_fail(const Input *in, const char *format, ...) PRINTF(2, 3);

/* Spans are good until the next call.  A line comes without its LF or CRLF. */
bool input_line(Input *in, Span *line);
/* What lies ahead, without taking it: at least `size` bytes, unless fewer are left. */
Span input_peek(Input *in, size_t size);
/* Reads further ahead in an input that has not ended; false if its writer has paused. */
bool input_try_more(Input *in);
/* The line that starts so many bytes ahead; moves `ahead` past it. */
bool input_peek_line(Input *in, size_t *ahead, Span *line);

#endif
