# The structure of random hyperbolic graphs, after Krioukov et al. (2010): degrees against
# theory at several curvatures, clustering by temperature, and self-similarity.
SEED = 1
N = 50000
K = 10
REPS = 10
GAMMAS = 2.2,2.5,3
ZETAS = 0.5 1 2
# Values of alpha / zeta.
RATIOS = 0.3 0.4 0.5 0.75 1
SIZES = 500,5000,50000
TEMPERATURES = 0,0.2,0.4,0.6,0.8,1,1.5,2
THRESHOLDS = 5,10,20,40

include ../study.mk

NETWORKS = rhg-gen -N $(N) -k $(K) --reps $(REPS)

all: $(addprefix $(OUT)/,degrees.svg exponents.svg radii.svg clustering.svg similarity.svg findings.txt)

$(OUT)/summary.tsv: $(OUT)/settings
	$(NETWORKS) -g $(GAMMAS) --seed $(SEED) | net-stats -o $@

# A node at the rim expects xi = k (gamma - 2) / (gamma - 1) links, and the tail is a power law.
# The nodes of all replicates are counted together, from the largest degree down.
$(OUT)/degrees.svg: $(OUT)/settings
	$(NETWORKS) -g $(GAMMAS) --seed $(SEED) | net-stats --by-degree | tab-mean --by gamma,degree -v count | \
		tail -n +2 | sort -k 2,2nr | awk 'BEGIN { print "gamma degree measured theory" } $$2 > 0 { \
			xi = $(K) * ($$1 - 2) / ($$1 - 1); above[$$1] += $$3 * $$4; \
			print $$1, $$2, above[$$1] / ($(N) * $(REPS)), ($$2 > xi ? ($$2 / xi) ^ (1 - $$1) : 1) }' | \
		tab-plot line -x degree -y measured,theory --facet gamma --log xy --ylabel 'share with at least this degree' -o $@

# Each case has a seed of its own, or a change of curvature would only rescale the same networks.
$(OUT)/exponents.tsv: $(OUT)/settings
	seed=$(SEED); for zeta in $(ZETAS); do for ratio in $(RATIOS); do \
		$(NETWORKS) --zeta $$zeta --alpha $$(awk "BEGIN { print $$ratio * $$zeta }") --seed $$((++seed)); \
	done; done | net-stats | tab-mean --by zeta,alpha,rep -v gamma_fit | \
		awk -v OFS='\t' 'NR == 1 { print "zeta", "ratio", "measured", "theory" } NR > 1 { \
			ratio = $$2 / $$1; print $$1, ratio, $$5, (ratio > 0.5 ? 2 * ratio + 1 : 2) }' >$@.new
	mv $@.new $@

$(OUT)/exponents.svg: $(OUT)/exponents.tsv
	tab-plot line -x ratio -y measured,theory --facet zeta --xlabel 'alpha / zeta' --ylabel 'exponent of the degrees' -o $@ $<

$(OUT)/radii.tsv: $(OUT)/settings
	$(NETWORKS) -g $(GAMMAS) --seed $(SEED) | net-stats --by-radius --bin 1 | tab-mean --by gamma,rep,radius,r -v mean_degree | \
		awk -v OFS='\t' 'NR == 1 { print "gamma", "rep", "radius", "r", "measured", "theory" } NR > 1 && $$4 < $$3 - 0.5 { \
			print $$1, $$2, $$3, $$4, $$6, $(K) * ($$1 - 2) / ($$1 - 1) * exp(($$3 - $$4) / 2) }' >$@.new
	mv $@.new $@

$(OUT)/radii.svg: $(OUT)/radii.tsv
	tab-plot line -x r -y measured,theory --facet gamma --log y --ylabel 'mean degree' -o $@ $<

$(OUT)/clustering.tsv: $(OUT)/settings
	rhg-gen -N $(SIZES) -k $(K) -g 3 -T $(TEMPERATURES) --reps $(REPS) --seed $(SEED) | net-stats -o $@

$(OUT)/clustering.svg: $(OUT)/clustering.tsv
	tab-plot line -x T -y clustering --by N --title 'gamma = 3' -o $@ $<

# The subgraphs above rising degrees, of networks and of their rewired twins.
$(OUT)/similarity.tsv: rescale.awk $(OUT)/settings
	for step in --drop-links=0 --rewire; do \
		$(NETWORKS) -g 2.5 -T 0.5 --seed $(SEED) | net-perturb $$step --seed $(SEED) | \
			net-edit --tag links=$$([ $$step = --rewire ] && echo rewired || echo model) --min-degree $(THRESHOLDS); \
	done | net-stats --by-degree | tab-mean --by links,min_degree,rep,degree -v count,clustering | awk -f $< >$@.new
	mv $@.new $@

$(OUT)/similarity.svg: $(OUT)/similarity.tsv
	tab-plot line -x relative_degree -y clustering --by min_degree --facet links --log xy \
		--xlabel 'degree / mean degree' -o $@ $<

$(OUT)/findings.txt: findings.sh $(addprefix $(OUT)/,summary.tsv exponents.tsv radii.tsv clustering.tsv similarity.tsv)
	@bash findings.sh $(OUT) | tee $@.new && mv $@.new $@
