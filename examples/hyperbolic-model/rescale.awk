# From clustering by degree to clustering by degree / mean degree, in bins that double.
NR > 1 {
	graph[NR] = $1 "\t" $2 "\t" $3; degree[NR] = $4; count[NR] = $6; clustering[NR] = $9
	nodes[graph[NR]] += $6
	ends[graph[NR]] += $4 * $6
}
END {
	for (row in graph) {
		if (degree[row] < 2)
			continue
		bin = graph[row] "\t" 2 ^ (int(log(degree[row] * nodes[graph[row]] / ends[graph[row]]) / log(2) + 20.5) - 20)
		in_bin[bin] += count[row]
		sum[bin] += count[row] * clustering[row]
	}
	print "links\tmin_degree\trep\trelative_degree\tclustering"
	for (bin in sum)
		if (in_bin[bin] >= 10)
			print bin "\t" sum[bin] / in_bin[bin]
}
