# A study of a cohort of connectomes; hypnet-connectomes(7) explains its settings and results.
#     make DATA=/path/folder META=participants.tsv COORDS=centroids.txt BY=sex GIVEN=age
#     make paper DATA=/path/brain_connectomes_data.mat META=info.csv SPECIES=human
# Without DATA, a synthetic cohort is made.  The parts are: groups nulls sweep regions ratios paper.
DATA =
MATLAB = $(filter %.mat,$(DATA))
FILES = $(if $(DATA),$(if $(shell compgen -G '$(DATA)/sub-*'),sub-*,*),sub-*)
META = $(if $(MATLAB),$(DATA:.mat=.csv),$(COHORT)/participants.$(if $(shell [ -e '$(COHORT)/participants.tsv' ] || compgen -G '$(COHORT)/participants.csv'),csv,tsv))
COORDS = $(if $(DATA),$(if $(MATLAB),$(DATA):coords_3D),$(COHORT)/centroids.txt)
EXCLUDE =
IMPORT =
SPECIES =
SEX = $(if $(MATLAB),gender,sex)
AGE = age
BY = $(SEX)
BETWEEN =
GIVEN = $(if $(DATA),,age)
LABELS =
MEASURE = gc_gsp
RULE = strength
DENSITY = 0.15
DENSITIES = 0.05,0.1,0.15
NULLS = 100
PERMUTATIONS = 9999
SEED = 1
PEOPLE = 40

COHORT = $(or $(DATA),$(OUT)/synthetic)
CONNECTOMES = $(if $(MATLAB),'$(DATA)',$(foreach pattern,$(FILES),'$(COHORT)'/$(pattern)))
# A table that is not found from here is looked for beside the connectomes.
beside = $(if $(1),$(if $(or $(filter /%,$(firstword $(1))),$(shell compgen -G '$(subst {},*,$(1))')),,$(FOLDER)/)$(1))
FOLDER = $(if $(MATLAB),$(shell dirname '$(DATA)'),$(DATA))
$(foreach name,META COORDS,$(if $(and $(DATA),$(filter command,$(origin $(name)))),$(eval override $(name) := $$(call beside,$$($(name))))))
INPUT = $(DATA)
INPUT_STATE = $(if $(DATA),$(shell ls -lLR $(CONNECTOMES) '$(META)' '$(subst {},'*',$(COORDS))' 2>&1 | cksum))
include ../study.mk

TITLE = $(if $(DATA),$(notdir $(DATA:/=)),Synthetic cohort with no real data in it)
THIN = $(if $(DENSITY),--density $(DENSITY))
LENGTHS = $(if $(RULE),--length $(RULE))
SCORE = gc-score --measures $(MEASURE)
GROUPS = --by '$(BY)' $(if $(BETWEEN),--groups '$(BETWEEN)')
MODEL = -v $(MEASURE) --on '$(BY)' $(if $(LABELS),--labels '$(LABELS)') --permute $(PERMUTATIONS) --seed $(SEED)
COVARIATES = $(if $(GIVEN),--given '$(GIVEN)')
comma = ,
# Other cohorts may lack sexes, ages or coordinates, so they get the paper's figure only on request.
PAPER = $(if $(DATA),$(if $(MATLAB),paper),paper)
COMPARISONS = $(foreach by,sex age,$(OUT)/paper-$(by)-streamlines $(OUT)/paper-$(by)-distance)
FINDINGS = bash findings.sh $(OUT) $(if $(DATA),real,synthetic) '$(SPECIES)' '$(MEASURE) $(RULE)'
OPTIONS = $(if $(META),--meta '$(META)') $(if $(COORDS),--coords '$(COORDS)') $(if $(EXCLUDE),--exclude '$(EXCLUDE)') $(IMPORT)

.PHONY: all groups nulls sweep regions ratios paper
all: groups nulls sweep regions $(if $(COORDS),ratios) $(if $(PAPER),$(COMPARISONS:=.svg)) $(OUT)/findings.txt
groups: $(addprefix $(OUT)/,groups.tsv test.tsv densities.svg links.svg)
nulls: $(addprefix $(OUT)/,nulls.tsv nulls-cohort.tsv nulls.svg)
sweep: $(addprefix $(OUT)/,sweep.tsv sweep.svg)
regions: $(addprefix $(OUT)/,regions.tsv regions.svg)
ratios: $(addprefix $(OUT)/,ratios-distance.tsv ratios-weighted.tsv)
paper: $(COMPARISONS:=.svg) $(OUT)/paper.txt

$(OUT)/synthetic/participants.tsv: synthetic.awk $(OUT)/settings
	rm -rf $(@D) && mkdir $(@D)
	awk -v folder=$(@D) -v people=$(PEOPLE) -v seed=$(SEED) -f $< >$(OUT)/participants.new
	mv $(OUT)/participants.new $@

# The connectomes are the files that FILES names or holds, but for the tables among them.
$(OUT)/cohort.gz: $(OUT)/settings $(if $(DATA),,$(META))
ifneq ($(MATLAB),)
	net-import $(OPTIONS) -o $@ '$(DATA):matrices_NOS'
else
	$(if $(META),$(if $(DATA),$(if $(call exists,$(META)),,$(error There is no $(META); set META, or leave it empty))))
	find -L $(CONNECTOMES) -type f $(if $(META),! -samefile '$(META)') \
		$(if $(COORDS),! -name '$(subst {},*,$(notdir $(COORDS)))') | sort -u >$(OUT)/files.txt
	mapfile -t files <$(OUT)/files.txt; net-import $(OPTIONS) -o $@ "$${files[@]}"
endif

$(OUT)/thin.gz: $(OUT)/cohort.gz
	net-edit $(THIN) -o $@ $<

# 1. Do the groups differ?  Scores follow the number of links, so that is always a covariate.
$(OUT)/scores.tsv: $(OUT)/cohort.gz
	net-edit $(LENGTHS) $< | $(SCORE) -o $@

$(OUT)/groups.tsv: $(OUT)/scores.tsv
	tab-fit $(MODEL) --given '$(if $(GIVEN),$(GIVEN)$(comma))links' -o $@ $<

$(OUT)/test.tsv: $(OUT)/scores.tsv
	mwtest -v $(MEASURE) $(GROUPS) --interval -o $@ $<

$(OUT)/densities.svg: $(OUT)/scores.tsv
	tab-plot density -v $(MEASURE) $(GROUPS) --title '$(TITLE)' -o $@ $<

$(OUT)/links.svg: $(OUT)/scores.tsv
	tab-plot scatter -x links -y $(MEASURE) $(GROUPS) --fit --title '$(TITLE)' -o $@ $<

# 2. Is each subject unlike its nulls?  Only with coordinates can these keep the links' distances.
$(OUT)/subject-scores.tsv: $(OUT)/thin.gz
	net-edit --tag perturb=real $(LENGTHS) $< | $(SCORE) -o $@

$(OUT)/null-scores.tsv: $(OUT)/thin.gz
	net-perturb $(if $(COORDS),--rewire-spatial,--rewire) --reps $(NULLS) --seed $(SEED) -u $< | \
		net-edit $(LENGTHS) -u | $(SCORE) -q -o $@

$(OUT)/nulls.tsv: $(OUT)/subject-scores.tsv $(OUT)/null-scores.tsv
	cat $^ | mwtest -v $(MEASURE) --by perturb --per id --adjust fdr -o $@

$(OUT)/null-means.tsv: $(OUT)/subject-scores.tsv $(OUT)/null-scores.tsv
	cat $^ | tab-mean -v $(MEASURE) --by id,perturb -o $@

$(OUT)/nulls-cohort.tsv: $(OUT)/null-means.tsv
	mwtest -v $(MEASURE)_mean --by perturb --paired id --interval -o $@ $<

$(OUT)/nulls.svg: $(OUT)/null-means.tsv
	tab-plot box -x perturb -y $(MEASURE)_mean --xlabel 'the subjects, and the mean of the nulls of each' \
		--ylabel $(MEASURE) --title '$(TITLE)' -o $@ $<

# 3. Does the difference hold at every density?
$(OUT)/sweep-scores.tsv: $(OUT)/cohort.gz
	net-edit --density $(DENSITIES) $(LENGTHS) -u $< | $(SCORE) -o $@

$(OUT)/sweep.tsv: $(OUT)/sweep-scores.tsv
	tab-fit $(MODEL) $(COVARIATES) --per density -o $@ $<

$(OUT)/sweep.svg: $(OUT)/sweep-scores.tsv
	tab-plot line -x density -y $(MEASURE) $(GROUPS) --title '$(TITLE)' -o $@ $<

# 4. In which regions?  Without coordinates, the consensus is drawn on a map of its own links.
$(OUT)/region-scores.tsv: $(OUT)/thin.gz
	net-edit $(LENGTHS) $< | $(SCORE) --per-node -o $@

$(OUT)/regions.tsv: $(OUT)/region-scores.tsv
	tab-fit $(MODEL) $(COVARIATES) --per name -o $@ $<

$(OUT)/consensus.gz: $(OUT)/thin.gz
	net-mean $< $(if $(COORDS),,| hembed --seed $(SEED)) -o $@

# Three groups or more have no t.
$(OUT)/regions.svg: $(OUT)/consensus.gz $(OUT)/regions.tsv
	[ "$$(tab-mean -v df1 $(OUT)/regions.tsv | cut -f 2 | tail -n 1)" = 1 ] && statistic=t || statistic=F; \
	net-plot --nodes $(OUT)/regions.tsv --color $$statistic --mark p_fwe \
		--title '$(TITLE)$(if $(COORDS),,: a map of the links and not of anatomy)' -o $@ $<

# 5. The efficiency ratios of Seguin, van den Heuvel and Zalesky (2018).
$(OUT)/ratios-distance.tsv: $(OUT)/thin.gz
	gc-score --all-pairs --unreachable zero --measures success,gre_hops,gre_gsp -o $@ $<

$(OUT)/ratios-weighted.tsv: $(OUT)/thin.gz
	net-edit --length log $< | gc-score --all-pairs --unreachable zero --measures gre_gsp -o $@

# 6. The figure of Cannistraci and Muscoloni (2022).  Links without lengths are as long as their distance.
$(OUT)/paper-scores.tsv: $(OUT)/cohort.gz
	$(if $(COORDS),,$(error The paper's figure needs COORDS))
	{ net-edit --tag lengths=streamlines --length strength $<; net-edit --tag lengths=distance $<; } | \
		gc-score --measures gc_gsp -o $@

$(OUT)/paper-sex.tsv: groups.awk $(OUT)/paper-scores.tsv
	awk -v sex='$(SEX)' -f $^ >$@

$(OUT)/paper-age.tsv: groups.awk $(OUT)/paper-scores.tsv
	awk -v age='$(AGE)' -f $^ >$@

# The stem is as in sex-distance.
by = $(firstword $(subst -, ,$*))
lengths = $(lastword $(subst -, ,$*))
ROWS = awk -F '\t' 'NR == 1 || $$2 == "$(lengths)"' $(OUT)/paper-$(by).tsv

$(COMPARISONS:=.tsv): $(OUT)/paper-%.tsv: $(OUT)/paper-sex.tsv $(OUT)/paper-age.tsv
	$(ROWS) | mwtest -v gc_gsp --by group --interval -o $@

$(COMPARISONS:=.svg): $(OUT)/paper-%.svg: $(OUT)/paper-%.tsv
	$(ROWS) | tab-plot density -v gc_gsp --by group --xlabel 'gc_gsp, with lengths from $(lengths)' --title '$(TITLE)' -o $@

$(OUT)/paper.txt: findings.sh $(COMPARISONS:=.tsv)
	@$(FINDINGS) paper | tee $@.new && mv $@.new $@

$(OUT)/findings.txt: findings.sh $(addprefix $(OUT)/,test.tsv groups.tsv nulls.tsv nulls-cohort.tsv sweep.tsv regions.tsv) \
		$(if $(PAPER),$(COMPARISONS:=.tsv))
	@DENSITY='$(DENSITY)' GIVEN='$(GIVEN)' $(FINDINGS) $(PAPER) parts | tee $@.new && mv $@.new $@
