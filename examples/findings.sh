# shellcheck shell=bash
# What each study's findings.sh uses to set published findings beside its own results.

# The one rule for a verdict.  The margin is by how much a claim holds, and is negative if it fails.
# Within two errors of 0, the data cannot tell.
VERDICT='function verdict(margin, spread) { return margin > 2 * spread ? 1 : margin < -2 * spread ? 0 : "?" }'

# over FILE STATEMENTS END: runs awk on a report, with each row's cells by name in c[].
# There, note(KEY, X) collects independent values, such as one for each network.  Their mean is
# average(KEY), its standard error is error(KEY), and estimate(KEY, DIGITS) is "mean +- error".
# both(A, B) is the verdict on a claim of two parts.
over() {
	awk -F '\t' "$VERDICT
		function abs(x) { return x < 0 ? -x : x }
		function both(a, b) { return a == 0 || b == 0 ? 0 : a == 1 && b == 1 ? 1 : \"?\" }
		function note(key, x) { noted[key]++; noted_sum[key] += x; noted_squares[key] += x * x }
		function average(key) { return noted_sum[key] / noted[key] }
		function error(key) { return sqrt(abs(noted_squares[key] / noted[key] - average(key) ^ 2) / (noted[key] - 1)) }
		function estimate(key, digits,  form) {
			form = \"%.\" digits \"f\"
			return sprintf(form, average(key)) (noted[key] > 1 ? sprintf(\" +- \" form, error(key)) : \" (one value)\")
		}
		NR == 1 || \$1 == name[1] { split(\$0, name); next }
		{ for (i = 1; i <= NF; i++) c[name[i]] = \$i; $2 } END { ${3:-} }" "$1"
}

# finding PUBLISHED: reads 1 or 0 (it holds or not), ? (undecided) or - (not tested), and what was measured.
finding() {
	local holds measured verdict='not tested'
	read -r holds measured
	[ "$holds" != 1 ] || verdict=agrees
	[ "$holds" != 0 ] || verdict=DISAGREES
	[ "$holds" != '?' ] || verdict=undecided
	printf '%-50s %-10s %s\n' "$1" "$verdict" "$measured"
}

# judge: a finding for each line "MARGIN ERROR PUBLISHED|MEASURED".
judge() {
	local margin error text
	while read -r margin error text; do
		finding "${text%%|*}" <<<"$(awk "$VERDICT BEGIN { print verdict($margin, $error) }") ${text#*|}"
	done
}

printf '%-50s %-10s %s\n' 'Published claim' 'Verdict' 'Measured'
