# Greedy routing in H2 and S1, after Krioukov et al. (2010): success and stretch, two routes
# drawn, robustness, and the disjoint paths that should explain it.
SEED = 1
N = 5000
K = 6.5
# Success differs by over ten points between networks of one kind, so it takes many of them.
REPS = 100
GAMMAS = 2.1,2.4,2.7,3
TEMPERATURES = 0,0.3,0.6
# Growth and damage are studied on fewer networks, of the kinds that route well.
FEW_REPS = 20
FEW_GAMMAS = 2.1,2.5
FEW_TEMPERATURES = 0,0.5
SIZES = 300,3000,30000
LOSSES = 0,0.01,0.05,0.1

include ../study.mk

# Scores are estimated from a few roots.  Their noise is part of the scatter between networks.
SCORE = gc-score --seed $(SEED) --measures
FEW = rhg-gen -k $(K) -g $(FEW_GAMMAS) -T $(FEW_TEMPERATURES) --reps $(FEW_REPS) --seed $(SEED)

all: $(addprefix $(OUT)/,success.svg stretch.svg growth.svg routes.svg lost-links.svg lost-hubs.svg disjoint.svg findings.txt)

$(OUT)/routing.tsv: $(OUT)/settings
	for model in h2 s1; do \
		rhg-gen --model $$model -N $(N) -k $(K) -g $(GAMMAS) -T $(TEMPERATURES) --reps $(REPS) --seed $(SEED); \
	done | net-edit --largest | $(SCORE) success,stretch --roots 4 -o $@

$(OUT)/success.svg $(OUT)/stretch.svg: $(OUT)/%.svg: $(OUT)/routing.tsv
	tab-plot line -x gamma -y $* --by T --facet space -o $@ $<

$(OUT)/growth.tsv: $(OUT)/settings
	$(FEW) -N $(SIZES) | net-edit --largest | $(SCORE) stretch --roots 16 -o $@

$(OUT)/growth.svg: $(OUT)/growth.tsv
	tab-plot line -x N -y stretch --by T --facet gamma --log x -o $@ $<

$(OUT)/small.gz: $(OUT)/settings
	rhg-gen -N 700 -k 5 -g 2.7 -T 0.2 --seed $(SEED) | net-edit --largest -o $@

# The first route delivered in five hops, and the first dropped after four.
$(OUT)/routes.svg: $(OUT)/small.gz
	net-plot -o $@ $< $$(net-pairs --sample 5000 $< | greedy-route --list | \
		awk -F '\t' 'split($$NF, path, " ") == 5 + $$(NF - 3) && !seen[$$(NF - 3)]++ { print "--between", $$(NF - 5), $$(NF - 4) }')

$(OUT)/lost-links.tsv: $(OUT)/settings
	$(FEW) -N $(N) | net-perturb --drop-links $(LOSSES) --seed $(SEED) | net-edit --largest | \
		$(SCORE) success --roots 32 -o $@

# Without its hubs a network falls apart, so pairs that are cut off count as failures.
$(OUT)/lost-hubs.tsv: $(OUT)/settings
	$(FEW) -N $(N) | net-edit --largest | net-perturb --drop-hubs $(LOSSES) --seed $(SEED) | \
		$(SCORE) success --roots 4 --unreachable zero -o $@

$(OUT)/lost-links.svg: REMOVED = share of links removed at random
$(OUT)/lost-hubs.svg: REMOVED = share of nodes removed, hubs first
$(OUT)/lost-%.svg: $(OUT)/lost-%.tsv
	tab-plot line -x drop_$* -y success --by gamma --facet T --xlabel '$(REMOVED)' -o $@ $<

$(OUT)/paths.tsv: $(OUT)/settings
	$(FEW) -N $(N) | net-edit --largest | net-pairs --roots 8 --seed $(SEED) | tsp-all --disjoint | \
		tab-mean --by gamma,T,rep -v paths,link_disjoint,node_disjoint -o $@

$(OUT)/disjoint.svg: $(OUT)/paths.tsv
	tab-plot line -x T -y link_disjoint_mean,node_disjoint_mean --facet gamma --ylabel 'disjoint shortest paths of a pair' -o $@ $<

$(OUT)/findings.txt: findings.sh $(addprefix $(OUT)/,routing.tsv growth.tsv lost-links.tsv lost-hubs.tsv paths.tsv)
	@bash findings.sh $(OUT) | tee $@.new && mv $@.new $@
