# What the studies' Makefiles have in common.  Each includes this after its settings, and sets
# DATA_STATE before that to anything which changes when its data do.
SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DELETE_ON_ERROR:
BIN ?= ../../build/bin
export PATH := $(abspath $(BIN)):$(PATH)
OUT ?= out

# Results depend on $(OUT)/settings, which changes with the Makefiles, the data, and any setting
# given on the command line.
given = $(if $(filter command,$(origin $(1))),$(1)=$(value $(1)))
SETTINGS := $(shell cat $(MAKEFILE_LIST) | cksum) $(DATA_STATE) \
	$(foreach name,$(sort $(filter-out BIN OUT,$(.VARIABLES))),$(call given,$(name)))
SETTINGS := '$(subst ','\'',$(strip $(SETTINGS)))'
$(shell mkdir -p $(OUT); cmp -s - $(OUT)/settings <<<$(SETTINGS) || echo $(SETTINGS) >$(OUT)/settings)
