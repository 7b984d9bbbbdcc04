# Geometrical congruence, after Cannistraci and Muscoloni (2022): the communities and one pair's
# paths in the disk, the densities of geo and ptsp, and heat maps of the whole supplementary grid.
# A cell of the grid has REPS networks; the claims about the disk and the densities have SAMPLES.
SEED = 1
REPS = 10
SAMPLES = 30
SIZES = 100 1000
LINKS = 2,4,6,8,10
GAMMAS = 2,2.25,2.5,2.75,3
TEMPERATURES = 0.1,0.3,0.5
PANELS = m=2 m=6 m=10 gamma=2 gamma=2.5 gamma=3 T=0.1 T=0.5 T=0.9

include ../study.mk

GRIDS = $(foreach N,$(SIZES),$(OUT)/grid-$(N)-0.tsv $(OUT)/grid-$(N)-4.tsv)
FIGURES = $(GRIDS:.tsv=.svg) $(addprefix $(OUT)/,communities.svg disk.svg densities.svg)
DISK = npso-gen -N 100 -m 4 -T 0.1 -g 2.5 -C 5 --seed $(SEED)

all: $(FIGURES) $(OUT)/findings.txt

$(OUT)/disk.gz: $(OUT)/settings
	$(DISK) -o $@

$(OUT)/disks.tsv: $(OUT)/settings
	$(DISK) --reps $(SAMPLES) | gc-score -o $@

$(OUT)/communities.svg: $(OUT)/disk.gz
	net-plot --groups community -o $@ $<

# The first pair three hops apart with more than eight shortest paths.
$(OUT)/pair.gz: $(OUT)/disk.gz
	tsp-all -u $< | awk '!/^#/ && $$3 == 3 && $$4 > 8 && !found++ { print $$1, $$2 }' | \
		net-pairs --from - $< | hdist | tsp-all -o $@

$(OUT)/disk.svg: $(OUT)/pair.gz
	net-plot --between $$(gzip -dc $< | awk '!/^#/ { print $$1, $$2 }') -o $@ $<

# Around m=6, gamma=2.5 and T=0.5, one parameter varies at a time.
panels = for panel in $(PANELS); do \
		declare m=6 gamma=2.5 T=0.5 $$panel; \
		npso-gen -N 100 -m $$m -g $$gamma -T $$T -C 0,4 --reps $(1) --seed $(SEED) | net-edit --tag panel=$$panel; \
	done | hdist | tsp-all

$(OUT)/densities.svg: $(OUT)/settings
	$(call panels,1) | tab-plot density -v geo,ptsp --facet panel --dash C --peaks tsp --xlabel length \
		--title 'One network of 100 nodes for each curve; peaks are labelled by hops' -o $@

$(OUT)/tests.tsv: $(OUT)/settings
	$(call panels,$(SAMPLES)) | mwtest -x geo -y ptsp -o $@

$(OUT)/peaks.tsv: peaks.awk $(OUT)/settings
	$(call panels,$(SAMPLES)) -u | awk -f $< >$@

$(OUT)/peaks-by-rep.tsv: $(OUT)/peaks.tsv
	tab-mean --by panel,rep -o $@ $<

# The stem is N-C.
$(OUT)/grid-%.tsv: $(OUT)/settings
	npso-gen -N $(subst -, -C ,$*) -m $(LINKS) -g $(GAMMAS) -T $(TEMPERATURES) --reps $(REPS) --seed $(SEED) | \
		gc-score -o $@

$(OUT)/grid-%.svg: $(OUT)/grid-%.tsv
	tab-plot heatmap -x m -y gamma -v gc_geo,gre_geo,gc_gsp,gre_gsp --facet T \
		--title 'Means of $(REPS) networks; N = $(subst -, and C = ,$*)' -o $@ $<

$(OUT)/grid.tsv: $(GRIDS)
	cat $^ >$@

$(OUT)/cells.tsv: $(OUT)/grid.tsv
	tab-mean --by N,C,T,m,gamma -v gc_geo,gre_geo,gc_gsp,gre_gsp -o $@ $^

$(OUT)/findings.txt: findings.sh $(addprefix $(OUT)/,disks.tsv peaks-by-rep.tsv tests.tsv cells.tsv)
	@bash findings.sh $(OUT) | tee $@.new && mv $@.new $@
