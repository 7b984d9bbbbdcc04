# shellcheck shell=bash
# What tests claim with.  Each helper says what went wrong, and returns non-zero.

SKIPPED=77
# A number in decimals.  awk itself takes NA for 0, and may find that nan passes any comparison.
NUMBER='^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$'

# skip REASON: ends a test that cannot run here.
skip() {
	echo "skipped: $1" >&2
	exit $SKIPPED
}

needs_data() {
	[ -d "$DATA" ] || skip "there are no reference data in $DATA"
}

needs_program() {
	command -v "$1" >/dev/null || skip "$1 is not installed"
}

# is TEXT: standard input is TEXT, once tabs are spaces and lines are joined by "; ".
is() {
	local got
	got=$(tr '\t' ' ' | awk '{ printf "%s%s", (NR > 1 ? "; " : ""), (NR == 1 && $0 == "" ? "(blank)" : $0) }')
	[ "$got" = "$1" ] || { printf 'expected: %s\n     got: %s\n' "$1" "$got" && return 1; } >&2
}

# pick COLUMN...: those columns of a table with a header row, without the header.
pick() {
	awk -F '\t' -v names="$*" 'NR == 1 {
		count = split(names, name, " ")
		width = NF
		for (i = 1; i <= NF; i++) at[$i] = i
		for (i = 1; i <= count; i++)
			if (!(name[i] in at)) { print "no column " name[i] >"/dev/stderr"; exit 1 }
		next
	}
	NF != width { print "row " NR " has " NF " fields, not " width >"/dev/stderr"; exit 1 }
	{ for (i = 1; i <= count; i++) printf "%s%s", $at[name[i]], (i < count ? "\t" : "\n") }
	END { if (!NR) { print "no header row" >"/dev/stderr"; exit 1 } }'
}

# table nodes|links|pairs: that table of every record in a stream, under one header row.
table() {
	gzip -dcf | awk -v want="#$1" -F '\t' '
		/^#[a-z]/ { on = $1 == want; if (on && !seen++) print substr($0, length(want) + 2); next }
		on { sub(/^#\t/, ""); print }
		END { if (!seen) { print "no table " want >"/dev/stderr"; exit 1 } }'
}

# numbers: passes on rows that hold nothing but numbers, and some.  It guards sums made in awk.
numbers() {
	awk -v number="$NUMBER" '
		{ for (i = 1; i == 1 || i <= NF; i++) if ($i !~ number) { print "not all numbers: " $0 >"/dev/stderr"; exit 1 } }
		{ print }
		END { if (!NR) { print "no rows" >"/dev/stderr"; exit 1 } }'
}

# near TOLERANCE FILE: standard input has the fields of FILE, and some that are not NA.  Numbers
# may differ by the tolerance, times their size if that is above 1.  nan is near nothing.
near() {
	awk -v tolerance="$1" -v file="$2" -v number="$NUMBER" '
		function size(x) { return x < 0 ? -x : x }
		function numeric(x) { return x ~ number && size(x + 0) < 1e308 }
		function differ(a, b) {
			known += a != "NA"
			if (!numeric(a) || !numeric(b)) return a "" != b "" || tolower(a) ~ /^[-+]?nan$/
			return size(a - b) > tolerance * (size(b) > 1 ? size(b) : 1)
		}
		{
			bad = (getline line <file) <= 0 || split(line, want) != NF
			for (i = 1; i <= NF && !bad; i++) bad = differ($i, want[i])
			if (bad) { print "row " NR ": expected " line "\n got " $0; exit 1 }
		}
		END {
			if (bad) exit 1
			if ((getline line <file) > 0) { print "rows are missing"; exit 1 }
			if (!known) { print "there was nothing to compare"; exit 1 }
		}' >&2
}

# about TOLERANCE FIELDS...: as near, for one row.
about() {
	near "$1" <(echo "${@:2}")
}

# every CONDITION: an awk condition holds for each row, and there is one.  Each field that it reads
# as $1, $NF or $(...) must be a finite number.  word(1) is a field as text, and must not be empty.
every() {
	# shellcheck disable=SC2016
	awk -v number="$NUMBER" '
		function refuse(why) { print why " in row " NR ": " $0; exit 1 }
		function word(i) { if ($i == "") refuse("no field " i); return $i "" }
		function value(i) { if ($i !~ number) refuse("field " i " is no number"); return $i + 0 }
		!('"$(sed -E 's/\$([0-9]+|[A-Za-z_]+)/value(\1)/g; s/\$\(/value(/g' <<<"$1")"') { refuse("not so") }
		END { if (!NR) { print "no rows"; exit 1 } }' >&2
}

# refuses STATUS PATTERN COMMAND...: it ends with that status and message, writing no result.
refuses() {
	local status=0
	"${@:3}" >refused.out 2>refused.err || status=$?
	if [ "$status" != "$1" ] || ! grep -Eq -- "$2" refused.err ||
		grep -aEq '^(#end|net	|a	b	)' <(gzip -dcf <refused.out || true); then
		echo "expected status $1 and /$2/ from: ${*:3}; got $status and:" && cat refused.err
		return 1
	fi >&2
}

# network TAGS NODES LINKS: a stream of one network, from tables written as "a b; c d".
network() {
	{
		printf '#hypnet 1\n#tags %s\n#nodes ' "$1"
		printf '%s\n#links %s\n#end\n' "${2//; /$'\n# '}" "${3//; /$'\n'}"
	} | tr ' ' '\t'
}

# A kite in the plane, worked by hand.  a and d are joined by a-b-d (5 + 5) and a-c-d (8 + 10).
kite() {
	network space=euclid 'name x y; a 0 0; b 3 4; c 0 -8; d 6 0' 'src dst; a b; b d; a c; c d'
}

stages() {
	hdist "$@" | tsp-all "$@" | greedy-route "$@"
}

# like_the_ensemble MEASURE...: rows of "C T m gamma" and those measures agree with the reference
# ensemble.  Over its 150 cells, z = difference / standard error must look like a t variate.
like_the_ensemble() {
	local columns=() measure
	for measure; do columns+=("${measure}_mean" "${measure}_sd"); done
	numbers | awk 'FILENAME != "-" { reference[$1 " " $2 " " $3 " " $4] = $0; next }
		{ cell = $1 " " $2 " " $3 " " $4; n[cell]++; for (i = 5; i <= NF; i++) { s[cell, i] += $i; q[cell, i] += $i * $i }; last = NF }
		END {
			for (i = 5; i <= last; i++) {
				cells = sum = squares = worst = 0
				for (cell in reference) {
					split(reference[cell], r); mean = s[cell, i] / n[cell]
					variance = (q[cell, i] - n[cell] * mean * mean + 19 * r[2 * i - 4] ^ 2) / (n[cell] + 18)
					z = (mean - r[2 * i - 5]) / sqrt(variance * (1 / n[cell] + 1 / 20))
					cells++; sum += z; squares += z * z; if (z * z > worst * worst) worst = z
				}
				print cells, sum / cells, sqrt(squares / cells), worst
			}
		}' <(pick C T m gamma "${columns[@]}" <"$DATA/npso/ensemble-N100.tsv") - |
		every "\$1 == 150 && \$2 ^ 2 < 0.3 ^ 2 && \$3 < 1.25 && \$4 ^ 2 < 4.5 ^ 2"
}

# angle_error BEFORE AFTER: for each network of two streams, the mean difference of the nodes'
# angles after the best rotation and reflection.
angle_error() {
	paste <(net-export --to nodes "$1" | pick net theta) <(net-export --to nodes "$2" | pick theta) | numbers | awk '
		function wrapped(d) { return atan2(sin(d), cos(d)) }
		function finish(   way, x, y, i, turn, sum, least) {
			for (way = -1; way <= 1; way += 2) {
				x = y = sum = 0
				for (i = 0; i < n; i++) { x += cos(a[i] - way * b[i]); y += sin(a[i] - way * b[i]) }
				for (i = 0; i < n; i++) sum += sqrt(wrapped(a[i] - way * b[i] - atan2(y, x)) ^ 2)
				if (way < 0 || sum < least) least = sum
			}
			print least / n; n = 0
		}
		n && $1 != net { finish() } { net = $1; a[n + 0] = $2; b[n++] = $3 } END { finish() }'
}

# coverage STREAM DRAWS ROOTS OPTION...: for each measure, how often the 95% interval of
# gc-score --roots holds the exact value.  Each copy of the network draws roots of its own.
coverage() {
	local means=(gc_geo gc_gsp gre_geo gre_gsp gre_hops success stretch) i
	{
		gc-score -q "${@:4}" "$1" | pick "${means[@]}"
		for ((i = 0; i < $2; i++)); do cat "$1"; done | gc-score -q --roots "$3" "${@:4}" | pick "${means[@]}" "${means[@]/%/_se}"
	} | numbers | awk 'NR == 1 { split($0, truth); next }
		{ for (m = 1; m <= 7; m++) held[m] += ($m - truth[m]) ^ 2 <= (1.96 * $(m + 7)) ^ 2 }
		END { for (m = 1; m <= 7; m++) print held[m] / (NR - 1) }'
}
