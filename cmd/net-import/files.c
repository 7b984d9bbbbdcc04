/* files - open a file as text, and refuse by name what is none. */
#include "files.h"

#include "tables/encoding.h"

#include "settings.h"

/* Files that are no text, by their first bytes, each with a way to make text of it. */
static void
refuse_binary(Input *in)
{
	static const struct {
		const char *magic, *kind, *cure;
	} kinds[] = {
		{"MATLAB ", "a MATLAB .mat file",
	         "in MATLAB or Octave, run: load FILE; dlmwrite('out.csv', VARIABLE, 'precision', "
	         "17)"},
		{"\x89HDF", "an HDF5 or MATLAB .mat file",
	         "run: h5dump -y -w 0 -d VARIABLE -o out.csv FILE"},
		{"\x93NUMPY", "a NumPy .npy file",
	         "run: python3 -c 'import numpy, sys; numpy.savetxt(sys.stdout, "
	         "numpy.load(sys.argv[1]))' FILE"},
		{"PK\x03\x04", "an Excel .xlsx file or other zip archive",
	         "run: soffice --headless --convert-to csv FILE (or, for an archive: unzip FILE)"},
		{"\xD0\xCF\x11\xE0", "an Excel .xls file",
	         "run: soffice --headless --convert-to csv FILE"},
		{"\3757zXZ", "xz-compressed", "run: xz -dc FILE | net-import"},
		{"\x28\xB5\x2F\xFD", "zstd-compressed", "run: zstd -dc FILE | net-import"},
		{"#hypnet", "a hypnet stream already", "give it to the other programs as it is"}};
	Span start = input_peek(in, 32);

	for (size_t i = 0; i < LENGTH(kinds); i++)
		if (span_starts(start, kinds[i].magic) &&
		    (i > 0 || memmem(start.at, MIN(start.size, 32), "MAT-file", 8)))
			fail_at(in->name, 0, "this is %s; %s", kinds[i].kind, kinds[i].cure);
	if (start.size > 10 && span_starts(start, "BZh") &&
	    span_starts(span_after(start, 4), "1AY&SY"))
		fail_at(in->name, 0,
		        "this is bzip2-compressed; run: bzip2 -dc FILE | net-import (or, for an "
		        "archive: tar xjf FILE)");
	if (start.size > 20 && !memcmp(start.at + 12, "\0\0\0\0", 4) &&
	    !memcmp(start.at + 1, "\0\0\0", 3))
		fail_at(in->name, 0, "this is %s of version 4; %s", kinds[0].kind, kinds[0].cure);
}

void
open_text(Input *in, const char *path)
{
	input_open(in, path);
	refuse_binary(in);
	input_convert(in, settings.encoding);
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
