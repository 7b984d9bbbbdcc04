# Are real networks like the hyperbolic model?  Their exponents, their clustering beside rewired
# copies, their self-similarity, and their place among the model's networks.
#     make DATA=/path/folder
# Every file in the folder but a README or a licence is one network, in any format that net-import
# reads; its largest component is studied.  With no folder, model networks stand in, unjudged.
DATA =
SEED = 1
NULLS = 10
HALVES = 20
THRESHOLDS = 1,2,4,8,16,32
# The model's networks.
N = 1000
K = 6.5
REPS = 20
GAMMAS = 2.1,2.3,2.5,2.7,3,3.5
TEMPERATURES = 0,0.2,0.4,0.6,0.8,1

INPUT = $(DATA)
INPUT_STATE = $(if $(DATA),$(shell cksum '$(DATA)'/* | cksum))
include ../study.mk

TITLE = $(if $(DATA),,--title 'Stand-ins from the model: no real data')

all: $(addprefix $(OUT)/,degrees.svg clustering.svg similarity.svg model.svg findings.txt)

$(OUT)/real.gz: $(OUT)/settings
ifeq ($(DATA),)
	for gamma in 2.2 3; do \
		rhg-gen -N $(N) -k $(K) -g $$gamma -T 0.5 --seed $(SEED) | net-edit --tag id=stand-in-$$gamma; \
	done | net-edit --largest --tag version=given -o $@
else
	find -L '$(DATA)'/* -prune -type f ! -iname 'readme*' ! -iname 'licen[cs]e*' -print0 | \
		xargs -0 net-import | net-edit --largest --tag version=given -o $@
endif

$(OUT)/rewired.gz: $(OUT)/real.gz
	net-perturb --rewire --reps $(NULLS) --seed $(SEED) $< | net-edit --tag version=rewired -o $@

$(OUT)/summary.tsv: $(OUT)/real.gz $(OUT)/rewired.gz
	net-stats -o $@ $^

# Losing links at random keeps a power law's exponent, so the spread among halves is its error.
$(OUT)/halves.tsv: $(OUT)/real.gz
	net-perturb --drop-links 0.5 --reps $(HALVES) --seed $(SEED) $< | net-stats | tab-mean --by id -v gamma_fit -o $@

$(OUT)/degrees.svg: $(OUT)/real.gz
	net-stats --by-degree $< | \
		tab-plot line -x degree -y ccdf --facet id --log xy --ylabel 'share with at least this degree' $(TITLE) -o $@

$(OUT)/clustering.svg: $(OUT)/summary.tsv
	tab-plot box -x version -y clustering_k2 --facet id $(TITLE) -o $@ $<

# The subgraphs above rising degrees, while they have 100 nodes and a node with two links.
$(OUT)/similarity.tsv: $(OUT)/real.gz $(OUT)/rewired.gz
	net-edit -q --min-degree $(THRESHOLDS) $^ | net-stats | \
		awk -F '\t' 'NR == 1 { while ($$(++size) != "nodes") continue } NR == 1 || $$size >= 100 && $$NF != "NA"' >$@.new
	mv $@.new $@

$(OUT)/similarity.svg: $(OUT)/similarity.tsv
	tab-plot line -x min_degree -y clustering_k2 --by version --facet id --log x \
		--xlabel 'least degree kept' $(TITLE) -o $@ $<

$(OUT)/model.gz: $(OUT)/settings
	rhg-gen -N $(N) -k $(K) -g $(GAMMAS) -T $(TEMPERATURES) --reps $(REPS) --seed $(SEED) | net-edit --largest -o $@

# The two reports have a row for each network, and the last column of the first is clustering_k2.
$(OUT)/model.tsv: $(OUT)/model.gz
	paste <(net-stats $< | awk -F '\t' '{ print $$NF }') <(gc-score --measures success $<) >$@.new
	mv $@.new $@

$(OUT)/model.svg: $(OUT)/model.tsv
	tab-plot line -x T -y success --by gamma --ylabel 'share of packets delivered' --title 'The model' -o $@ $<

$(OUT)/findings.txt: findings.sh $(addprefix $(OUT)/,summary.tsv halves.tsv similarity.tsv model.tsv)
	@bash findings.sh $(OUT) $(if $(DATA),real,stand-in) | tee $@.new && mv $@.new $@
