# Geometrical congruence, after Cannistraci and Muscoloni (2022): the paths of one pair in the
# disk, the densities of geo and ptsp, and heat maps of the whole supplementary grid.
SEED = 1
REPS = 10
SIZES = 100 1000
LINKS = 2,4,6,8,10
GAMMAS = 2,2.25,2.5,2.75,3
TEMPERATURES = 0.1,0.3,0.5
PANELS = m=2 m=6 m=10 gamma=2 gamma=2.5 gamma=3 T=0.1 T=0.5 T=0.9

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DELETE_ON_ERROR:
BIN ?= ../../build/bin
export PATH := $(abspath $(BIN)):$(PATH)
OUT ?= out
# Results are made anew when this file or a setting changes.
SETTINGS := $(shell cksum <Makefile) $(SEED) $(REPS) $(SIZES) $(LINKS) $(GAMMAS) $(TEMPERATURES) $(PANELS)
$(shell mkdir -p $(OUT); cmp -s - $(OUT)/settings <<<"$(SETTINGS)" || echo "$(SETTINGS)" >$(OUT)/settings)

GRIDS = $(foreach N,$(SIZES),$(OUT)/grid-$(N)-0.tsv $(OUT)/grid-$(N)-4.tsv)
FIGURES = $(GRIDS:.tsv=.svg) $(addprefix $(OUT)/,disk.svg densities-0.svg densities-4.svg peaks.svg)

all: $(FIGURES) $(OUT)/findings.txt

$(OUT)/disk.gz: $(OUT)/settings
	npso-gen -N 100 -m 4 -T 0.1 -g 2.5 -C 5 --seed $(SEED) -o $@

# The first pair three hops apart with more than eight shortest paths.
$(OUT)/pair.gz: $(OUT)/disk.gz
	tsp-all -u $< | awk '!/^#/ && $$3 == 3 && $$4 > 8 && !found++ { print $$1, $$2 }' | \
		net-pairs --from - $< | hdist | tsp-all -o $@

$(OUT)/disk.svg: $(OUT)/pair.gz
	net-plot --between $$(gzip -dc $< | awk '!/^#/ { print $$1, $$2 }') -o $@ $<

# Around m=6, gamma=2.5 and T=0.5, one parameter varies at a time.
$(OUT)/pairs-%.gz: $(OUT)/settings
	for panel in $(PANELS); do \
		declare m=6 gamma=2.5 T=0.5 $$panel; \
		npso-gen -N 100 -m $$m -g $$gamma -T $$T -C $* --seed $(SEED) | \
			net-edit --tag panel=$$panel; \
	done | hdist | tsp-all -o $@

$(OUT)/densities-%.svg: $(OUT)/pairs-%.gz
	tab-plot density -v geo,ptsp --facet panel --xlabel length --title 'N = 100, C = $*' -o $@ $<

$(OUT)/peaks.svg: $(OUT)/disk.gz
	tsp-all $< | tab-plot density -v ptsp --by tsp -o $@

$(OUT)/peaks.tsv: $(OUT)/disk.gz
	tsp-all $< | tab-mean --by tsp -v ptsp -o $@

$(OUT)/tests.tsv: $(OUT)/pairs-0.gz $(OUT)/pairs-4.gz
	mwtest -x geo -y ptsp -o $@ $^

# The stem is N-C.
$(OUT)/grid-%.tsv: $(OUT)/settings
	npso-gen -N $(subst -, -C ,$*) -m $(LINKS) -g $(GAMMAS) -T $(TEMPERATURES) --reps $(REPS) --seed $(SEED) | \
		gc-score -o $@

$(OUT)/grid-%.svg: $(OUT)/grid-%.tsv
	tab-plot heatmap -x m -y gamma -v gc_geo,gre_geo,gc_gsp,gre_gsp --facet T \
		--title 'Means of $(REPS) networks; N = $(subst -, and C = ,$*)' -o $@ $<

$(OUT)/cells.tsv: $(GRIDS)
	tab-mean --by N,C,T,m,gamma -v gc_geo,gre_geo,gc_gsp,gre_gsp -o $@ $^

$(OUT)/findings.txt: findings.sh $(addprefix $(OUT)/,pair.gz peaks.tsv tests.tsv cells.tsv)
	@bash findings.sh $(OUT) | tee $@.new && mv $@.new $@
