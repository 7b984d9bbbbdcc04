# Exact scores of a network too large for one machine, in shards.  Three engines do the same:
#     make -j 8 NET=net.gz                     make itself
#     make parallel NET=net.gz                 GNU parallel; PARALLEL_FLAGS may name other hosts
#     make slurm NET=net.gz SBATCH_FLAGS='-t 4:00:00 -c 8 --mem 8G'
# A shard's file appears only when it is whole, so each runs just the shards that are missing.
# Without NET, a network of N nodes is generated.
NET = $(OUT)/network-$(N)-$(SEED).gz
N = 10000
SEED = 1
SHARDS = 8
OPTIONS =
PARALLEL_FLAGS =
SBATCH_FLAGS =
# The most tasks in a Slurm array: its MaxArraySize, or less if your site allows fewer jobs.
TASKS = $(or $(shell scontrol show config 2>/dev/null | awk '$$1 == "MaxArraySize" { print $$3 }'),1000)

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DELETE_ON_ERROR:
BIN ?= ../../build/bin
export PATH := $(abspath $(BIN)):$(PATH)
OUT ?= out

# Each job has a folder of its own, named by its input and options.
JOB = $(OUT)/job-$(firstword $(shell echo '$(NET) $(SHARDS) $(OPTIONS)' | cksum))
FILES := $(addprefix $(JOB)/shard-,$(shell seq $(SHARDS)))
LIST_MISSING = for i in $$(seq $(SHARDS)); do [ $(JOB)/shard-$$i -nt $(NET) ] || echo $$i; done
shard = gc-score $(OPTIONS) --shard $(1)/$(SHARDS) -o $(abspath $(JOB))/shard-$(1) $(abspath $(NET))
MERGE = gc-score --merge -o $(JOB)/scores.tsv $$(seq -f '$(JOB)/shard-%.0f' $(SHARDS)) && echo '$(JOB)/scores.tsv:' && cat $(JOB)/scores.tsv

.PHONY: all parallel slurm
all: $(JOB)/scores.tsv

$(JOB)/scores.tsv: $(FILES)
	@$(MERGE)

$(JOB)/shard-%: $(NET) | $(JOB)
	$(call shard,$*) -j 1

parallel: $(NET) | $(JOB)
	$(LIST_MISSING) | parallel $(PARALLEL_FLAGS) $(call shard,{}) -j 1
	@$(MERGE)

# Task i, from 0, does every TASKS-th missing shard from the i-th on, with the CPUs that Slurm gives
# it.  If one fails or runs out of time, so does this; then run it again.
slurm: $(NET) | $(JOB)
	@$(LIST_MISSING) >$(JOB)/missing
	count=$$(wc -l <$(JOB)/missing); tasks=$$((count < $(TASKS) ? count : $(TASKS))); \
	[ $$count -eq 0 ] || sbatch --wait --job-name hypnet --array 0-$$((tasks - 1)) --output $(JOB)/log-%a $(SBATCH_FLAGS) \
		--wrap "awk '(NR - 1) % $$tasks == ENVIRON[\"SLURM_ARRAY_TASK_ID\"]' $(abspath $(JOB))/missing | "'xargs -I {} $(call shard,{})'
	@$(MERGE)

$(JOB):
	mkdir -p $@

$(OUT)/network-$(N)-$(SEED).gz: | $(JOB)
	npso-gen -N $(N) --seed $(SEED) -o $@
