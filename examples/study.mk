# What the studies' Makefiles have in common.  Each includes this after its settings.  One that
# reads data sets INPUT to their path, and INPUT_STATE to anything that changes when they do.
SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all
BIN ?= ../../build/bin
export PATH := $(abspath $(BIN)):$(PATH)
OUT ?= out

quoted = '$(subst ','\'',$(1))'
exists = $(shell [ ! -e $(call quoted,$(1)) ] || echo yes)
$(if $(INPUT),$(if $(call exists,$(INPUT)),,$(error $(INPUT) is not found from $(CURDIR); give its full path)))

# Results depend on $(OUT)/settings, which is written anew when the Makefiles change, or the data,
# or a setting given on the command line.
given = $(if $(filter command override,$(origin $(1))),$(1)=$(value $(1)))
SETTINGS := $(strip $(shell cat $(MAKEFILE_LIST) | cksum) $(INPUT_STATE) \
	$(foreach name,$(sort $(filter-out BIN OUT,$(.VARIABLES))),$(call given,$(name))))
ifneq ($(SETTINGS),$(shell cat $(OUT)/settings 2>/dev/null))
.PHONY: $(OUT)/settings
endif
$(OUT)/settings:
	@mkdir -p $(@D) && echo $(call quoted,$(SETTINGS)) >$@
