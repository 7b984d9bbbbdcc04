# shellcheck shell=bash disable=SC2016
# findings.sh FOLDER real|stand-in: what Krioukov et al. (2010), Serrano et al. (2008) and Boguna
# et al. (2009) say of real networks, asked of each one.  Stand-ins are measured and not judged.
set -eu -o pipefail
# shellcheck source=examples/findings.sh
. "$(dirname "$0")/../findings.sh"
cd "$1"
kind=$2

over summary.tsv 'if (c["version"] == "given" && seen[c["id"]]++) {
	print c["id"] " holds several networks: give each a file of its own" >"/dev/stderr"; exit 1 }'

# These measure the network that is named by ID in the environment, with exponent $gamma and
# clustering $clustering.
its_rows='if (c["id"] != ENVIRON["ID"]) next'

exponent() {
	over halves.tsv "$its_rows"'; off = c["gamma_fit_sd"]' "gamma = \"$gamma\" + 0"'
		if (!gamma || off == "NA") print "- too few different degrees"
		else printf "%s %.2f +- %.2f\n", verdict(0.2 - abs(gamma - 2.2), off), gamma, off'
}

# Twice the clustering would be out of reach where degrees alone give a half, so odds are compared.
strong_clustering() {
	over summary.tsv "$its_rows"'; note(c["version"], c["clustering_k2"])' '
		given = average("given"); null = average("rewired")
		printf "%s %.3f; rewired %s\n", verdict(given - 2 * null / (1 + null), 2 * error("rewired") / (1 + null) ^ 2),
			given, estimate("rewired", 4)'
}

# A mean of n values between 0 and 1 has a standard error of sqrt(mean (1 - mean) / n) at most.
self_similarity() {
	over similarity.tsv "$its_rows"'; key = c["version"] SUBSEP c["min_degree"]
		note(key, c["clustering_k2"]); nodes[key] = c["nodes"]' '
		for (key in noted) {
			split(key, part, SUBSEP); v = part[1]
			if (!(v in low) || average(key) < average(low[v])) low[v] = key
			if (!(v in high) || average(key) > average(high[v])) high[v] = key
			if (v == "given") sizes += !seen[nodes[key]]++
		}
		if (sizes < 3) { print "- under three different subgraphs of 100 nodes"; exit }
		a = average(low["given"]); b = average(high["given"])
		if (!a) { print "0 a subgraph has no triangle"; exit }
		off = b / a * sqrt((1 - a) / a / nodes[low["given"]] + (1 - b) / b / nodes[high["given"]])
		printf "%s %.2f to %.2f, a factor of %.2f +- %.2f; rewired %.3f to %.3f\n",
			verdict(1.3 - b / a, off), a, b, b / a, off, average(low["rewired"]), average(high["rewired"])'
}

# The model of the nearest exponent, and then of the nearest clustering.
routes_best() {
	over <(tab-mean --by gamma,T -v clustering_k2,success model.tsv) "gamma = \"$gamma\" + 0; clustering = \"$clustering\" + 0"'
		if (c["success_mean"] > best) best = c["success_mean"]
		apart = 1000 * abs(c["gamma"] - gamma) + abs(c["clustering_k2_mean"] - clustering)
		if (NR == 2 || apart < least) { least = apart; for (k in c) like[k] = c[k] }' '
		if (!gamma) { print "- too few different degrees"; exit }
		off = like["success_sd"] / sqrt(like["count"])
		printf "%s %.3f +- %.3f arrive in the nearest model, gamma = %g, T = %g; at best %.3f\n",
			verdict(like["success_mean"] - 0.9 * best, off), like["success_mean"], off, like["gamma"], like["T"], best'
}

# rows CLAIM MEASURE: a row for each network.
rows() {
	local holds measured
	over summary.tsv 'if (c["version"] == "given") print c["gamma_fit"], c["clustering_k2"], c["id"]' |
		while read -r gamma clustering ID; do
			export ID
			read -r holds measured < <("$2")
			[ "$kind" = real ] || holds=- measured+=' (a stand-in)'
			finding "$1: $ID" <<<"$holds $measured"
		done
}

rows 'Exponent of 2 to 2.4' exponent
rows 'Strong clustering' strong_clustering
rows 'Self-similar' self_similarity
rows 'Where the model routes best' routes_best
echo 'The claims are about real networks in general. hypnet-studies(7) says how each is judged.'
