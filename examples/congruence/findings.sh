# shellcheck shell=bash
# The findings of Cannistraci and Muscoloni (2022), tested on the results in the folder given.
# Errors are standard errors over replicates.
set -eu -o pipefail
# shellcheck source=examples/findings.sh
. "$(dirname "$0")/../findings.sh"
cd "$1"

over disks.tsv 'note("gc", c["gc_geo"])' \
	'print verdict(0.9 - average("gc"), error("gc")), "geo / ptsp is", estimate("gc", 3), "in", noted["gc"], "networks"' |
	finding 'Shortest paths stray from the geodesic'
over tests.tsv 'all++; low += c["p"] < 0.05; effect[c["rep"]] += c["effect"]; n[c["rep"]]++' \
	'for (rep in n) note("effect", effect[rep] / n[rep])
	print (low == all), "in", low, "of", all, "networks, effect", estimate("effect", 3), "(p only describes: pairs are not independent)"' |
	finding 'geo and ptsp differ, p < 0.05, in every panel'

# The peaks are judged in the paper's panels for m, with C = 0 and 4 averaged in each replicate.
for m in 2 6 10; do
	over peaks-by-rep.tsv "if (c[\"panel\"] == \"m=$m\")"' { note("covered", 100 * c["covered_mean"])
		for (hops = 2; hops <= 4; hops++) note(hops, 100 * c["peak_" hops "_mean"]) }' \
		'if (!noted[2]) print "- no such panel"
		else print verdict(average("covered") - 90, error("covered")), "for", estimate("covered", 1) "% of pairs; at 2, 3 and 4 hops in",
			estimate(2, 0) ",", estimate(3, 0), "and", estimate(4, 0) "% of networks"' |
		finding "ptsp has a peak for each tsp, at m = $m"
done
over peaks-by-rep.tsv 'note(c["panel"], c["width_mean"]); width[c["panel"], c["rep"]] = c["width_mean"]; reps[c["rep"]]' \
	'if (!noted["T=0.1"] || !noted["T=0.5"] || !noted["T=0.9"]) { print "- no such panels"; exit }
	for (rep in reps) { note("hot", width["T=0.9", rep] - width["T=0.5", rep]); note("cold", width["T=0.5", rep] - width["T=0.1", rep]) }
	print both(verdict(average("hot"), error("hot")), verdict(average("cold"), error("cold"))), "their sd is",
		estimate("T=0.9", 3) ",", estimate("T=0.5", 3), "and", estimate("T=0.1", 3), "at T = 0.9, 0.5 and 0.1"' |
	finding 'The peaks sharpen as T falls'

over cells.tsv 'two = c["gamma"] == 2; x = c["gc_geo_mean"]; high[two] += x >= 0.8; all[two]++
	if (x > best[two]) { best[two] = x; shown[two] = sprintf("%.3f +- %.3f", x, c["gc_geo_sd"] / sqrt(c["count"])) }' \
	'print (high[1] && !high[0]), "at least 0.8 in", high[1] + 0, "of", all[1], "such cells (best", shown[1] "), and",
		high[0] + 0, "of", all[0], "others (best", shown[0] ")"' |
	finding 'gc_geo is high only at gamma = 2'
over grid.tsv 'x = c["gc_geo"]; y = c["gre_geo"]; r = c["rep"]
	n[r]++; sx[r] += x; sy[r] += y; xx[r] += x * x; yy[r] += y * y; xy[r] += x * y' \
	'for (r in n) note("r", (n[r] * xy[r] - sx[r] * sy[r]) / sqrt((n[r] * xx[r] - sx[r] ^ 2) * (n[r] * yy[r] - sy[r] ^ 2)))
	print verdict(average("r") - 0.9, error("r")), "correlation", estimate("r", 3), "over the grid"' |
	finding 'gc_geo tracks gre_geo'
over cells.tsv 'if (c["T"] == 0.1) {
		lower = c["gc_gsp_mean"] < c["gre_gsp_mean"] ? "gc_gsp" : "gre_gsp"; x = c[lower "_mean"]; high += x >= 0.8
		if (!all++ || x < least) { least = x; se = c[lower "_sd"] / sqrt(c["count"]) } }' \
	'printf "%d both at least 0.8 in %d of %d cells; the lowest is %.3f +- %.3f\n", (high == all), high, all, least, se' |
	finding 'At T = 0.1 the GSP measures are high throughout'
over grid.tsv 'sign = (c["T"] == 0.1) - (c["T"] == 0.5); r = c["rep"]; n[r] += sign > 0
	gc[r] += sign * c["gc_geo"]; gre[r] += sign * c["gre_geo"]' \
	'for (r in n) { note("gc", gc[r] / n[r]); note("gre", gre[r] / n[r]) }
	print both(verdict(average("gc"), error("gc")), verdict(average("gre"), error("gre"))),
		"from T = 0.1, gc_geo by", estimate("gc", 4), "and gre_geo by", estimate("gre", 4)' |
	finding 'At T = 0.5 GC and GRE fall'
over <(tab-mean --by N,C,T,rep -v gc_gsp,gre_gsp grid.tsv) \
	'if (c["T"] == 0.5) note("C = " c["C"] ", N = " c["N"], c["gc_gsp_mean"] - c["gre_gsp_mean"])' \
	'claimed = "C = 4, N = 1000"
	if (!(claimed in noted)) { print "- no such networks"; exit }
	for (at in noted) if (at != claimed && (rival == "" || abs(average(at)) > abs(average(rival)))) rival = at
	print verdict(abs(average(claimed)) - abs(average(rival)), sqrt(error(claimed) ^ 2 + error(rival) ^ 2)),
		"by", estimate(claimed, 4), "there, and at most", estimate(rival, 4), "elsewhere, at", rival' |
	finding 'gc_gsp parts from gre_gsp most at C = 4, N = 1000'
