# shellcheck shell=bash
# The findings of Krioukov et al. (2010), tested on the folder given.  Errors are between networks.
set -eu -o pipefail
# shellcheck source=examples/findings.sh
. "$(dirname "$0")/../findings.sh"
cd "$1"

# near FILE CLAIM MEASURED THEORY TOLERANCE: a row for each claim; all but FILE are awk expressions.
# The theory is for infinite networks, so finite ones are allowed the tolerance.
near() {
	over "$1" "claim = $2; if (!(claim in theory)) claims[++n] = claim; theory[claim] = $4; note(claim, $3)" \
		"for (i = 1; i <= n; i++) { k = claims[i]
			print $5 - abs(average(k) - theory[k]), error(k), k \"|\" estimate(k, 3) \" for \" theory[k] \", with $5 allowed\" }" | judge
}

near summary.tsv '"Degrees follow a power law of exponent " c["gamma"]' 'c["gamma_fit"]' 'c["gamma"]' 0.15
near exponents.tsv '"Exponent " (c["ratio"] < 0.5 ? 2 : "2a/z + 1") " at alpha/zeta = " c["ratio"] ", zeta = " c["zeta"]' \
	'c["measured"]' 'c["theory"]' 0.15

# The slope of log degree in each network, over the outer half of the radius.
slopes() {
	over radii.tsv 'if (NR == 2) print "gamma rep r log_degree"
		if (c["r"] > c["radius"] / 2) print c["gamma"], c["rep"], c["r"], log(c["measured"])' |
		tab-fit -v log_degree --on r --per gamma,rep
}
near <(slopes) '"Log degree falls as -r / 2 at gamma = " c["gamma"]' 'c["estimate"]' -0.5 0.05

over clustering.tsv 'if (!small) small = c["N"]; large = c["N"]; note(large SUBSEP c["T"], c["clustering"])' '
	from = small SUBSEP 1; to = large SUBSEP 1
	print average(from) - average(to), sqrt(error(from) ^ 2 + error(to) ^ 2), "Clustering at T = 1 falls as N grows|" \
		estimate(from, 4) " at N = " small ", " estimate(to, 4) " at " large "; " estimate(large SUBSEP 0, 4) " at T = 0"' | judge

# spread LINKS MARGIN CLAIM: the largest clustering over the least, among the subgraphs, at the mean degree.
spread() {
	over similarity.tsv "if (c[\"links\"] == \"$1\" && c[\"relative_degree\"] == 1) note(low = high = c[\"min_degree\"], c[\"clustering\"])" \
		"for (k in noted) { if (average(k) < average(low)) low = k; if (average(k) > average(high)) high = k }
		factor = average(high) / average(low)
		se = factor * sqrt((error(high) / average(high)) ^ 2 + (error(low) / average(low)) ^ 2)
		printf \"%g %g $3|at the mean degree they span a factor of %.2f +- %.2f\\n\", $2, se, factor, se" | judge
}
spread model '1.3 - factor' 'Clustering curves of subgraphs coincide'
spread rewired 'factor - 1.3' 'Those of the rewired network do not'
