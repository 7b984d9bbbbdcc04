# Reads a plain stream from tsp-all, and describes the density of ptsp in a row for each network.
#     panel, C, rep    its tags
#     peak_2 to _4     1 if there is a peak made mostly of pairs that are so many hops apart
#     covered          the share of pairs whose number of hops has a peak
#     width            the standard deviation of ptsp among pairs of equal tsp, pooled
# The kernel is Gaussian, with a bandwidth of 0.9 sd / n^(1/5).  As in tab-plot, a peak below 2% of
# the curve's height does not count.
BEGIN {
	FS = OFS = "\t"
	step = 0.25
	print "panel", "C", "rep", "peak_2", "peak_3", "peak_4", "covered", "width"
}

# Spreads each bin over its neighbours: density[bin] in all, and part[hops, bin] for each tsp.
function smooth(bandwidth,  key, at, reach, offset, weight) {
	reach = int(4 * bandwidth / step)
	for (key in binned) {
		split(key, at, SUBSEP)
		for (offset = -reach; offset <= reach; offset++) {
			weight = binned[key] * exp(-(offset * step / bandwidth) ^ 2 / 2)
			density[at[2] + offset] += weight
			part[at[1], at[2] + offset] += weight
		}
	}
}

function height(bin) {
	return bin in density ? density[bin] : 0
}

function find_peaks(  bin, top, hops) {
	for (bin in density)
		if (density[bin] > top)
			top = density[bin]
	for (bin in density)
		if (height(bin) >= 0.02 * top && height(bin) > height(bin - 1) && height(bin) >= height(bin + 1))
			for (hops in pairs)
				if (part[hops, bin] > density[bin] / 2)
					peak[hops] = 1
}

function report(  hops, n, all, all_squares, within, covered) {
	for (hops in pairs) {
		n += pairs[hops]
		all += sum[hops]
		all_squares += squares[hops]
		within += squares[hops] - sum[hops] ^ 2 / pairs[hops]
	}
	smooth(0.9 * sqrt(all_squares / n - (all / n) ^ 2) * n ^ -0.2)
	find_peaks()
	for (hops in peak)
		covered += pairs[hops]
	print tag["panel"], tag["C"], tag["rep"], (2 in peak), (3 in peak), (4 in peak), covered / n, sqrt(within / n)
	delete pairs; delete sum; delete squares; delete binned; delete density; delete part; delete peak
}

!/^#/ {
	hops = $tsp + 0
	pairs[hops]++
	sum[hops] += $ptsp
	squares[hops] += $ptsp * $ptsp
	binned[hops, int($ptsp / step)]++
	next
}

$1 == "#tags" {
	for (i = 2; i <= NF; i++)
		tag[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
}

$1 == "#pairs" {
	for (i = 2; i <= NF; i++)
		column[$i] = i - 1
	tsp = column["tsp"]
	ptsp = column["ptsp"]
}

$1 == "#more" || $1 == "#end" { report() }
