# shellcheck shell=bash
# What Cannistraci and Muscoloni (2022) found in 614 people, beside the cohort in the folder given.
set -eu -o pipefail
# shellcheck source=examples/findings.sh
. "$(dirname "$0")/../findings.sh"
cd "$1"
cohort=$2 species=$3 method=$4

# higher PATTERN OTHER: is the group that matches the first above the other, with p < 0.001?
higher() {
	if [ "$cohort" = synthetic ]; then
		echo '- the cohort is synthetic'
	elif [ "${species,,}" != human ]; then
		echo '- a claim about people, judged only with SPECIES=human'
	elif [ "$method" != 'gc_gsp strength' ]; then
		echo '- judged only with MEASURE=gc_gsp RULE=strength'
	else
		over test.tsv "for (side = -1; side <= 1; side += 2)
			if (!found && tolower(c[\"a\"] \" \" c[\"b\"]) ~ (side > 0 ? \"^($1) ($2)\$\" : \"^($2) ($1)\$\")) {
				found = 1; holds = side * c[\"effect\"] > 0 && c[\"p\"] < 0.001 }" \
			'print (found ? holds " see below" : "- no such groups")'
	fi
}

# below TABLE COLUMN: how many of its rows are below 0.05 there.
below() {
	over "$1" "n++; k += c[\"$2\"] != \"NA\" && c[\"$2\"] + 0 < 0.05" "print k + 0, \"of\", n, \"with $2 < 0.05\""
}

higher 'f|female|woman|women' 'm|male|man|men' | finding 'gc_gsp is higher in women, p < 0.001'
higher 55:85 7:30 | finding 'It is higher at 55-85 than at 7-30, p < 0.001'
over test.tsv "printf \"This $cohort cohort: median %.4g in %s (n = %d), %.4g in %s (n = %d); p = %.3g\\n\",
	c[\"median_a\"], c[\"a\"], c[\"n_a\"], c[\"median_b\"], c[\"b\"], c[\"n_b\"], c[\"p\"]"
over groups.tsv 'printf "With covariates: F(%d, %d) = %.4g for %s; p = %.3g\n", c["df1"], c["df2"], c["F"], c["term"], c["p"]'
echo "Subjects against nulls by --$(over nulls.tsv '' 'print c["b"]'): $(below nulls.tsv p_adj)"
echo "Densities: $(below sweep.tsv p_fwe)"
echo "Regions: $(below regions.tsv p_fwe)"
