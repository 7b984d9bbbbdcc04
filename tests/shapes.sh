# shellcheck shell=bash
# Networks of regular shapes, written as streams, for the tests and the benchmark.

# lattice WIDTH HEIGHT [JITTER]: a grid in the plane, each node moved by up to JITTER.
lattice() {
	awk -v w="$1" -v h="$2" -v jitter="${3:-0}" 'BEGIN {
		OFS = "\t"; srand(1)
		print "#hypnet", 1; print "#tags", "space=euclid"; print "#nodes", "name", "x", "y"
		for (v = 0; v < w * h; v++)
			print "#", v, v % w + jitter * rand(), int(v / w) + jitter * rand()
		print "#links", "src", "dst"
		for (v = 0; v < w * h; v++) {
			if (v % w < w - 1) print v, v + 1
			if (v + w < w * h) print v, v + w
		}
		print "#end"
	}'
}

# ring COUNT: nodes round a circle, each joined to the next.
ring() {
	awk -v count="$1" 'BEGIN {
		OFS = "\t"
		print "#hypnet", 1; print "#tags", "space=s1"; print "#nodes", "name", "theta"
		for (v = 0; v < count; v++) print "#", v, 6.28 * (v + 0.5 * rand()) / count
		print "#links", "src", "dst"
		for (v = 0; v < count; v++) print v, (v + 1) % count
		print "#end"
	}'
}

# layers COUNT WIDTH: each layer is joined to all of the next, by links of length 1 from its first
# node and 2 from the others.  A chain as long hangs from the node "start".
layers() {
	awk -v count="$1" -v width="$2" 'BEGIN {
		OFS = "\t"
		print "#hypnet", 1; print "#nodes", "name"; print "#", "start"
		for (l = 1; l <= count; l++) {
			print "#", "chain" l
			for (i = 0; i < width; i++) print "#", l "." i
		}
		print "#links", "src", "dst", "length"
		for (l = 1; l <= count; l++) {
			print (l > 1 ? "chain" l - 1 : "start"), "chain" l, 3
			for (i = 0; i < width; i++)
				for (j = 0; j < (l > 1 ? width : 1); j++)
					print (l > 1 ? l - 1 "." j : "start"), l "." i, (j ? 2 : 1)
		}
		print "#end"
	}'
}

# regions NODES AXES DECAY GAP COUNT: COUNT weighted networks of density near 0.15, like connectomes.
# Nodes lie in two unit cubes, or squares, GAP apart; the odds of a link fall as exp(-DECAY distance).
regions() {
	awk -v n="$1" -v axes="$2" -v decay="$3" -v gap="$4" -v count="$5" -v OFS='\t' '
		function uniform() { return (state = state * 16807 % 2147483647) / 2147483647 }
		BEGIN {
			state = 20180508
			for (v = 0; v < n; v++) { x[v] = uniform() + v % 2 * gap; y[v] = uniform(); z[v] = axes > 2 ? uniform() : 0 }
			for (u = 0; u < n; u++) for (v = 0; v < u; v++) {
				pair[++pairs] = u OFS v
				near[pairs] = exp(-decay * sqrt((x[u] - x[v]) ^ 2 + (y[u] - y[v]) ^ 2 + (z[u] - z[v]) ^ 2))
			}
			for (odds = round = 1; round <= 30; round++) {
				for (i = sum = 0; i++ < pairs;) sum += 1 - 1 / (1 + odds * near[i])
				odds *= 0.15 * pairs / sum
			}
			for (id = 1; id <= count; id++) {
				print "#hypnet", 1 ORS "#tags", "space=euclid", "id=" id ORS "#nodes", "name", "x", "y", "z"
				for (v = 0; v < n; v++) print "#", v, x[v], y[v], z[v]
				print "#links", "src", "dst", "weight"
				for (i = 1; i <= pairs; i++)
					if (uniform() > 1 / (1 + odds * near[i])) print pair[i], 2 + int(5000 * near[i] * uniform())
				print "#end"
			}
		}'
}

# scattered SPACE SHAPE COUNT: nodes at random places, joined as a star, as fragments (two links in
# all), or as twins (each odd node to the one before, which lies close by).
scattered() {
	awk -v space="$1" -v shape="$2" -v count="$3" -v OFS='\t' -v OFMT=%.10g '
		function uniform() { return (state = state * 16807 % 2147483647) / 2147483647 }
		function draw(last) { return shape == "twins" && v % 2 ? last + reach * uniform() : 0.98 * uniform() }
		BEGIN {
			state = 20180508; reach = 2 / count ^ (space == "euclid" ? 1 / 3 : space == "sphere" ? 1 / 2 : 1)
			print "#hypnet", 1 ORS "#tags", "space=" space
			print "#nodes", "name", space == "euclid" ? "x\ty\tz" : space == "sphere" ? "lat\tlon" : "r\ttheta"
			for (v = 0; v < count; v++) {
				x = draw(x); y = draw(y); z = draw(z)
				if (space == "euclid") print "#", v, x, y, z
				else if (space == "sphere") print "#", v, 170 * (x < 1 ? x : 1) - 85, 350 * y % 360
				else print "#", v, 2 * log(count) + 1.5 * log(x + 1 / count), 6.28 * y
			}
			print "#links", "src", "dst"
			for (v = 1; v < (shape == "fragments" ? 4 : count); v += shape == "star" ? 1 : 2)
				print shape == "star" ? 0 : v - 1, v
			print "#end"
		}'
}
