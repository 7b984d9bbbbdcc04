# shellcheck shell=bash
# The findings of Krioukov et al. (2010), tested on the folder given.  Errors are between networks.
set -eu -o pipefail
# shellcheck source=examples/findings.sh
. "$(dirname "$0")/../findings.sh"
cd "$1"

# Names a row's kind of network, and lists the kinds in kinds[1] to kinds[n].
KIND='kind = "gamma = " c["gamma"] ", T = " c["T"]; if (!seen[kind]++) kinds[++n] = kind;'

# highest SPACE COLUMN END [SCALE]: runs END with k the kind of network that has the highest mean.
highest() {
	over routing.tsv "if (c[\"space\"] == \"$1\") { $KIND note(kind, c[\"$2\"] * ${4:-1}) }" \
		"k = kinds[1]; for (i = 2; i <= n; i++) if (average(kinds[i]) > average(k)) k = kinds[i]; $3"
}

# each_kind FILE STATEMENTS END: runs END for each kind k.
each_kind() {
	over "$1" "$KIND $2" "for (i = 1; i <= n; i++) { k = kinds[i]; $3 }"
}

# "Up to" is taken to mean that the best kind comes within 5 points.
highest h2 success 'print 5 - abs(average(k) - 100), error(k), "Up to 100% of packets arrive in H2|" estimate(k, 3) "% at " k' 100 | judge
highest s1 success 'print 5 - abs(average(k) - 70), error(k), "Up to 70% arrive in S1|" estimate(k, 1) "% at " k' 100 | judge
highest h2 stretch 'print 1.2 - average(k), error(k), "Routes in H2 are near shortest (stretch < 1.2)|at worst " estimate(k, 3) ", at " k' | judge

# Unless stretch ends within 0.001 of 1, its excess must fall by a quarter from the smallest size to
# the largest.  From 300 nodes to 30,000, even a decay as slow as 1 / log N would do more.
each_kind growth.tsv 'if (!small) small = c["N"]; large = c["N"]; note(kind SUBSEP large, c["stretch"])' '
	from = k SUBSEP small; to = k SUBSEP large
	if (average(to) + 2 * error(to) < 1.001) printf "%g %g ", 1.001 - average(to), error(to)
	else printf "%g %g ", 0.75 * (average(from) - 1) - (average(to) - 1), sqrt((0.75 * error(from)) ^ 2 + error(to) ^ 2)
	print "Stretch tends to 1: " k "|" estimate(from, 5) " at N = " small ", " estimate(to, 5) " at " large' | judge

# losses WHAT END: runs END with `lost` the key of the points of success that each network of kind k
# loses between the first share removed and the last.
losses() {
	each_kind "lost-$1.tsv" "share = c[\"drop_$1\"]; if (NR == 2) first = share
		if (share == first) whole = c[\"success\"]; else note(kind SUBSEP share, 100 * (whole - c[\"success\"]))" \
		"lost = k SUBSEP share; cost = estimate(lost, 2) \" points lost with \" 100 * share \"% of\"; $2"
}
losses links 'print 1 - average(lost), error(lost), "Link failures cost under 1%: " k "|" cost " links"' | judge
losses hubs 'print average(lost) - 10, error(lost), "Removing hubs breaks routing: " k "|" cost " nodes"' | judge

over paths.tsv 'note("paths", c["paths_mean"])' \
	'print average("paths") - 2, error("paths"), "There are many shortest paths to choose from|" estimate("paths", 1) " for each pair"' | judge

# "Many" is taken to mean two or more on average.  Clustering is stronger at the lower temperature.
for part in link node; do
	over paths.tsv "part = \"$part\""'; if (NR == 2) cold = c["T"]; hot = c["T"]; if (!seen[c["gamma"]]++) gammas[++n] = c["gamma"]
		note(c["gamma"] SUBSEP hot, c[part "_disjoint_mean"])' 'for (i = 1; i <= n; i++) {
		strong = gammas[i] SUBSEP cold; weak = gammas[i] SUBSEP hot
		at_cold = estimate(strong, 2) " for each pair at T = " cold
		print average(strong) - 2, error(strong), "Many " part "-disjoint shortest paths: gamma = " gammas[i] "|" at_cold
		print average(strong) - average(weak), sqrt(error(strong) ^ 2 + error(weak) ^ 2),
			"More " part "-disjoint with clustering: gamma = " gammas[i] "|" at_cold ", " estimate(weak, 2) " at " hot
	}' | judge
done
