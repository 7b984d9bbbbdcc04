/* files - open a file as text, and refuse by name what is none. */
#include "files.h"

#include "tables/encoding.h"

#include "declared.h"
#include "mat.h"
#include "npy.h"

#define PICKLE "a Python pickle", "load it in Python, and save the matrix with numpy.save"

static _Thread_local Input peeked;

/* Files that are no text, by their first bytes, each with a way to make text of it. */
void
refuse_binary(Input *in)
{
	static const struct {
		const char *magic, *kind, *cure;
	} kinds[] = {
		{"\x89HDF", "an HDF5 file", "run: h5dump -y -w 0 -d VARIABLE -o out.csv FILE"},
		{"PK\x03\x04", "an Excel .xlsx file, a NumPy .npz file or another zip archive",
	         "run: soffice --headless --convert-to csv FILE (or, for .npz and archives: unzip "
	         "FILE)"},
		{"\x80\x02", PICKLE},
		{"\x80\x03", PICKLE},
		{"\x80\x04", PICKLE},
		{"\x80\x05", PICKLE},
		{"\xD0\xCF\x11\xE0", "an Excel .xls file",
	         "run: soffice --headless --convert-to csv FILE"},
		{"\3757zXZ", "xz-compressed", "run: xz -dc FILE | net-import"},
		{"\x28\xB5\x2F\xFD", "zstd-compressed", "run: zstd -dc FILE | net-import"},
		{"#hypnet", "a hypnet stream already", "give it to the other programs as it is"}};
	Span start = input_peek(in, MAT_HEADER);

	for (size_t i = 0; i < LENGTH(kinds); i++)
		if (span_starts(start, kinds[i].magic))
			fail_at(in->name, 0, "this is %s; %s", kinds[i].kind, kinds[i].cure);
	if (start.size > 10 && span_starts(start, "BZh") &&
	    span_starts(span_after(start, 4), "1AY&SY"))
		fail_at(in->name, 0,
		        "this is bzip2-compressed; run: bzip2 -dc FILE | net-import (or, for an "
		        "archive: tar xjf FILE)");
	if (is_mat_4(start))
		fail_at(in->name, 0, "this is a MATLAB file of version 4; " MAT_CURE);
	if (is_mat(start) || span_starts(start, NPY_MAGIC))
		fail_at(in->name, 0,
		        "this is a MATLAB or NumPy file, where a table of text is needed");
}

void
reopen_as_text(Input *in)
{
	peeked = *in;
	*in = (Input){0};
}

void
open_text(Input *in, const char *path)
{
	if (peeked.source)
		*in = peeked;
	else
		input_open(in, path);
	peeked = (Input){0};
	refuse_binary(in);
	input_convert(in, declared_encoding(in));
}

bool
has_extension(const char *path, const char *extensions)
{
	Span name = span_of(path);

	if (name.size > 3 && span_is(span_after(name, name.size - 3), ".gz"))
		name.size -= 3;
	for (size_t i = name.size; i-- > 0;)
		if (name.at[i] == '.')
			return span_is_word(span_after(name, i + 1), extensions);
	return false;
}
