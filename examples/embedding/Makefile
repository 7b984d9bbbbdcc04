# Has a network a hidden geometry?  Map it in three ways, and set its fit and navigability beside
# those of rewired copies, mapped in the same ways.
#     make EDGES=/path/file
#     make EDGES=/path/as-links.txt KIND=internet MAPS=3 ROOTS=1000
# The most likely map fits noise too, posterior draws are the ones to measure, and a tuned map
# makes even a rewired copy navigable.
EDGES = karate.txt
# Say internet if these are its autonomous systems, and the published figures are judged too.
KIND =
# How many maps of each kind, and how many rewired copies: 2 or more.
MAPS = 20
# For a large network: route to so many random nodes, not to all.
ROOTS =
SEED = 1

INPUT = $(EDGES)
INPUT_STATE = $(shell cksum <'$(EDGES)')
include ../study.mk
$(if $(filter-out internet,$(KIND)),$(error KIND must be internet, or empty))
$(if $(filter 0 1,$(MAPS)),$(error MAPS must be 2 or more, to give errors))

ALL_MAPS = $(addprefix $(OUT)/,likely.gz draws.gz tuned.gz)
SCORE = gc-score --measures success,stretch $(if $(ROOTS),--roots $(ROOTS) --seed $(SEED))

all: $(addprefix $(OUT)/,map.svg fit.svg success.svg findings.txt)

$(OUT)/real.gz: $(OUT)/settings
	net-import '$(EDGES)' | net-edit --largest --tag network=real -o $@

$(OUT)/rewired.gz: $(OUT)/real.gz
	net-perturb --rewire --reps $(MAPS) --seed $(SEED) $< | net-edit --largest --tag network=rewired -o $@

# Each seed gives another map, about as likely.  A rewired copy is mapped once.
$(OUT)/likely.gz $(OUT)/tuned.gz: $(OUT)/%.gz: $(OUT)/real.gz $(OUT)/rewired.gz
	{ for i in $$(seq $(MAPS)); do hembed -q $(TUNE) --seed $$(($(SEED) + i)) $<; done; \
		hembed -q $(TUNE) --seed $(SEED) $(OUT)/rewired.gz; } | net-edit --tag map=$* -o $@
$(OUT)/tuned.gz: private TUNE = --navigate

$(OUT)/draws.gz: $(OUT)/real.gz $(OUT)/rewired.gz
	{ hembed --samples $(MAPS) --seed $(SEED) $<; \
		hembed -q --samples 1 --seed $(SEED) $(OUT)/rewired.gz; } | net-edit --tag map=draws -o $@

$(OUT)/map.svg: $(OUT)/real.gz
	hembed --seed $(SEED) $< | net-plot -o $@

$(OUT)/fit.svg: $(ALL_MAPS)
	net-stats --by-distance --bin 1 $^ | \
		tab-plot line -x distance -y share --by network --facet map --ylabel 'share of pairs linked' -o $@

$(OUT)/fit.tsv: $(ALL_MAPS)
	net-stats --fit -o $@ $^

$(OUT)/h2.tsv: $(ALL_MAPS)
	$(SCORE) -o $@ $^

$(OUT)/success.svg: $(OUT)/h2.tsv
	tab-plot box -x map -y success --by network --ylabel 'share of packets delivered' -o $@ $<

# Routing by the angles alone.
$(OUT)/s1.tsv: $(ALL_MAPS)
	net-edit --space s1 $^ | $(SCORE) -o $@

# The maps stay as they are, and packets are sent within the largest component that is left.
$(OUT)/damaged.tsv: $(ALL_MAPS)
	net-perturb --drop-links 0.1 --seed $(SEED) $^ | net-edit --largest | $(SCORE) -o $@

$(OUT)/findings.txt: findings.sh $(addprefix $(OUT)/,fit.tsv h2.tsv s1.tsv damaged.tsv)
	@bash findings.sh $(OUT) $(KIND) | tee $@.new && mv $@.new $@
