# shellcheck shell=bash
# What Cannistraci and Muscoloni (2022) found in 614 people, beside the cohort in a folder.
#     findings.sh FOLDER real|synthetic SPECIES 'MEASURE RULE' [paper] [parts]
# "paper" judges the claims on the tables of the paper's figure, and "parts" sums up the other parts,
# which were run with the DENSITY and GIVEN of the environment.
set -eu -o pipefail
# shellcheck source=examples/findings.sh
. "$(dirname "$0")/../findings.sh"
cd "$1"
cohort=$2 species=$3 method=$4 done=" ${*:5} "

# judged COMMAND...: its verdict stands only for real people.
judged() {
	if [ "$cohort" = synthetic ]; then
		"$@" | sed 's/^. /- the cohort is synthetic: /'
	elif [ "${species,,}" != human ]; then
		echo '- a claim about people, judged only with SPECIES=human'
	else
		"$@"
	fi
}

# higher sex|age PATTERN OTHER: is the group that matches the first above the other, with p < 0.001?
# A cohort that is too small to show that disagrees only if it is lower, with p < 0.05.
higher() {
	local table=paper-$1-streamlines.tsv
	if [[ $done != *' paper '* ]]; then
		table=test.tsv
		[ "$method" = 'gc_gsp strength' ] || { echo '- judged only with MEASURE=gc_gsp RULE=strength' && return; }
	fi
	over "$table" "for (side = -1; side <= 1; side += 2)
		if (!found && tolower(c[\"a\"] \" \" c[\"b\"]) ~ (side > 0 ? \"^($2) ($3)\$\" : \"^($3) ($2)\$\"))"' {
			found = 1; low = side > 0 ? c["shift_low"] : -c["shift_high"]; high = side > 0 ? c["shift_high"] : -c["shift_low"]
			interval = c["shift_low"] ~ /inf/ ? "too few people for an interval" : sprintf("95%%: %.2g to %.2g", low, high)
			holds = side * c["effect"] > 0 ? (c["p"] < 0.001 ? 1 : "?") : c["p"] < 0.05 ? 0 : "?"
			printf "%s by %.2g (%s), p = %.2g\n", holds, side * c["shift"], interval, c["p"] }' \
		'if (!found) print "- no such groups"'
}

# separation sex|age: do lengths from streamlines part the two groups better than distances do?
# The measure is the area under the ROC curve, from 0.5 to 1.  Its error is that of DeLong, DeLong
# and Clarke-Pearson (1988), which allows for both areas coming from the same people.
separation() {
	over "paper-$1.tsv" 'score[c["lengths"], c["id"]] = c["gc_gsp"] + 0; group[c["id"]] = c["group"]; if (NR == 2) a = c["group"]' '
		split("streamlines distance", kinds, " ")
		for (k = 1; k <= 2; k++) {
			for (i in group) if (group[i] == a) for (j in group) if (group[j] != a) {
				x = score[kinds[k], i] - score[kinds[k], j]; win = x > 0 ? 1 : x < 0 ? 0 : 0.5
				note(k, win); note(k SUBSEP i, win); note(k SUBSEP j, win)
			}
			sign[k] = average(k) < 0.5 ? -1 : 1; area[k] = 0.5 + abs(average(k) - 0.5)
		}
		for (i in group) note(group[i] == a ? "a" : "b", sign[1] * average(1 SUBSEP i) - sign[2] * average(2 SUBSEP i))
		if (noted["a"] < 2 || noted["b"] < 2) { print "- too few people"; exit }
		se = sqrt(error("a") ^ 2 + error("b") ^ 2)
		printf "%s ROC area %.3f against %.3f, a gain of %.3f +- %.3f\n", verdict(area[1] - area[2], se), area[1], area[2], area[1] - area[2], se'
}

# below TABLE COLUMN: how many of its rows are below 0.05 there.
below() {
	over "$1" "n++; k += c[\"$2\"] != \"NA\" && c[\"$2\"] + 0 < 0.05" "print k + 0, \"of\", n, \"with $2 < 0.05\""
}

judged higher sex 'f|female|woman|women' 'm|male|man|men' | finding 'gc_gsp is higher in women, p < 0.001'
judged higher age 55:85 7:30 | finding 'It is higher at 55-85 than at 7-30, p < 0.001'
if [[ $done == *' paper '* ]]; then
	judged separation sex | finding 'Streamlines part the sexes better than distance'
	judged separation age | finding 'Streamlines part the ages better than distance'
fi
[[ $done == *' parts '* ]] || exit 0

echo
echo "This $cohort cohort, by ${method% *} with lengths by $(sed 's/^[^ ]* //; s/^$/distance/' <<<"$method"):"
echo 'With all links (p is not corrected for several pairs of groups):'
over test.tsv 'printf "  median %.4g in %s (n = %d), %.4g in %s (n = %d); p = %.3g\n",
	c["median_a"], c["a"], c["n_a"], c["median_b"], c["b"], c["n_b"], c["p"]'
over groups.tsv 'printf "  %s, given %slinks: F(%d, %d) = %.4g; p = %.3g\n",
	c["term"], ENVIRON["GIVEN"] ? ENVIRON["GIVEN"] "," : "", c["df1"], c["df2"], c["F"], c["p"]'
echo "Thinned to each density${GIVEN:+, given $GIVEN}:"
paste <(over sweep.tsv 'printf "  %s: F = %.4g, p_fwe = %.3g;\n", c["density"], c["F"], c["p_fwe"]') \
	<(over sweep-scores.tsv 'd = c["density"]; if (!(d in most)) { at[++n] = d; least[d] = 1 }
		lost = c["unreachable"] / (c["pairs"] + c["unreachable"])
		if (lost >= most[d]) most[d] = lost; if (lost < least[d]) least[d] = lost' \
		'for (i = 1; i <= n; i++) printf "%.0f%% to %.0f%% of the pairs of a subject have no path, and no score\n", 100 * least[at[i]], 100 * most[at[i]]')
echo "At density ${DENSITY:-as given}:"
echo "  regions: $(below regions.tsv p_fwe)"
over nulls-cohort.tsv 'printf "  the cohort less its nulls by --%s: %.2g; p = %.2g\n", c["b"], c["shift"], c["p"]'
echo "  subjects unlike their nulls: $(below nulls.tsv p_adj)$(over nulls.tsv '' 'printf "; %d nulls allow no p below %.2g", c["n_b"], 2 / (c["n_b"] + 1)')"
