# Writes a MATLAB file of the shape that Cannistraci and Muscoloni (2022) describe: the cell arrays
# matrices_NOS and coords_3D, with a matrix of doubles for each person.  Run it with LC_ALL=C on a
# file of coordinates, and then on each person's upper triangle.  No value may be negative.
function word(x) {
	printf "%c%c%c%c", int(x / 2 ^ 24), int(x / 2 ^ 16) % 256, int(x / 2 ^ 8) % 256, x % 256
}

function double(x,  exponent, fraction) {
	for (exponent = x ? 1023 : 0; x >= 2; exponent++)
		x /= 2
	for (; x && x < 1; exponent--)
		x *= 2
	fraction = x ? (x - 1) * 2 ^ 20 : 0
	word(exponent * 2 ^ 20 + int(fraction))
	word((fraction - int(fraction)) * 2 ^ 32)
}

# Opens an array of class 1 (cells) or 6 (doubles), whose contents take so many bytes.
function array(class, rows, columns, name, bytes,  padded, i) {
	padded = 8 * int((length(name) + 7) / 8)
	word(14); word(40 + padded + bytes)
	word(6); word(8); word(class); word(0)
	word(5); word(8); word(rows); word(columns)
	word(1); word(length(name)); printf "%s", name
	for (i = length(name); i < padded; i++)
		printf "%c", 0
}

function cells(name, columns,  bytes, person, i, j) {
	bytes = 8 * nodes * columns
	array(1, files - 1, 1, name, (files - 1) * (56 + bytes))
	for (person = 2; person <= files; person++) {
		array(6, nodes, columns, "", 8 + bytes)
		word(9); word(bytes)
		for (j = 1; j <= columns; j++)
			for (i = 1; i <= nodes; i++)
				double(name == "coords_3D" ? value[1, i, j] : value[person, i, j] + value[person, j, i])
	}
}

BEGIN { FS = "[ ,]" }
FNR == 1 { files++ }
{
	nodes = FNR
	for (i = 1; i <= NF; i++)
		value[files, FNR, i] = $i + 0
}
END {
	printf "%-124s%c%cMI", "MATLAB 5.0 MAT-file", 1, 0
	cells("matrices_NOS", nodes)
	cells("coords_3D", 3)
}
