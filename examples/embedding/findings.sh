# shellcheck shell=bash disable=SC2016
# findings.sh FOLDER [internet]: what Boguna, Papadopoulos and Krioukov (2010) found for the
# Internet, judged only if the data are the Internet, and what a hidden geometry would imply for
# any network.  A tuned map is shown and never judged.  Nor is the most likely one against a null,
# which has more noise to fit.
set -eu -o pipefail
# shellcheck source=examples/findings.sh
. "$(dirname "$0")/../findings.sh"
cd "$1"
kind=${2:-}

# compare FILE VALUE SAMPLING MAP TEST: an awk expression's mean and error on one kind of map, for
# the network and for its rewired copies, and whether the test holds of them.  The error joins the
# spread among maps to the expression SAMPLING, the variance that comes of routing to some nodes.
compare() {
	over "$1" "if (c[\"map\"] == \"$4\") { note(c[\"network\"], $2); sampling[c[\"network\"]] += $3 }" "
		for (k in noted) spread[k] = sqrt(error(k) ^ 2 * noted[k] + sampling[k] / noted[k])
		real = average(\"real\"); null = average(\"rewired\"); off = spread[\"real\"]
		above_null = verdict(real - null, sqrt(off ^ 2 + spread[\"rewired\"] ^ 2))
		printf \"%s %.3f +- %.3f; rewired %.3f +- %.3f\\n\", ($5), real, off, null, spread[\"rewired\"]"
}

# rows CLAIM WHOSE FILE VALUE SAMPLING TEST: a row for each kind of map.
rows() {
	local map holds measured
	for map in likely draws tuned; do
		read -r holds measured < <(compare "$3" "$4" "$5" $map "$6")
		if [ "$2" = internet ] && [ "$kind" != internet ]; then
			holds=- measured+=' (not the Internet)'
		elif [ $map = tuned ]; then
			holds=- measured+=' (tuned for routing)'
		elif [ "$2 $map" = 'any likely' ]; then
			holds=- measured+=' (fits noise too; read the draws)'
		fi
		finding "$1: $map" <<<"$holds $measured"
	done
}

# Each map's success before the damage, beside its scores after it.
over h2.tsv 'print c["success"] "\t" c["success_se"] + 0' | cat <(printf 'whole\twhole_se\n') - | paste damaged.tsv - >losses.tsv

success=('c["success"]' 'c["success_se"] ^ 2')
rows '(Implied) link_ap is above a null' any fit.tsv 'c["link_ap"]' 0 above_null
rows '(Implied) more arrive than in a null' any h2.tsv "${success[@]}" above_null
rows 'Internet, 95% arrive' internet h2.tsv "${success[@]}" 'abs(real - 0.95) < 0.005 + 2 * off'
rows 'Internet, 76% arrive in S1' internet s1.tsv "${success[@]}" 'abs(real - 0.76) < 0.005 + 2 * off'
rows 'Internet, stretch is near 1' internet h2.tsv 'c["stretch"]' 'c["stretch_se"] ^ 2' 'verdict(1.2 - real, off)'
rows 'Internet, 10% of links go, under 1% lost' internet losses.tsv 'c["whole"] - c["success"]' \
	'c["whole_se"] ^ 2 + c["success_se"] ^ 2' 'verdict(0.01 - real, off)'
echo 'An error is the standard deviation among maps, with that of sampling if ROOTS is given.'
echo 'A published figure must hold within two errors and its rounding. Near 1 is under 1.2.'
